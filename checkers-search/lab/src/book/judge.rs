//! The searches that give a position's moves their values, and approve the best.

use checkers_core::{Game, Move, Position};
use checkers_search::{
    Engine, Limits, Options, Stop,
    unstable::{
        book::{Effort, Entry, Value, sorted_moves},
        points,
    },
};

use super::players::best_place;

/// Every move has a value from a search of one part in so many. If one comes to matter, the book
/// grows past it, and that value is replaced.
const GLANCE: u64 = 8;
/// The best move's rivals are searched alone if they seem this near it, in hundredths of a man, and
/// approved if they then are as near as the next.
const PROMISING: i32 = 8;
const APPROVED: i32 = 6;
/// The book sees further than one search does. A move that its lines put ahead of the search's choice
/// may seem worse to the search by as much, up to this.
const OVERRULED: i32 = 15;
/// Most of a side's first moves are sound, and variety needs them: all are searched, and approved
/// if they are worth this much.
const SOUND_FIRST_MOVE: i32 = -15;
/// One move alone gets as deep with one part in so many as the best does among all.
const ALONE: u64 = 2;

/// What a position is searched for.
#[derive(Clone, Copy)]
pub enum Task {
    /// Values alone, since short searches would approve a blunder in every fifty moves.
    Value(Effort),
    /// Approving the best move, the book's favourite, and up to so many more.
    Approve(Effort, usize),
}

impl Task {
    pub const fn effort(self) -> Effort {
        let (Self::Value(effort) | Self::Approve(effort, _)) = self;
        effort
    }

    pub fn is_done(self, entry: &Entry) -> bool {
        match self {
            Self::Value(effort) => entry.effort >= effort || entry.approved != 0,
            Self::Approve(effort, _) => entry.effort >= effort && entry.approved != 0,
        }
    }
}

pub struct Judge(pub Options);

impl Judge {
    /// A position's new entry. `known` is what the book has for it so far.
    pub fn entry(&self, position: Position, task: Task, known: Option<&Entry>) -> Entry {
        let (game, effort) = (Game::from(position), task.effort());
        let (nodes, mut engine) = (effort.nodes(), Engine::new(self.0.clone()));
        let moves = sorted_moves(&position);
        let place_of = |m| moves.iter().position(|&own| Some(own) == m).expect("it is legal");
        // The same search as one at the board.
        let report = engine.analyse(&game, Limits::nodes(nodes));
        let (best, top) = (place_of(report.best()), points(report.score()));
        engine.set_options(self.0.clone().lines(usize::MAX));
        let glance = engine.analyse(&game, Limits::nodes(nodes / GLANCE));
        let rivals: Vec<_> = (glance.lines().iter())
            .map(|line| (place_of(Some(line.moves()[0])), points(line.score()).min(top - 1)))
            .filter(|&(place, _)| place != best)
            .collect();

        let mut entry = Entry { values: vec![Value::new(top); moves.len()], approved: 0, effort };
        rivals.iter().for_each(|&(place, value)| entry.values[place] = Value::new(value));
        let Task::Approve(_, most_rivals) = task else { return entry };

        entry.approved = 1 << best;
        let is_first = position.pieces(position.turn()) == Position::START.pieces(position.turn());
        let favourite = known.and_then(|known| favourite(known, best));
        for (rank, &(place, seeming)) in rivals.iter().enumerate() {
            let margin = favourite.filter(|&(own, _)| own == place).map(|(_, margin)| margin);
            if is_first || margin.is_some() || (rank < most_rivals && top - seeming <= PROMISING) {
                let value = worth(&mut engine, &game, moves[place], nodes / ALONE);
                let is_sound = top - value <= margin.unwrap_or(APPROVED)
                    || (is_first && value >= SOUND_FIRST_MOVE);
                entry.approved |= u64::from(is_sound) << place;
                entry.values[place] = Value::new(value);
            }
        }
        entry
    }

    /// What a move gives up by a search of so many nodes, in hundredths of a man.
    pub fn loss(&self, position: Position, m: Move, nodes: u64) -> i32 {
        let (game, mut engine) = (Game::from(position), Engine::new(self.0.clone()));
        let best = engine.analyse(&game, Limits::nodes(nodes));
        if best.best() == Some(m) {
            0
        } else {
            points(best.score()) - worth(&mut engine, &game, m, nodes)
        }
    }
}

/// The move that the book's values prefer to the search's `best`, and the most that it may give up.
/// Values can overrule a search only once the lines behind an approved move have been followed.
fn favourite(known: &Entry, best: usize) -> Option<(usize, i32)> {
    let lead = known.best() - known.values[best].points();
    let most = if known.approval(best) > 0 { OVERRULED } else { APPROVED };
    (lead > 0).then_some((best_place(known), lead.clamp(APPROVED, most)))
}

fn worth(engine: &mut Engine, game: &Game, m: Move, nodes: u64) -> i32 {
    let limits = Limits::nodes(nodes).analysis();
    let report = engine.search_moves(game, |own| own == m, limits, &Stop::new(), |_| {});
    points(report.expect("the move is legal").score())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blunder_is_measured_and_not_approved_though_the_values_favour_it() {
        let judge = Judge(Options::default());
        let position: Position = "B:W21-24,26-32:B1-8,10,11,14".parse().unwrap();
        let (moves, effort) = (sorted_moves(&position), Effort::new(3000));
        // 14-18 loses a man for nothing.
        let place =
            moves.iter().position(|&m| position.notation(m).to_string() == "14-18").unwrap();
        assert!(judge.loss(position, moves[place], 3000) > 50);

        let mut known = judge.entry(position, Task::Approve(effort, 2), None);
        known.values[place] = Value::new(200);
        let entry = judge.entry(position, Task::Approve(effort, 2), Some(&known));
        assert!(entry.approved != 0 && entry.approval(place) == 0);
        assert_eq!(judge.entry(position, Task::Value(effort), None).approved, 0);
    }

    #[test]
    fn values_overrule_a_search_by_their_lead_and_only_after_an_approval() {
        let margin = |lead, approved| {
            let values = vec![Value::new(-20), Value::new(lead - 20)];
            favourite(&Entry { values, approved, effort: Effort::new(1000) }, 0)
        };
        assert_eq!(
            [0, 1, 11, 40].map(|lead| margin(lead, 1).map(|m| m.1)),
            [None, Some(6), Some(11), Some(15)]
        );
        assert_eq!(margin(40, 0), Some((1, 6)));
    }
}
