//! The searches that give a position's moves their values, and approve the best.

use checkers_core::{Game, Move, Position};
use checkers_search::{
    Engine, Limits, Options, Stop,
    unstable::{
        book::{Effort, Entry, Value, sorted_moves},
        points,
    },
};
use rayon::prelude::*;

/// Every move has a value from a search of one part in so many. If one comes to matter, the book
/// grows past it, and that value is replaced.
const GLANCE: u64 = 6;
/// The best move's rivals are searched alone if they seem this near it, in hundredths of a man, and
/// approved if they then are as near as the next.
const PROMISING: i32 = 8;
const APPROVED: i32 = 6;
const MOST_RIVALS: usize = 3;
/// Most of a side's first moves are sound, and variety needs them: all are searched, and approved
/// if they are worth this much.
const SOUND_FIRST_MOVE: i32 = -15;
/// One move alone gets as deep with one part in so many as the best does among all.
const ALONE: u64 = 2;

pub struct Judge(pub Options);

impl Judge {
    /// The entry of each position for so many nodes, whatever the number of threads.
    pub fn entries(&self, positions: &[(Position, Effort)]) -> Vec<Entry> {
        positions.par_iter().map(|&(at, effort)| self.entry(at, effort)).collect()
    }

    fn entry(&self, position: Position, effort: Effort) -> Entry {
        let (game, nodes) = (Game::from(position), effort.nodes());
        let mut engine = Engine::new(self.0.clone());
        // The same search as one at the board.
        let best = engine.analyse(&game, Limits::nodes(nodes));
        let top = points(best.score());
        engine.set_options(self.0.clone().lines(usize::MAX));
        let all = engine.analyse(&game, Limits::nodes(nodes / GLANCE));
        let rivals = all.lines().iter().filter(|line| Some(line.moves()[0]) != best.best());

        let moves = sorted_moves(&position);
        let mut entry = Entry { values: vec![Value::new(top); moves.len()], approved: 0, effort };
        let place = |m| moves.iter().position(|&own| Some(own) == m).expect("it is legal");
        entry.approved = 1 << place(best.best());
        let is_first = position.pieces(position.turn()) == Position::START.pieces(position.turn());
        let floor = (top - APPROVED).min(if is_first { SOUND_FIRST_MOVE } else { top });
        for (rank, line) in rivals.enumerate() {
            let (m, mut value) = (line.moves()[0], points(line.score()).min(top - 1));
            if is_first || (rank < MOST_RIVALS && top - value <= PROMISING) {
                value = worth(&mut engine, &game, m, nodes / ALONE);
                entry.approved |= u64::from(value >= floor) << place(Some(m));
            }
            entry.values[place(Some(m))] = Value::new(value);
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

fn worth(engine: &mut Engine, game: &Game, m: Move, nodes: u64) -> i32 {
    let limits = Limits::nodes(nodes).analysis();
    let report = engine.search_moves(game, |own| own == m, limits, &Stop::new(), |_| {});
    points(report.expect("the move is legal").score())
}
