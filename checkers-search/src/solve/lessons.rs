//! What a search teaches of the sizes of proofs, for the lab to train the estimates on.

use std::{sync::Arc, time::Duration};

use checkers_core::Position;

use super::{
    Progress, claim::Claim, endings::Endings, estimate::TRUST, graph::Id, node::Node,
    prover::Prover, worker::Worker,
};
use crate::{
    Chances, Limits, Options, Score, Stop,
    budget::Budget,
    eval::nnue::{costs::ProofCosts, weights::Weights},
    timer::Stopwatch,
};

/// The size that stands for a false claim.
const FALSE: f32 = (1u64 << 32) as f32;
/// That of a hold by one exchange into the tables.
const EXCHANGE: f32 = 2.0;
/// All replies but the hardest count this much, since their lines often meet.
const OVERLAP: f32 = 0.5;
/// Lines meet ever more often as a proof grows. So of its bits beyond `KNEE`, this part is taken off
/// at each move. Otherwise all play with kings would look as bad as a loss.
const DISCOUNT: f32 = 0.15;
const KNEE: f32 = 10.0;
const SWEEPS: usize = 4;

/// A quiet position that a search has met.
#[derive(Clone, Copy, Debug)]
pub struct Lesson {
    /// The position.
    pub position: Position,
    /// The claim, by its head in the network.
    pub claim: usize,
    /// The logarithm of its proof's size.
    pub bits: f32,
    /// The nodes searched below it. With none, `bits` is only the estimate.
    pub effort: u32,
    /// Whether the claim is neither proved nor refuted.
    pub is_open: bool,
}

/// Searches one claim for so many nodes, with these estimates or else with the evaluation's.
pub fn lessons(
    options: &Options,
    weights: Option<Arc<Weights>>,
    (root, claim): (Position, usize),
    nodes: u64,
) -> Vec<Lesson> {
    let (stop, silent) = (Stop::new(), &mut |_: &Progress| {});
    let budget = Budget::new(&Limits::infinite(), Duration::ZERO, &stop, Stopwatch::start(None));
    let mut prover = Prover::new(root, options, Endings::of(options), budget, silent);
    prover.desks[0].estimator.costs = weights.map(ProofCosts::new);
    let claim = Claim::ALL[Claim::ALL[claim].seen_by(root.turn())];
    let search = |worker: &mut Worker, _: &mut ()| worker.search(&root, claim);
    while prover.round(vec![()], nodes.saturating_sub(prover.nodes), search, |_, _| {}).is_err()
        && prover.graph.grow()
    {}

    let sizes = prover.sizes(claim);
    let met = prover.graph.iter().filter(|(_, node)| {
        let is_met = node.effort() > 0 || node.number(claim).is_some_and(f32::is_normal);
        is_met && !node.position().has_capture()
    });
    let lesson = |(id, node): (Id, &Node)| Lesson {
        position: node.position(),
        claim: claim.seen_by(node.turn()),
        bits: sizes[id as usize].log2(),
        effort: node.effort(),
        is_open: node.facts().leave_open(claim),
    };
    met.map(lesson).collect()
}

impl Prover<'_> {
    /// For each node, the size of its whole proof: what has been found, and what is guessed to be left.
    fn sizes(&mut self, claim: Claim) -> Vec<f32> {
        let (graph, estimator, spent) = (&self.graph, &mut self.desks[0].estimator, self.nodes);
        let mut sizes = vec![FALSE; graph.len()];
        for (id, node) in graph.iter() {
            sizes[id as usize] = match node.number(claim) {
                Some(0.0) if node.is_expanded() => spent as f32,
                Some(0.0) if node.effort() > 0 => EXCHANGE,
                number => number.map_or(FALSE, |number| number.powf(1.0 / TRUST)).clamp(1.0, FALSE),
            };
        }
        for _ in 0..SWEEPS {
            for (id, node) in graph.iter().rev().filter(|(_, node)| node.is_expanded()) {
                let facts = node.facts();
                let is_proved = facts.prove(claim);
                let children = graph.children(id);
                let children =
                    children.filter(|&child| !is_proved || graph[child].facts().prove(claim));
                let children = children.map(|child| sizes[child as usize]);
                let mut size = if facts.prove(claim.opposite()) {
                    FALSE
                } else if node.turn() == claim.side() {
                    children.fold(FALSE, f32::min)
                } else {
                    let hardest = children.clone().fold(0.0, f32::max);
                    hardest + OVERLAP * (children.sum::<f32>() - hardest)
                };
                let position = node.position();
                if is_proved {
                    size = size.min(spent as f32);
                } else if node.turn() != claim.side()
                    && size.log2() > KNEE
                    && size < FALSE
                    && !position.has_capture()
                {
                    let lead = Score::estimate(estimator.score(graph, id, claim.side()));
                    let chances = Chances::new(lead, &position);
                    let truth = if claim.is_hold() { 1.0 - chances.loss() } else { chances.win() };
                    size /= (DISCOUNT * truth as f32 * (size.log2() - KNEE)).exp2();
                }
                sizes[id as usize] = (size + f32::from(!position.has_capture())).min(FALSE);
            }
        }
        sizes
    }
}
