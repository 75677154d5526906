//! Guesses about positions that have not been searched. They choose where to search, and prove nothing.

use checkers_core::{Color, Position};

use super::{
    claim::{Claim, Facts},
    graph::{Graph, Id},
    numbers::Sum,
};
use crate::eval::{
    Evaluator, Nnue,
    nnue::costs::{ProofCosts, exp2},
};

/// The part of a learned size's bits that goes into a proof number. With all of them, the search
/// stays too long with a move that only looked easy.
pub(super) const TRUST: f32 = 0.5;
/// A score beyond any evaluation.
const WON: i32 = 10_000;
/// The leads, in men, from which a win and a hold begin to look easy.
const EASY_WIN: f32 = 3.0;
const EASY_HOLD: f32 = 1.5;
/// Each man short of that doubles a new position's number this many times.
const STEEPNESS: f32 = 2.9;
/// But it grows by no more than this in all, since a problem is where the evaluation is wrong.
const MOST_DOUBT: f32 = 100.0;
/// Each piece beyond the tables, up to this many, doubles it.
const MOST_DOUBLINGS: usize = 6;

#[derive(Clone)]
pub(super) struct Estimator {
    pub(super) network: Nnue,
    /// They are learned for the largest tables. With others, the evaluation has to serve.
    pub(super) costs: Option<ProofCosts>,
    pub(super) table_pieces: usize,
}

impl Estimator {
    /// A node's proof number, which is guessed when it is first needed.
    #[inline]
    pub(super) fn number(&mut self, graph: &Graph, id: Id, claim: Claim) -> f32 {
        graph[id].number(claim).unwrap_or_else(|| {
            let number = self.guess(graph, id, claim);
            graph[id].set_number(claim, number);
            number
        })
    }

    fn guess(&mut self, graph: &Graph, id: Id, claim: Claim) -> f32 {
        let position = graph[id].position();
        if graph[id].is_expanded() && position.has_capture() {
            let numbers = graph.children(id).map(|child| self.number(graph, child, claim));
            // It may rest on an assumption, but only a search can make one.
            Sum::of(numbers).number(position.turn(), claim).max(1.0)
        } else if let Some(costs) = &mut self.costs {
            exp2(costs.bits(&position, claim.seen_by(position.turn())) * TRUST)
        } else {
            let lead = self.score(graph, id, claim.side()) as f32 / 100.0;
            self.by_lead(&position, lead, claim)
        }
    }

    fn by_lead(&self, position: &Position, lead: f32, claim: Claim) -> f32 {
        let beyond = position.occupied().len().saturating_sub(self.table_pieces);
        let easy = if claim.is_hold() { EASY_HOLD } else { EASY_WIN };
        let doubt = 1.0 / (exp2(STEEPNESS * (lead - easy)) + 1.0 / MOST_DOUBT);
        (1 << beyond.min(MOST_DOUBLINGS)) as f32 * (1.0 + doubt)
    }

    /// A node's evaluation for a side, in hundredths of a man, or what the facts have made of it.
    #[inline]
    pub(super) fn score(&mut self, graph: &Graph, id: Id, side: Color) -> i32 {
        let sign = |own| if own == side { 1 } else { -1 };
        match graph[id].facts() {
            Facts::DRAW => 0,
            facts if let Some(winner) = facts.winner() => WON * sign(winner),
            _ => {
                let score = graph[id].score().unwrap_or_else(|| self.evaluate(graph, id));
                i32::from(score) * sign(graph[id].turn())
            }
        }
    }

    fn evaluate(&mut self, graph: &Graph, id: Id) -> i16 {
        let position = graph[id].position();
        let captures = graph.children(id).filter(|_| position.has_capture());
        let best = captures.map(|child| self.score(graph, child, position.turn())).max();
        let score = best.unwrap_or_else(|| self.network.evaluate(&position).0) as i16;
        graph[id].set_score(score);
        score
    }
}
