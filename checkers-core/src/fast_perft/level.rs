use super::batch::Batch;
use super::lanes::Lanes;
use crate::Color;

/// A ply of the tree that is being expanded, and where its results go.
pub(super) struct Level<'a, const TAGGED: bool> {
    pub(super) turn: Color,
    /// Plies from here to the leaves.
    pub(super) depth: u8,
    /// The positions that the next ply must still count.
    pub(super) children: &'a mut Batch<TAGGED>,
    /// The leaves found so far, by tag.
    pub(super) counts: &'a mut [u64],
}

impl<const TAGGED: bool> Level<'_, TAGGED> {
    pub(super) fn reborrow(&mut self) -> Level<'_, TAGGED> {
        Level { turn: self.turn, depth: self.depth, children: self.children, counts: self.counts }
    }

    /// Adds each lane's leaves to the count that its tag names.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn tally<V: Lanes>(&mut self, tags: V, leaves: V) {
        let (tags, leaves) = (tags.to_array(), leaves.to_array());
        if TAGGED {
            for lane in 0..V::WIDTH {
                self.counts[tags[lane] as usize] += u64::from(leaves[lane]);
            }
        } else {
            self.counts[0] += u64::from(leaves[..V::WIDTH].iter().sum::<u32>());
        }
    }
}
