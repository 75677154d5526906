//! Where the segments of a file of results are.

use crate::{
    layout::Layout,
    material::{Ending, Material},
};

pub(super) const SEGMENT: usize = 1 << 16;
pub(super) const SEGMENT_WORDS: usize = SEGMENT / 64;
pub(super) const ENTRY_BYTES: usize = 16;

/// The most kings' steps that a loser in this stage can make before a capture or a man's move.
pub(crate) const fn last_round(stage: usize) -> usize {
    3 + 3 * stage
}

/// Which entry belongs to which segment.
#[derive(Clone, Copy)]
pub(super) struct Directory {
    first: Material,
    /// For each slice.
    pub layouts: [[&'static Layout; 2]; 2],
    per_tile: [usize; 2],
    starts: [usize; 2],
    pub len: usize,
}

impl Directory {
    pub fn new(ending: Ending) -> Self {
        let first = ending.first();
        let layouts =
            [first, first.swapped()].map(|slice| [slice.mover, slice.other].map(Layout::of));
        let largest =
            |layout: &Layout| layout.groups.iter().map(|group| group.len).max().unwrap_or(0);
        let per_tile = layouts.map(|[mover, other]| {
            (largest(other) * largest(mover).div_ceil(64)).div_ceil(SEGMENT_WORDS)
        });
        let tiles = layouts[0][0].groups.len() * layouts[0][1].groups.len();
        let len = tiles * per_tile[..ending.slices().count()].iter().sum::<usize>();
        Self { first, layouts, per_tile, starts: [0, tiles * per_tile[0]], len }
    }

    #[inline]
    pub fn slice(&self, material: Material) -> usize {
        usize::from(material != self.first)
    }

    /// The entry of a tile's first segment.
    #[inline]
    pub fn entry(&self, slice: usize, [own, other]: [usize; 2]) -> usize {
        let tile = own * self.layouts[slice][1].groups.len() + other;
        self.starts[slice] + tile * self.per_tile[slice]
    }

    pub fn checksum(&self, number: usize, entry: &[u8], segment: &[u8]) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for bytes in [&self.first.counts(), &(number as u32).to_le_bytes(), entry, segment] {
            hasher.update(bytes);
        }
        hasher.finalize()
    }
}
