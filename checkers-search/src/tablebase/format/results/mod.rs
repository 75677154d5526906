//! An ending's file of results without distances: format 2.
//!
//! ```text
//! header | directory | segments, in the order in which they were solved
//! header's body:  the first slice's four counts of pieces (u8) | the file's length (u64)
//!                 | for each slice, its losses, draws and wins (u64) | the code's word lengths (u8)
//! directory:      for each slice, group of the mover's, group of the other's and segment, an entry
//! entry:          where the segment starts | the lengths of its two streams | CRC-32 (all u32)
//! segment:        results | stages
//! ```
//!
//! [`layout`](crate::tablebase::layout) defines the groups. A tile is written row by row, with a row
//! for each placement of the side that is not to move, padded to whole words, and is cut into segments of
//! [`SEGMENT`] positions. Every tile has as many entries as the largest needs.
//!
//! A segment's checksum starts from its slice and its entry's number, and covers the rest of the
//! entry too. Both streams are coded by [`codec`], and hold only positions in which neither side
//! could capture, and a few more that the builder reads back.
//!
//! A loss's *stage* says roughly how many kings' steps the loser can make before a capture or a
//! man's move: see [`last_round`]. An empty stream has stage 0 throughout.

mod codec;
mod read;
mod sheet;
mod write;

pub(in crate::tablebase) use self::{
    codec::Encoder,
    read::ResultsFile,
    sheet::{Part, Sheet},
    write::Writer,
};
use crate::tablebase::{
    layout::Layout,
    material::{Ending, Material},
};

pub(super) const VERSION: u32 = 2;

const SEGMENT: usize = 1 << 16;
const SEGMENT_WORDS: usize = SEGMENT / 64;
const ENTRY_BYTES: usize = 16;

/// The most kings' steps that a loser in this stage can make before a capture or a man's move.
pub(in crate::tablebase) const fn last_round(stage: usize) -> usize {
    3 + 3 * stage
}

/// Which entry belongs to which segment.
#[derive(Clone, Copy)]
struct Directory {
    first: Material,
    /// For each slice.
    layouts: [[&'static Layout; 2]; 2],
    per_tile: [usize; 2],
    starts: [usize; 2],
    len: usize,
}

impl Directory {
    fn new(ending: Ending) -> Self {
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
    fn slice(&self, material: Material) -> usize {
        usize::from(material != self.first)
    }

    /// The entry of a tile's first segment.
    #[inline]
    fn entry(&self, slice: usize, [own, other]: [usize; 2]) -> usize {
        let tile = own * self.layouts[slice][1].groups.len() + other;
        self.starts[slice] + tile * self.per_tile[slice]
    }

    fn checksum(&self, number: usize, entry: &[u8], segment: &[u8]) -> u32 {
        let mut hasher = crc32fast::Hasher::new();
        for bytes in [&self.first.counts(), &(number as u32).to_le_bytes(), entry, segment] {
            hasher.update(bytes);
        }
        hasher.finalize()
    }
}
