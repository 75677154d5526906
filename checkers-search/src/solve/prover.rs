//! What the searches share: the graph, how it grows, and the budget.

use arrayvec::ArrayVec;
use checkers_core::Position;

use super::{
    Answer, Progress,
    claim::{Claim, Facts},
    endings::Endings,
    graph::{Full, Graph, Id, Node},
    numbers,
    set::Set,
};
use crate::{
    Options,
    budget::Budget,
    eval::{Evaluator, Nnue},
};

/// No position has more.
const MOST_MOVES: usize = 42;
/// The budget is looked at once in this many nodes.
const NODES_PER_CHECK: u64 = 512;
const NODES_PER_REPORT: u64 = 1 << 15;

pub(super) struct Prover<'a> {
    pub(super) root: Position,
    pub(super) graph: Graph,
    /// For each side, the nodes that it holds if it holds some others.
    pub(super) assumed: [Set; 2],
    /// For each side, the nodes in which the search for a fortress has found none.
    pub(super) given_up: [Set; 2],
    pub(super) endings: Endings<'a>,
    /// How many positions have been made or visited.
    pub(super) nodes: u64,
    /// Whether the proofs that must be kept have filled the memory.
    pub(super) is_full: bool,
    pub(super) options: &'a Options,
    pub(super) budget: Budget<'a>,
    network: Nnue,
    is_spent: bool,
    next_check: u64,
    next_report: u64,
    on_progress: &'a mut dyn FnMut(&Progress),
}

impl<'a> Prover<'a> {
    pub(super) fn new(
        root: Position,
        options: &'a Options,
        budget: Budget<'a>,
        on_progress: &'a mut dyn FnMut(&Progress),
    ) -> Self {
        Self {
            root,
            graph: Graph::new(options.hash_mib),
            assumed: Default::default(),
            given_up: Default::default(),
            endings: Endings::of(options),
            nodes: 0,
            is_full: false,
            network: options.nnue(),
            options,
            budget,
            is_spent: false,
            next_check: 0,
            next_report: 0,
            on_progress,
        }
    }

    pub(super) fn progress(&self) -> Progress {
        let answer = Answer::of(self.facts(&self.root), self.root.turn());
        Progress { answer, nodes: self.nodes, elapsed: self.budget.elapsed(self.nodes) }
    }

    pub(super) fn report(&mut self) {
        self.next_report = self.nodes + NODES_PER_REPORT;
        let progress = self.progress();
        (self.on_progress)(&progress);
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
            if self.nodes >= self.next_report {
                self.report();
            }
            self.next_check = (self.nodes + NODES_PER_CHECK).min(self.budget.nodes);
            self.is_spent = self.budget.is_spent(self.nodes);
        }
        self.is_spent
    }

    /// Gives an expanded node the numbers that follow from its children's.
    pub(super) fn renumber(&mut self, id: Id) {
        let facts = self.graph[id].facts;
        for claim in Claim::ALL.into_iter().filter(|&claim| facts.leave_open(claim)) {
            self.set_proof_number(id, claim, self.graph.weigh(id, claim).number);
        }
    }

    /// The position's node, which is made if it is new. Captures are played out at once.
    pub(super) fn node(&mut self, position: Position) -> Result<Id, Full> {
        if let Some(id) = self.graph.find(&position) {
            return Ok(id);
        }
        self.nodes += 1;
        let facts = self.endings.facts(&position);
        let mut node = Node::new(position);
        if facts != Facts::NONE {
            node.establish(facts);
        } else if position.has_capture() {
            let id = self.graph.insert(node)?;
            self.expand(id)?;
            self.renumber(id);
            let scores = self
                .graph
                .children(id)
                .iter()
                .map(|&child| self.graph[child].score_for(position.turn()));
            self.graph[id].score = scores.max().unwrap_or(0) as i16;
            return Ok(id);
        } else {
            let score = self.network.evaluate(&position);
            node.score = score.0 as i16;
            node.proof_numbers = numbers::estimate(&position, score, self.endings.pieces);
        }
        self.graph.insert(node)
    }

    /// Expands a node, or else brings its facts up to date.
    #[inline]
    pub(super) fn visit(&mut self, id: Id) -> Result<(), Full> {
        if self.graph[id].edges == 0 {
            return self.expand(id);
        }
        self.graph.back_up(id);
        Ok(())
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
