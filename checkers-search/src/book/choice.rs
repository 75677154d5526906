//! Which of the book's moves to play, and whether to search first.

use std::time::Duration;

use checkers_core::{Game, Move, Position};
use rand::{Rng, RngExt};

use super::{Book, tree::sorted_moves};
use crate::{Limits, Options, Report, Score, Stop, budget::Budget, timer::Stopwatch};

/// A move that gives up this much, in hundredths of a man like the next, is chosen e times less often.
const RELUCTANCE: f64 = 10.0;
/// A reply goes wrong if it gives up this much.
const ERROR: i32 = 20;
/// How many of the opponent's turns along the main line are looked at for errors.
const TURNS: usize = 3;
/// A move after which every reply but one would go wrong is chosen about e to this power times as
/// often as one after which none would.
const LIKING_FOR_TRAPS: f64 = 4.0;

pub(crate) enum Advice {
    /// A search has approved the move that was as long as the time would allow.
    Play(Report),
    /// The move is to be kept only if it holds up.
    Search(Move),
}

/// What the book has to say, if it serves these limits and knows the position.
pub(crate) fn consult(options: &Options, game: &Game, limits: Limits) -> Option<Advice> {
    let is_timed_play = limits.is_bounded() && !limits.is_counted() && !limits.analysis;
    // After a king's step the draw rules may have a say, and the book knows nothing of them.
    let serves = is_timed_play && options.strength.is_full() && game.quiet_plies() == 0;
    let (book, position) = (options.get_book().filter(|_| serves)?, game.position());
    let is_forced = position.count_moves() == 1;
    let chosen = if is_forced {
        book.ranked(&position).first()?.0
    } else {
        book.choose(&position, options.variety.then_some(&mut options.rng(game)))?
    };
    let (stop, stopwatch) = (Stop::new(), Stopwatch::start(options.timer));
    let budget = Budget::new(&limits, options.move_overhead, &stop, stopwatch);
    let affordable = budget.usual_nodes().saturating_mul(options.threads as u64).max(1);
    if !is_forced && book.approval(&position, chosen) < affordable {
        return Some(Advice::Search(chosen));
    }
    let mut lines = book.lines(&position);
    tiny_sort::stable::sort_by_key(&mut lines, |line| line.moves[0] != chosen);
    lines.truncate(options.lines);
    let mut report = Report { is_from_book: true, ..Report::new(lines, 0, 0, Duration::ZERO) };
    report.sort_lines();
    Some(Advice::Play(report))
}

impl Book {
    /// The best move that is approved, or with `variety` any sound one.
    fn choose(&self, at: &Position, variety: Option<&mut impl Rng>) -> Option<Move> {
        let (entry, moves) = (self.entry(at)?, sorted_moves(at));
        let choices = entry.choices(variety.is_some());
        let mut luck = variety.map(|rng| move || -(-rng.random::<f64>().ln()).ln());
        // Adding Gumbel noise and taking the greatest draws each in proportion to e^liking.
        let liked = choices.into_iter().map(|place| {
            let traps = self.share_of_errors(at, &self.main_line(at, moves[place]));
            let liking =
                LIKING_FOR_TRAPS * traps + f64::from(entry.values[place].points()) / RELUCTANCE;
            (moves[place], liking + luck.as_mut().map_or(0.0, |luck| luck()))
        });
        liked.min_by(|a, b| b.1.total_cmp(&a.1)).map(|(m, _)| m)
    }

    /// The mean share of the opponent's moves that go wrong, over its next turns in a line.
    fn share_of_errors(&self, start: &Position, line: &[Move]) -> f64 {
        let plies = line.iter().scan(*start, |position, &m| {
            Some((std::mem::replace(position, position.play_unchecked(m)), m))
        });
        let share = |(position, m)| {
            let replies = self.after(&position, m);
            let errs = |&&(_, score): &&(Move, Score)| score.0 <= replies[0].1.0 - ERROR;
            replies.iter().filter(errs).count() as f64 / replies.len().max(1) as f64
        };
        plies.step_by(2).take(TURNS).map(share).sum::<f64>() / TURNS as f64
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;
    use crate::book::{
        entry::{Effort, Entry},
        format,
        value::Value,
    };

    /// A book in which the first moves have these values. The first has one good reply, and the
    /// others seven.
    fn book(points: [i32; 7], approved: u64) -> Book {
        let entry = |values: [Value; 7]| Entry {
            values: values.into(),
            approved,
            effort: Effort::new(100_000),
        };
        let mut entries = HashMap::from([(Position::START, entry(points.map(Value::new)))]);
        for (place, &m) in sorted_moves(&Position::START).iter().enumerate() {
            let reply = |n| Value::new(-points[place] - 50 * i32::from(place == 0 && n > 0));
            entries.insert(Position::START.play_unchecked(m), entry(std::array::from_fn(reply)));
        }
        Book::from_bytes(format::write(&entries)).unwrap()
    }

    /// How often each first move is chosen in 1,000 games, if all but the last are approved.
    fn choices(points: [i32; 7], is_varied: bool) -> [usize; 7] {
        let (book, rng) = (book(points, 0b11_1111), &mut Xoshiro256PlusPlus::seed_from_u64(1));
        let (moves, mut counts) = (sorted_moves(&Position::START), [0; 7]);
        for _ in 0..1000 {
            let chosen = book.choose(&Position::START, is_varied.then_some(&mut *rng));
            counts[moves.iter().position(|&m| Some(m) == chosen).unwrap()] += 1;
        }
        counts
    }

    #[test]
    fn it_answers_at_once_only_if_the_time_would_buy_no_more_search() {
        let is_at_once = |approved, threads, milliseconds| {
            let options = Options::default().book(book([0; 7], approved)).threads(threads);
            let limits = Limits::move_time(Duration::from_millis(milliseconds));
            matches!(consult(&options, &Game::new(), limits).unwrap(), Advice::Play(_))
        };
        assert!(is_at_once(1, 1, 10));
        assert!(!is_at_once(1, 1, 20) && !is_at_once(1, 2, 10) && !is_at_once(0, 1, 0));
    }

    #[test]
    fn without_variety_it_plays_the_best_and_of_equals_the_trappiest() {
        assert_eq!(choices([0, 0, 1, 0, 0, 0, 9], false), [0, 0, 1000, 0, 0, 0, 0]);
        assert_eq!(choices([0; 7], false)[0], 1000);
    }

    #[test]
    fn with_variety_it_plays_every_sound_move_and_the_trappiest_most() {
        let [trappy, best, safe, rest @ ..] = choices([-1, 0, -15, -16, -30, -100, -1], true);
        assert!(trappy > 2 * best && best > 2 * safe && safe > 20 && rest == [0; 4]);
        assert_eq!(choices([0, 16, 13, 0, 0, 0, 0], true)[1], 1000);
        let [_, best, near, rest @ ..] = choices([-90, -40, -42, -43, -50, -50, -50], true);
        assert!(best > 400 && near > 400 && rest == [0; 4]);
    }
}
