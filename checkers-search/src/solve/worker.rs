//! One thread's work on the graph: how it adds to it, and when it stops.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use arrayvec::ArrayVec;
use checkers_core::Position;

use super::{
    claim::{Claim, Facts},
    endings::Endings,
    estimate::Estimator,
    graph::{Full, Graph, Id, Lots},
};
use crate::budget::Budget;

/// No position has more.
const MOST_MOVES: usize = 42;
/// The budget is looked at once in this many nodes.
const NODES_PER_CHECK: u64 = 256;

/// What a thread keeps from turn to turn.
pub(super) struct Desk {
    pub(super) estimator: Estimator,
    pub(super) lots: Lots,
}

pub(super) struct Worker<'a> {
    pub(super) graph: &'a Graph,
    pub(super) desk: &'a mut Desk,
    pub(super) endings: Endings<'a>,
    pub(super) budget: Budget<'a>,
    /// How many positions have been made or visited: by all threads before this turn, and by this one since.
    pub(super) nodes: u64,
    /// The count at which the turn ends.
    pub(super) until: u64,
    /// Set by the first thread to end its turn, so that none waits for the others.
    pub(super) is_over: &'a AtomicBool,
    pub(super) next_check: u64,
}

impl Worker<'_> {
    /// Whether to end the turn.
    #[inline]
    pub(super) fn must_rest(&mut self) -> bool {
        if self.nodes >= self.next_check {
            self.next_check = self.nodes + NODES_PER_CHECK;
            if self.is_over.load(Relaxed) || self.budget.is_spent(self.nodes) {
                self.until = 0;
            }
        }
        self.nodes >= self.until
    }

    /// The position's node, which is made if it is new. Captures are played out at once.
    pub(super) fn node(&mut self, position: &Position) -> Result<Id, Full> {
        if let Some(id) = self.graph.find(position) {
            return Ok(id);
        }
        self.nodes += 1;
        let facts = self.endings.facts(position);
        let id = self.graph.insert(&mut self.desk.lots, position, facts)?;
        if facts == Facts::NONE && position.has_capture() {
            self.expand(id, Claim::wins(position.turn()))?;
        }
        Ok(id)
    }

    /// Brings a node's facts up to date. If they still leave the claim open, it is expanded.
    #[inline]
    pub(super) fn visit(&mut self, id: Id, claim: Claim) -> Result<(), Full> {
        if self.graph[id].is_expanded() {
            self.graph.back_up(id);
        } else if self.graph[id].facts().leave_open(claim) {
            let is_movers = claim.side() == self.graph[id].turn();
            self.expand(id, if is_movers { claim } else { claim.opposite() })?;
        }
        Ok(())
    }

    /// Makes the node's children, until one gives the side to move its `aim`.
    fn expand(&mut self, id: Id, aim: Claim) -> Result<(), Full> {
        let (graph, mover) = (self.graph, aim.side());
        let (mut offers, mut others) =
            (ArrayVec::<_, MOST_MOVES>::new(), ArrayVec::<_, MOST_MOVES>::new());
        for (_, next) in graph[id].position().successors() {
            graph.prefetch(&next);
            if next.has_capture() { &mut offers } else { &mut others }.push(next);
        }
        let mut children = ArrayVec::<Id, MOST_MOVES>::new();
        // An exchange is the likeliest to lead into the tables.
        for next in offers.iter().chain(&others) {
            let child = self.node(next)?;
            children.push(child);
            let facts = graph[child].facts();
            if facts.prove(Claim::wins(mover)) {
                break;
            } else if facts.prove(aim) {
                // A hold needs no proof kept. The node can still be expanded for another claim.
                graph[id].establish(Facts::NONE.with(aim), 0);
                return Ok(());
            }
        }
        graph.link(&mut self.desk.lots, id, &children)?;
        graph.back_up(id);
        Ok(())
    }
}
