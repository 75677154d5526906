//! Proof numbers: how hard each claim looks. They choose where to search, and prove nothing.

use checkers_core::Color;

use super::{claim::Claim, graph::Graph};

/// A choice costs this factor, so that a winner who goes round in circles is found out.
const DELAY: f32 = 1.02;
/// The search stays with a move until its number is this many times the next best's.
const LOYALTY: f32 = 1.2;
/// The lines of a hold mostly meet again, so all replies but the hardest count only this much.
const OVERLAP: f32 = 0.5;
/// No estimate is less.
const SMALLEST: f32 = 0.5;
/// Sums over cycles grow without end. This keeps them finite.
pub(super) const LARGEST: f32 = 1e30;

/// What a node's number needs of its children's.
#[derive(Clone, Copy)]
pub(super) struct Sum {
    count: usize,
    least: f32,
    second: f32,
    greatest: f32,
    /// All but the greatest.
    rest: f32,
}

impl Sum {
    #[inline]
    pub(super) fn of(numbers: impl Iterator<Item = f32>) -> Self {
        let (least, second) = (f32::INFINITY, f32::INFINITY);
        numbers.fold(Self { count: 0, least, second, greatest: 0.0, rest: 0.0 }, |sum, new| Self {
            count: sum.count + 1,
            least: sum.least.min(new),
            second: sum.second.min(sum.least.max(new)),
            greatest: sum.greatest.max(new),
            rest: sum.rest + sum.greatest.min(new),
        })
    }

    /// The claim's side needs one good move, and the other side may try them all.
    #[inline]
    pub(super) fn number(self, mover: Color, claim: Claim) -> f32 {
        let number = if mover == claim.side() {
            self.least * self.delay()
        } else {
            self.greatest + overlap(claim) * self.rest
        };
        // Another thread may just have proved the children. Only a hold is looked at again with a 0.
        number.clamp(if claim.is_hold() { 0.0 } else { SMALLEST }, LARGEST)
    }

    /// How far a child's `number` may rise while it stays the choice, and the node's number stays
    /// within `threshold`.
    #[inline]
    pub(super) fn threshold(self, mover: Color, claim: Claim, threshold: f32, number: f32) -> f32 {
        let most = if mover == claim.side() {
            (threshold / self.delay()).min(LOYALTY * self.second)
        } else {
            threshold - overlap(claim) * (self.rest + self.greatest - number)
        };
        most.max(number)
    }

    #[inline]
    fn delay(self) -> f32 {
        if self.count > 1 { DELAY } else { 1.0 }
    }
}

#[inline]
fn overlap(claim: Claim) -> f32 {
    if claim.is_hold() { OVERLAP } else { 1.0 }
}

impl Graph {
    /// Brings a claim's numbers back to where they can be told apart, and keeps their order.
    pub(super) fn deflate(&self, claim: Claim) {
        for (_, node) in self.iter() {
            if let Some(number) = node.number(claim).filter(|number| number.is_normal()) {
                node.set_number(claim, number.min(1e9 * number.sqrt().sqrt().sqrt()));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_win_is_never_assumed() {
        let number = |claim| Sum::of([0.0, 7.0].into_iter()).number(Color::Black, claim);
        assert!(number(Claim::wins(Color::Black)) > 0.0);
        assert_eq!(number(Claim::holds(Color::Black)), 0.0);
    }
}
