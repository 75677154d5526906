//! Which of the book's moves to play.

use std::time::Duration;

use checkers_core::{Game, Move, Position};
use rand::{Rng, RngExt};

use super::Book;
use crate::{Limits, Line, Options, Report, Score};

/// A move is played only if its main line has this many plies. Nearer the book's edge its value
/// rests on a few short searches, and one at the board does better.
const FOLLOWED_PLIES: usize = 4;
/// A move is sound if it is this near the best, in hundredths of a man like the next three.
const NEAR: i32 = 2;
/// With no more of a lead than this to lose, so is any that leaves no more of a deficit.
const LEVEL: i32 = 15;
/// A move that gives up this much is chosen e times less often.
const RELUCTANCE: f64 = 10.0;
/// A reply goes wrong if it gives up this much.
const ERROR: i32 = 20;
/// How many of the opponent's turns along the main line are looked at for errors.
const TURNS: usize = 3;
/// A move after which every reply but one would go wrong is chosen about e to this power times as
/// often as one after which none would.
const LIKING_FOR_TRAPS: f64 = 4.0;

/// What takes the place of a search, if the book serves these limits and knows the position.
pub(crate) fn reply(options: &Options, game: &Game, limits: Limits) -> Option<Report> {
    let is_timed_play = limits.is_bounded() && !limits.is_counted() && !limits.analysis;
    // After a king's step the draw rules may have a say, and the book knows nothing of them.
    let serves = is_timed_play && options.level.is_full_strength() && game.quiet_plies() == 0;
    let book = options.get_book().filter(|_| serves)?;
    let mut lines = book.choose(
        &game.position(),
        FOLLOWED_PLIES,
        options.variety.then_some(&mut options.rng(game)),
    );
    lines.truncate(options.lines);
    (!lines.is_empty()).then_some(Report {
        lines,
        depth: 0,
        nodes: 0,
        elapsed: Duration::ZERO,
        by_tables: None,
        missing_tables: None,
        is_from_book: true,
    })
}

impl Book {
    /// The position's lines, with the one to play first: the best, or with `variety` any sound one.
    /// There are none if no best move has a line of so many `plies`.
    fn choose(&self, at: &Position, plies: usize, variety: Option<&mut impl Rng>) -> Vec<Line> {
        let mut lines = self.lines(at);
        let best = lines.first().map_or(0, |line| line.score.0);
        if !lines.iter().any(|line| line.score.0 == best && line.moves.len() >= plies) {
            return Vec::new();
        }
        let floor = match variety {
            None => best,
            Some(_) if best > LEVEL => best - NEAR,
            Some(_) => (best - NEAR).min(-LEVEL),
        };
        let is_sound = |line: &Line| line.score.0 >= floor && line.moves.len() >= plies;
        let candidates = lines.iter().enumerate().filter(|(_, line)| is_sound(line));
        let mut luck = variety.map(|rng| move || -(-rng.random::<f64>().ln()).ln());
        // Adding Gumbel noise and taking the greatest draws each in proportion to e^liking.
        let liked = candidates.map(|(rank, line)| {
            let liking = LIKING_FOR_TRAPS * self.share_of_errors(at, &line.moves)
                - f64::from(best - line.score.0) / RELUCTANCE;
            (rank, liking + luck.as_mut().map_or(0.0, |luck| luck()))
        });
        let chosen = liked.min_by(|a, b| b.1.total_cmp(&a.1)).map_or(0, |(rank, _)| rank);
        lines[..=chosen].rotate_right(1);
        lines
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
    use crate::book::{format, value::Value};

    /// How often each first move is chosen, in 1,000 games, from a book in which they have these
    /// values. The first has one good reply, the last none in the book, and the others seven.
    fn choices(points: [i32; 7], is_varied: bool) -> [usize; 7] {
        let mut moves = Position::START.legal_moves();
        moves.sort_unstable();
        let mut entries = HashMap::from([(Position::START, points.map(Value::new))]);
        for (place, &m) in moves[..6].iter().enumerate() {
            let reply = |n| Value::new(-points[place] - 50 * i32::from(place == 0 && n > 0));
            entries.insert(Position::START.play_unchecked(m), std::array::from_fn(reply));
        }
        let file = format::write(|position| entries.get(position).map(|values| &values[..]));
        let (book, rng) =
            (Book::from_bytes(file).unwrap(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
        let mut counts = [0; 7];
        for _ in 0..1000 {
            let chosen =
                book.choose(&Position::START, 2, is_varied.then_some(&mut *rng))[0].moves[0];
            counts[moves.iter().position(|&m| m == chosen).unwrap()] += 1;
        }
        counts
    }

    #[test]
    fn without_variety_it_plays_the_best_and_of_equals_the_trappiest() {
        assert_eq!(choices([0, 0, 1, 0, 0, 0, 0], false), [0, 0, 1000, 0, 0, 0, 0]);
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
