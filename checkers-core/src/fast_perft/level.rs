use super::batch::Batch;
use super::lanes::{Lanes, MAX_WIDTH};
use crate::Color;

/// A ply of the tree that is being expanded, and where its results go.
pub(super) struct Level<'a, const WEIGHTED: bool> {
    pub(super) turn: Color,
    /// Plies from here to the leaves.
    pub(super) depth: u8,
    /// The positions that the next ply must still count.
    pub(super) children: &'a mut Batch<WEIGHTED>,
    /// The leaves that each lane has found in this chunk.
    pub(super) leaves: &'a mut [u64; MAX_WIDTH],
}

impl<const WEIGHTED: bool> Level<'_, WEIGHTED> {
    pub(super) fn reborrow(&mut self) -> Level<'_, WEIGHTED> {
        Level { turn: self.turn, depth: self.depth, children: self.children, leaves: self.leaves }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn tally<V: Lanes>(&mut self, weights: V, leaves: V) {
        let (weights, leaves) = (weights.to_array(), leaves.to_array());
        for lane in 0..V::WIDTH {
            self.leaves[lane] += u64::from(weights[lane]) * u64::from(leaves[lane]);
        }
    }
}
