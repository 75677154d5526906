//! Solving a problem: its result with a proof, every move that keeps it, and the solution.
//!
//! ```
//! use checkers_core::Position;
//! use checkers_search::{Limits, Stop, solve::{Answer, Solver}};
//!
//! let position: Position = "B:W14:B1".parse()?;
//! let limits = Limits::nodes(1_000_000);
//! let solution = Solver::default().solve(&position.into(), limits, &Stop::new(), |_| {});
//! assert_eq!(solution.answer(), Answer::Win);
//! assert_eq!(position.notation(solution.keys()[0]).to_string(), "1-6");
//! assert!(solution.undecided().is_empty() && !solution.is_out_of_memory());
//! for (line, answer) in solution.tries() {
//!     assert_eq!(*answer, Answer::Draw, "{line}");
//! }
//! # Ok::<(), checkers_core::FenError>(())
//! ```
//!
//! A side wins if it can force the other to be without a move, and a game that never ends is a
//! draw. Like the endgame tables and the problem books, that ignores the forty-move rule and the
//! positions that the game has been through.

mod claim;
mod collect;
mod cycles;
mod endings;
mod fortress;
mod forty;
mod graph;
mod lines;
mod numbers;
mod play;
mod prover;
mod questions;
mod search;
mod solution;

use std::{cmp::Reverse, time::Duration};

use checkers_core::Game;

use self::prover::Prover;
pub use self::{
    forty::FortyMoveRule,
    play::Play,
    solution::{Answer, Progress, Solution},
};
use crate::{Limits, Options, Stop, budget::Budget, timer::Stopwatch};

const MOST_TRIES: usize = 3;

/// Proves wins, draws and losses. See the [module's example](self).
#[doc(alias = "df-pn", alias = "proof-number search")]
#[derive(Clone, Debug, Default)]
pub struct Solver {
    options: Options,
}

impl Solver {
    /// A solver with the tables, hash size, network and timer of these options. It has one thread.
    pub const fn new(options: Options) -> Self {
        Self { options }
    }

    /// Solves the game's current position, until all is known or the limits are reached.
    ///
    /// A depth is no limit to it. With only a limit of nodes, the solution is always the same.
    /// `progress` is called on this thread, many times a second.
    pub fn solve(
        &self,
        game: &Game,
        limits: Limits,
        stop: &Stop,
        mut progress: impl FnMut(&Progress),
    ) -> Solution {
        self.run(game, limits, stop, &mut progress)
    }

    fn run(
        &self,
        game: &Game,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Progress),
    ) -> Solution {
        let budget =
            Budget::new(&limits, Duration::ZERO, stop, Stopwatch::start(self.options.timer));
        let root = game.position();
        let mut prover = Prover::new(root, &self.options, budget, progress);
        prover.settle_result();
        let facts = prover.facts(&root);
        let mut solution = Solution {
            progress: prover.progress(),
            keys: Vec::new(),
            undecided: Vec::new(),
            line: Play { start: root, moves: Vec::new() },
            tries: Vec::new(),
            forty_move_rule: FortyMoveRule::Unknown,
            is_out_of_memory: false,
        };
        if solution.answer().is_settled() {
            // The keys come last, since one of them can take all the time that there is.
            solution.line = prover.play(root, None);
            prover.seek_only_moves(&solution.line);
            solution.forty_move_rule = match facts.winner() {
                Some(winner) => prover.forty_move_rule(game, winner, &solution.line),
                None => FortyMoveRule::ChangesNothing,
            };
            prover.star(&mut solution.line);
            prover.settle_keys();
            prover.settle_tries();
            prover.star(&mut solution.line);
            sort_first_moves(&prover, &mut solution);
        }
        Solution { progress: prover.progress(), is_out_of_memory: prover.is_full, ..solution }
    }
}

fn sort_first_moves(prover: &Prover, solution: &mut Solution) {
    let root = solution.line.start;
    let result = prover.facts(&root).best_for(root.turn());
    let mut steps: Vec<_> = root.successors().collect();
    steps.sort_by_key(|&(m, _)| m);
    let mut failures = Vec::new();
    for (m, next) in steps {
        let facts = prover.facts(&next);
        match result {
            Some(claim) if facts.leave_open(claim) => solution.undecided.push(m),
            Some(claim) if !facts.prove(claim) => failures.push((m, next)),
            _ => solution.keys.push(m),
        }
    }
    let is_lost = |next: &_| prover.facts(next).winner().is_some();
    failures.sort_by_cached_key(|(_, next)| (is_lost(next), Reverse(prover.difficulty(next))));
    for (m, next) in failures.into_iter().take(MOST_TRIES) {
        let answer = Answer::of(prover.facts(&next), root.turn());
        solution.tries.push((prover.play(root, Some((m, next))), answer));
    }
}
