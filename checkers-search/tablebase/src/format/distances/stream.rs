//! The two sequences that a slice is stored as, and their segments.

use super::runs;
use crate::{cell::Cell, format::header::CHECKSUM_BYTES, material::Ending};

pub(super) const OFFSET_BYTES: usize = size_of::<u64>();

/// What a file holds about positions without a capture. One ply of search recovers the rest.
#[derive(Clone, Copy)]
pub(super) enum Stream {
    /// Win, draw or loss.
    Wdl,
    /// For a loss, half its plies.
    Losses,
}

impl Stream {
    pub const ALL: [Self; 2] = [Self::Wdl, Self::Losses];

    /// The stream's number for each cell.
    pub fn numbers(self, cells: &[Cell]) -> Vec<u16> {
        let cells = cells.iter().copied();
        let number = |wanted: bool, number: u16| if wanted { number } else { runs::GAP };
        match self {
            Self::Wdl => cells.map(|cell| number(!cell.is_settled(), cell.wdl() as u16)).collect(),
            Self::Losses => {
                let is_wanted = |cell: Cell| !cell.is_settled() & cell.is_loss();
                cells.map(|cell| number(is_wanted(cell), cell.plies() / 2)).collect()
            }
        }
    }

    /// The stream's place among those of a file, given its slice's.
    pub fn place(self, slice: usize) -> usize {
        slice * Self::ALL.len() + self as usize
    }
}

pub(super) fn segments_per_stream(ending: Ending) -> usize {
    ending.first().len().div_ceil(runs::SEGMENT as u64) as usize
}

pub(super) fn segment_checksum(
    header_checksum: u32,
    number: usize,
    bytes: &[u8],
) -> [u8; CHECKSUM_BYTES] {
    let mut hasher = crc32fast::Hasher::new_with_initial(header_checksum ^ number as u32);
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}
