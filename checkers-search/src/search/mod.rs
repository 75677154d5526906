//! One thread's search: iterative deepening over alpha-beta.

mod alphabeta;
mod claims;
mod deepening;
mod draws;
mod history;
mod memo;
mod ordering;
mod pv;
mod quiescence;
mod root;
mod selectivity;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use checkers_core::Game;

pub(crate) use self::{claims::Claims, deepening::Plan, root::Root};
use self::{draws::Trail, history::History, pv::PvTable, selectivity::Reductions};
use crate::{
    Score,
    budget::Budget,
    eval::{Cache, Evaluator},
    node::{Depth, Node},
    prober::Prober,
    transposition::TranspositionTable,
    tuning::Tuning,
};

/// No line is followed further from the root than this.
const MAX_PLY: usize = 160;
/// The clock and the stop signal are looked at after this many nodes: about 0.1 ms.
const NODES_BETWEEN_CHECKS: u64 = 512;

/// What the threads of one search have in common.
#[derive(Debug)]
pub(crate) struct Shared<'a> {
    pub(crate) game: &'a Game,
    pub(crate) tt: &'a TranspositionTable,
    /// None if there is only one thread.
    pub(crate) claims: Option<Claims>,
    pub(crate) prober: Option<&'a Prober<'a>>,
    pub(crate) tuning: Tuning,
    pub(crate) nodes: AtomicU64,
    /// Set once the main thread has its answer.
    pub(crate) finished: AtomicBool,
}

/// What one thread keeps from search to search.
#[derive(Debug)]
pub(crate) struct ThreadData {
    history: History,
    evaluations: Cache,
}

impl ThreadData {
    pub(crate) fn new() -> Self {
        Self { history: History::new(), evaluations: Cache::new() }
    }
}

pub(crate) struct Searcher<'a, E> {
    shared: &'a Shared<'a>,
    tuning: Tuning,
    reductions: Reductions,
    evaluator: E,
    history: &'a mut History,
    evaluations: &'a mut Cache,
    trail: Trail,
    pv: PvTable,
    budget: Budget<'a>,
    /// The depth of the iteration under way.
    iteration: Depth,
    /// How many ProbCut searches the current node lies within.
    probcuts: i32,
    /// The nodes not yet added to the shared count, and how many of them bring the next check.
    fresh_nodes: u64,
    next_check: u64,
    /// Whether a draw rule has had a say in the current node's score: see [`memo`].
    path_dependent: bool,
    /// Once set, scores mean nothing, and the search unwinds without storing them.
    aborted: bool,
}

impl<'a, E: Evaluator> Searcher<'a, E> {
    pub(crate) fn new(
        shared: &'a Shared<'a>,
        evaluator: E,
        ThreadData { history, evaluations }: &'a mut ThreadData,
        budget: Budget<'a>,
    ) -> Self {
        Self {
            shared,
            tuning: shared.tuning,
            reductions: Reductions::new(),
            evaluator,
            history,
            evaluations,
            trail: Trail::new(shared.game),
            pv: PvTable::new(),
            budget,
            iteration: 1,
            probcuts: 0,
            fresh_nodes: 0,
            next_check: 1,
            path_dependent: false,
            aborted: false,
        }
    }

    #[inline]
    fn count_node(&mut self) {
        self.fresh_nodes += 1;
        if self.fresh_nodes >= self.next_check {
            self.check_budget();
        }
    }

    /// Adds this thread's nodes to the shared count, and returns that.
    fn total_nodes(&mut self) -> u64 {
        let fresh = std::mem::take(&mut self.fresh_nodes);
        self.next_check = self.next_check.saturating_sub(fresh);
        self.shared.nodes.fetch_add(fresh, Relaxed) + fresh
    }

    #[cold]
    fn check_budget(&mut self) {
        let nodes = self.total_nodes();
        self.next_check = self.budget.nodes.saturating_sub(nodes).min(NODES_BETWEEN_CHECKS);
        // The first iteration always finishes, so that there is a move to give.
        self.aborted |= self.iteration > 1
            && (self.budget.is_spent(nodes) || self.shared.finished.load(Relaxed));
    }

    /// The static evaluation, fading as the forty-move draw comes nearer.
    #[inline(always)]
    fn evaluate(&mut self, node: &Node) -> Score {
        let mut evaluate = || self.evaluator.evaluate(&node.position);
        let Score(points) = if E::IS_WORTH_CACHING {
            self.evaluations.get_or(node.key, evaluate)
        } else {
            evaluate()
        };
        if node.quiet_plies == 0 {
            return Score(points);
        }
        Score(points - points * node.quiet_plies as i32 / self.tuning.fading_plies)
    }
}
