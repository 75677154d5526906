//! Depth-first proof-number search (df-pn) of one claim.

use arrayvec::ArrayVec;
use checkers_core::Position;

use super::{
    claim::{Claim, Facts},
    endings::Endings,
    graph::{Full, Graph, Id, Node},
    numbers::{self, LARGEST},
};
use crate::{
    Options,
    budget::Budget,
    eval::{Evaluator, Nnue},
};

/// Each descent from the root may raise its number by this factor.
const GROWTH: f32 = 1.5;
/// No position has more.
const MOST_MOVES: usize = 42;
/// The budget is looked at once in this many nodes.
const NODES_PER_CHECK: u64 = 512;

pub(super) struct Prover<'a> {
    pub(super) graph: Graph,
    pub(super) endings: Endings<'a>,
    pub(super) budget: Budget<'a>,
    /// How many positions have been made or visited.
    pub(super) nodes: u64,
    next_check: u64,
    is_spent: bool,
    network: Nnue,
}

/// A node on the path from the root. It is searched until its number passes the threshold.
#[derive(Clone, Copy)]
struct Frame {
    id: Id,
    threshold: f32,
    nodes_before: u64,
}

impl<'a> Prover<'a> {
    pub(super) fn new(options: &'a Options, budget: Budget<'a>) -> Self {
        Self {
            graph: Graph::new(options.hash_mib),
            endings: Endings::of(options),
            budget,
            nodes: 0,
            next_check: 0,
            is_spent: false,
            network: options.network.clone().map_or_else(Nnue::default, Nnue::new),
        }
    }

    /// What is proved of any position, with no search.
    pub(super) fn facts(&self, position: &Position) -> Facts {
        self.graph
            .find(position)
            .map_or_else(|| self.endings.facts(position), |id| self.graph[id].facts)
    }

    #[inline]
    pub(super) fn is_spent(&mut self) -> bool {
        if self.nodes >= self.next_check {
            self.next_check = (self.nodes + NODES_PER_CHECK).min(self.budget.nodes);
            self.is_spent = self.budget.is_spent(self.nodes);
        }
        self.is_spent
    }

    /// Searches until the claim is proved or refuted, or the count of nodes reaches `until`.
    pub(super) fn search(
        &mut self,
        position: Position,
        claim: Claim,
        until: u64,
    ) -> Result<(), Full> {
        let root = self.node(position)?;
        while self.graph[root].facts.leave_open(claim) {
            let number = self.graph[root].proof_numbers[claim.index()];
            if number == 0.0 && claim.is_hold() {
                self.nodes += self.graph.assumed[claim.side() as usize].len() as u64;
                self.graph.settle_assumed(claim.side());
            } else if self.nodes >= until || self.is_spent() {
                break;
            } else if number * GROWTH * GROWTH >= LARGEST {
                self.nodes += self.graph.nodes.len() as u64 / 8;
                self.graph.deflate(claim);
            } else {
                self.descend(root, claim, number * GROWTH, until)?;
            }
        }
        Ok(())
    }

    fn descend(&mut self, root: Id, claim: Claim, threshold: f32, until: u64) -> Result<(), Full> {
        // Kings can wander for thousands of plies, which is too deep to recurse.
        let mut path = vec![Frame { id: root, threshold, nodes_before: self.nodes }];
        let mut room = Ok(());
        while let Some(&Frame { id, threshold, nodes_before }) = path.last() {
            self.nodes += 1;
            if self.graph[id].edges > 0 {
                self.graph.back_up(id);
            } else if let Err(full) = self.expand(id) {
                room = Err(full);
                path.pop();
                continue;
            }
            if self.graph[id].facts.leave_open(claim) {
                let weight = self.graph.weigh(id, claim);
                let may_go_on = room.is_ok() && self.nodes < until && !self.is_spent();
                let is_worth_it = weight.number > 0.0 && weight.number <= threshold;
                if may_go_on && is_worth_it && path.len() < self.graph.capacity / 16 {
                    // Coming back here would be a draw. Either number keeps the search out.
                    let on_path = if claim.is_hold() { 0.0 } else { threshold * GROWTH };
                    self.graph[id].proof_numbers[claim.index()] = on_path;
                    let threshold = weight.child_threshold(threshold);
                    path.push(Frame { id: weight.child, threshold, nodes_before: self.nodes });
                    continue;
                }
            }
            let effort = u32::try_from(self.nodes - nodes_before).unwrap_or(u32::MAX);
            self.graph[id].effort = self.graph[id].effort.saturating_add(effort);
            self.renumber(id);
            path.pop();
        }
        room
    }

    fn renumber(&mut self, id: Id) {
        let facts = self.graph[id].facts;
        for claim in Claim::ALL.into_iter().filter(|&claim| facts.leave_open(claim)) {
            self.graph.set_proof_number(id, claim, self.graph.weigh(id, claim).number);
        }
    }

    /// The position's node, which is made if it is new. Captures are played out at once.
    pub(super) fn node(&mut self, position: Position) -> Result<Id, Full> {
        if let Some(id) = self.graph.find(&position) {
            return Ok(id);
        }
        self.nodes += 1;
        let facts = self.endings.facts(&position);
        let mut node = Node::new(position, [1.0; 4]);
        if facts != Facts::NONE {
            node.establish(facts);
        } else if position.has_capture() {
            let id = self.graph.insert(node)?;
            self.expand(id)?;
            self.renumber(id);
            return Ok(id);
        } else {
            let score = self.network.evaluate(&position);
            node.proof_numbers = numbers::estimate(&position, score, self.endings.pieces());
        }
        self.graph.insert(node)
    }

    fn expand(&mut self, id: Id) -> Result<(), Full> {
        let position = self.graph[id].position;
        let mut children = ArrayVec::<Id, MOST_MOVES>::new();
        for (_, next) in position.successors() {
            let child = self.node(next)?;
            children.push(child);
            if self.graph[child].facts.prove(Claim::wins(position.turn())) {
                break;
            }
        }
        self.graph.link(id, &children)?;
        self.graph.back_up(id);
        Ok(())
    }
}
