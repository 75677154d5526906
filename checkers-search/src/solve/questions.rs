//! What the solver asks, in which order, and how it shares its time among open questions.

use checkers_core::Position;

use super::{Answer, Play, Progress, claim::Claim, search::Prover};

/// A question's first turn, in nodes. Each later one adds half of what it has had, up to the longest.
const FIRST_TURN: u64 = 64;
const LONGEST_TURN: u64 = 1 << 19;
/// The nodes for showing that a move of the solution is the only one.
const ONLY_MOVE_NODES: u64 = 10_000;
/// The nodes for telling a try that draws from one that loses.
const TRY_NODES: u64 = 200_000;

struct Question {
    position: Position,
    claim: Claim,
    spent: u64,
}

pub(super) struct Inquiry<'a> {
    pub(super) prover: Prover<'a>,
    pub(super) root: Position,
    pub(super) progress: &'a mut dyn FnMut(&Progress),
    /// Whether the proofs that must be kept have filled the memory.
    pub(super) is_full: bool,
}

impl Inquiry<'_> {
    pub(super) fn settle_result(&mut self) {
        self.ask(Claim::ALL.map(|claim| (self.root, claim)), u64::MAX);
    }

    /// Finds out of each first move whether it keeps the result.
    pub(super) fn settle_keys(&mut self) {
        let Some(claim) = self.prover.facts(&self.root).best_for(self.root.turn()) else { return };
        let both = |(_, next)| [(next, claim), (next, claim.opposite())];
        self.ask(self.root.successors().flat_map(both), u64::MAX);
    }

    /// Tries briefly to tell which of the first moves that miss a win lose.
    pub(super) fn settle_tries(&mut self) {
        let holds = Claim::holds(self.root.turn());
        let both = |(_, next)| [(next, holds), (next, holds.opposite())];
        self.ask(self.root.successors().flat_map(both), self.prover.nodes + TRY_NODES);
    }

    /// Tries briefly to refute the rivals of each move of a line.
    pub(super) fn seek_only_moves(&mut self, line: &Play) {
        for (position, chosen) in line.positions().zip(line.positions().skip(1)) {
            self.refute_others(&position, &chosen);
        }
    }

    fn refute_others(&mut self, position: &Position, chosen: &Position) {
        let Some(claim) = self.prover.facts(chosen).best_for(position.turn()) else { return };
        let others = || position.successors().map(|(_, next)| next).filter(|next| next != chosen);
        if !others().any(|next| self.prover.facts(&next).prove(claim)) {
            let until = self.prover.nodes + ONLY_MOVE_NODES;
            self.ask(others().map(|next| (next, claim.opposite())), until);
        }
    }

    fn ask(&mut self, questions: impl IntoIterator<Item = (Position, Claim)>, until: u64) {
        let question = |(position, claim)| Question { position, claim, spent: 2 * FIRST_TURN };
        let mut open: Vec<_> = questions.into_iter().map(question).collect();
        while self.prover.nodes < until && !self.is_full && !self.prover.is_spent() {
            open.retain(|open| self.prover.facts(&open.position).leave_open(open.claim));
            let next =
                open.iter_mut().min_by_key(|open| open.spent.saturating_mul(self.handicap(open)));
            let Some(Question { position, claim, spent }) = next else { return };
            let before = self.prover.nodes;
            let turn_ends = until.min(before + LONGEST_TURN.min(*spent / 2));
            if self.prover.search(*position, *claim, turn_ends).is_err() {
                let first_moves = self.root.successors().map(|(_, next)| next);
                let roots = first_moves.chain([self.root, *position]);
                self.is_full = self.prover.graph.collect(roots).is_err();
            }
            *spent += self.prover.nodes - before;
            let progress = self.progress();
            (self.progress)(&progress);
        }
    }

    /// A question that looks harder gets less time, but never none.
    fn handicap(&self, question: &Question) -> u64 {
        let graph = &self.prover.graph;
        let node = graph.find(&question.position).map(|id| &graph[id]);
        let number = node.map_or(0.0, |node| node.proof_numbers[question.claim.index()]);
        u64::from(1 + (number as u64).max(1).ilog2()).pow(2)
    }

    pub(super) fn progress(&self) -> Progress {
        let answer = Answer::of(self.prover.facts(&self.root), self.root.turn());
        let nodes = self.prover.nodes;
        Progress { answer, nodes, elapsed: self.prover.budget.elapsed(nodes) }
    }
}
