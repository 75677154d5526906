//! The searches that give a position's moves their values.

use checkers_core::Position;
use checkers_search::{
    Engine, Limits, Options, Report, Stop,
    unstable::{
        book::{Value, sorted_moves},
        points,
    },
};
use rayon::prelude::*;

/// Only the best moves get exact values from the long search. If another comes to matter, the book
/// grows past it, and its value is replaced.
const EXACT_MOVES: usize = 2;
/// The others have theirs from a search of one part in so many.
const GLANCE: u64 = 6;

pub struct Judge {
    pub options: Options,
    pub nodes: u64,
}

impl Judge {
    /// The values of each position's moves, in their sorted order, whatever the number of threads.
    pub fn values(&self, positions: &[Position]) -> Vec<Vec<Value>> {
        let engine = || Engine::new(self.options.clone());
        positions.par_iter().map_init(engine, |engine, at| self.judge(engine, at)).collect()
    }

    fn judge(&self, engine: &mut Engine, position: &Position) -> Vec<Value> {
        engine.new_game();
        let mut search = |lines, nodes| {
            engine.set_options(self.options.clone().lines(lines));
            engine.search(
                &(*position).into(),
                Limits::nodes(nodes).analysis(),
                &Stop::new(),
                |_| {},
            )
        };
        let all = search(usize::MAX, self.nodes / GLANCE);
        let best = search(EXACT_MOVES, self.nodes - self.nodes / GLANCE);
        let ceiling = best.lines().last().map_or(0, |line| points(line.score()));
        let value = |m| {
            let within = |report: &Report| {
                report.lines().iter().find(|line| line.moves()[0] == m).map(|l| points(l.score()))
            };
            let glanced = || within(&all).expect("every move has a line").min(ceiling - 1);
            Value::new(within(&best).unwrap_or_else(glanced))
        };
        sorted_moves(position).into_iter().map(value).collect()
    }
}
