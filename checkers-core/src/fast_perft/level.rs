use fearless_simd::Simd;

use super::batch::Batch;
use super::lanes::Lanes;
use crate::Color;

/// The leaves found under each label, by its low 16 bits; or with no labels, in each lane. They are
/// found a few at a time, so no count lasts long enough to overflow one.
pub(super) type Leaves = [u64; 1 << u16::BITS];

/// A ply of the tree that is being expanded, and where its results go.
pub(super) struct Level<'a, const LABELLED: bool> {
    pub(super) turn: Color,
    /// Plies from here to the leaves.
    pub(super) depth: u8,
    /// The positions that the next ply must still count.
    pub(super) children: &'a mut Batch<LABELLED>,
    pub(super) leaves: &'a mut Leaves,
}

impl<const LABELLED: bool> Level<'_, LABELLED> {
    pub(super) fn reborrow(&mut self) -> Level<'_, LABELLED> {
        Level { turn: self.turn, depth: self.depth, children: self.children, leaves: self.leaves }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn tally<S: Simd>(&mut self, labels: Lanes<S>, counts: Lanes<S>) {
        let counts = counts.total();
        for lane in 0..Lanes::<S>::WIDTH {
            let index = if LABELLED { usize::from(labels.values()[lane] as u16) } else { lane };
            self.leaves[index] += u64::from(counts.values()[lane]);
        }
    }
}
