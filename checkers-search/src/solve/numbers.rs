//! Proof numbers: how hard each claim looks. They choose where to search, and prove nothing.

use checkers_core::{Color, Position};

use super::{
    claim::Claim,
    graph::{Graph, Id},
};
use crate::Score;

/// The leads, in men, from which a win and a hold begin to look easy.
const EASY_WIN: f32 = 3.0;
const EASY_HOLD: f32 = 1.5;
/// Each man short of that multiplies a new position's number by e to this power.
const STEEPNESS: f32 = 2.0;
/// But by no more than this in all, since a problem is where the evaluation is wrong.
const MOST_DOUBT: f32 = 100.0;
/// Each piece beyond the tables, up to this many, doubles it.
const MOST_DOUBLINGS: usize = 6;
/// A choice costs this factor, so that a winner who goes round in circles is found out.
const DELAY: f32 = 1.02;
/// The search stays with a move until its number is this many times the next best's.
const LOYALTY: f32 = 1.5;
/// The lines of a hold mostly meet again, so all replies but the hardest count only this much.
const OVERLAP: f32 = 0.3;
/// Sums over cycles grow without end. This keeps them finite.
pub(super) const LARGEST: f32 = 1e30;

/// The numbers of a position that has not been searched.
pub(super) fn estimate(position: &Position, score: Score, table_pieces: usize) -> [f32; 4] {
    let doublings = position.occupied().len().saturating_sub(table_pieces).min(MOST_DOUBLINGS);
    let for_black = score.men() as f32 * if position.turn() == Color::Black { 1.0 } else { -1.0 };
    Claim::ALL.map(|claim| {
        let lead = if claim.side() == Color::Black { for_black } else { -for_black };
        let easy = if claim.is_hold() { EASY_HOLD } else { EASY_WIN };
        let doubt = 1.0 / (exp(STEEPNESS * (lead - easy)) + 1.0 / MOST_DOUBT);
        (1 << doublings) as f32 * (1.0 + doubt)
    })
}

/// Close to `f32::exp`, but quicker and the same on every machine.
fn exp(x: f32) -> f32 {
    (0..6).fold(1.0 + x.clamp(-16.0, 16.0) / 64.0, |power, _| power * power)
}

/// An expanded node's number, and the child to search next.
pub(super) struct Weight {
    pub(super) number: f32,
    pub(super) child: Id,
    child_number: f32,
    /// The node's number is the child's times this, plus `others`.
    delay: f32,
    others: f32,
    /// The child's number at which another takes its place.
    overtaken: f32,
}

impl Weight {
    /// How far the child's number may rise while the node's stays within `threshold`.
    pub(super) fn child_threshold(&self, threshold: f32) -> f32 {
        ((threshold - self.others) / self.delay).min(self.overtaken).max(self.child_number)
    }
}

impl Graph {
    /// The claim's side takes its easiest move. The other tries its hardest first, since that is
    /// the likeliest to refute the claim.
    #[inline]
    pub(super) fn weigh(&self, id: Id, claim: Claim) -> Weight {
        let children = self.children(id);
        let numbers =
            children.iter().map(|&child| (child, self[child].proof_numbers[claim.index()]));
        let (mut child, mut delay, mut others, mut overtaken) = (children[0], 1.0, 0.0, LARGEST);
        let mut chosen;
        if self[id].position.turn() == claim.side() {
            let mut second = f32::INFINITY;
            chosen = f32::INFINITY;
            for (next, number) in numbers {
                second = second.min(number.max(chosen));
                if number < chosen {
                    (child, chosen) = (next, number);
                }
            }
            overtaken = LOYALTY * second;
            delay = if children.len() > 1 { DELAY } else { 1.0 };
        } else {
            chosen = 0.0;
            for (next, number) in numbers {
                others += number.min(chosen);
                if number > chosen {
                    (child, chosen) = (next, number);
                }
            }
            others *= if claim.is_hold() { OVERLAP } else { 1.0 };
        }
        let number = (chosen * delay + others).min(LARGEST);
        Weight { number, child, child_number: chosen, delay, others, overtaken }
    }

    /// Brings a claim's numbers back to where they can be told apart, and keeps their order.
    pub(super) fn deflate(&mut self, claim: Claim) {
        for node in &mut self.nodes {
            let number = &mut node.proof_numbers[claim.index()];
            *number = number.min(1e3 * number.sqrt().sqrt().sqrt());
        }
    }
}
