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
//! draw. Like the problem books, that ignores the forty-move rule and the positions that the game
//! has been through. But the solution wins under the rule where one is found that does.

mod claim;
mod collect;
mod cycles;
mod endings;
mod estimate;
mod fortress;
mod forty;
mod graph;
#[cfg(feature = "unstable")]
pub(crate) mod lessons;
mod lines;
mod node;
mod numbers;
mod opinion;
mod play;
mod prover;
mod questions;
mod schedule;
mod search;
mod set;
mod solution;
mod summary;
mod worker;

use std::{cmp::Reverse, time::Duration};

use checkers_core::Game;

use self::{endings::Endings, prover::Prover};
pub use self::{
    play::Play,
    solution::{Answer, FortyMoveRule, Progress, Solution},
    summary::{Solved, Try},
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
    /// A time that settles most problems that can be settled.
    pub const USUAL_TIME: Duration = Duration::from_secs(10);
    /// A hash size to go with it. The solver keeps every position that it meets.
    pub const USUAL_HASH_MIB: usize = 512;

    /// A solver with the tables, threads, hash size, network and timer of these options.
    pub const fn new(options: Options) -> Self {
        Self { options }
    }

    /// Solves the game's current position, until all is known or the limits are reached.
    ///
    /// It has no depth, so a limit on that stands for the nodes that a search so deep may take. Under
    /// either it has one thread, and with no limit on time its solution is then always the same.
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
        let limits = Limits { nodes: limits.most_nodes(), ..limits };
        let budget =
            Budget::new(&limits, Duration::ZERO, stop, Stopwatch::start(self.options.timer));
        let root = game.position();
        let threads = if limits.nodes.is_some() { 1 } else { self.options.threads };
        let options = &self.options.clone().threads(threads);
        let mut prover = Prover::new(root, options, Endings::of(options), budget, progress);
        let opinion = prover.settle_result();
        let facts = prover.facts(&root);
        let mut solution = Solution {
            progress: prover.progress(),
            keys: Vec::new(),
            undecided: Vec::new(),
            line: Play { start: root, moves: Vec::new() },
            tries: Vec::new(),
            forty_move_rule: FortyMoveRule::Unknown,
            opinion,
            is_out_of_memory: false,
        };
        if solution.answer().is_settled() {
            // The keys come last, since one of them can take all the time that there is.
            solution.line = prover.play(root, None);
            prover.play_out(&mut solution.line);
            let judge = |prover: &mut Prover, line: &mut Play| match facts.winner() {
                Some(winner) => prover.win_in_time(game, winner, line),
                None => FortyMoveRule::ChangesNothing,
            };
            solution.forty_move_rule = judge(&mut prover, &mut solution.line);
            prover.seek_only_moves(&solution.line);
            prover.star(&mut solution.line);
            prover.settle_keys();
            // Another key may be in time where the first was not.
            if solution.forty_move_rule == FortyMoveRule::MayDraw
                && let rule @ (FortyMoveRule::ChangesNothing | FortyMoveRule::Draws) =
                    judge(&mut prover, &mut solution.line)
            {
                solution.forty_move_rule = rule;
            }
            prover.settle_tries();
            prover.star(&mut solution.line);
            sort_first_moves(&mut prover, &mut solution);
        }
        Solution { progress: prover.progress(), is_out_of_memory: prover.is_forgetful, ..solution }
    }
}

fn sort_first_moves(prover: &mut Prover, solution: &mut Solution) {
    let root = solution.line.start;
    let result = prover.facts(&root).best_for(root.turn());
    let mut steps: Vec<_> = root.successors().collect();
    tiny_sort::stable::sort_by_key(&mut steps, |&(m, _)| m);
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
    tiny_sort::stable::sort_by_key(&mut failures, |(_, next)| {
        (is_lost(next), Reverse(prover.difficulty(next)))
    });
    for (m, next) in failures.into_iter().take(MOST_TRIES) {
        let answer = Answer::of(prover.facts(&next), root.turn());
        let mut line = prover.play(root, Some((m, next)));
        prover.play_out(&mut line);
        solution.tries.push((line, answer));
    }
}
