//! An ending's file of distances: format 1.
//!
//! ```text
//! header | where each segment starts, and where the last ends (u64) | segment, CRC-32 | ...
//! ```
//!
//! Each slice has two [`Stream`]s of segments. A segment's checksum
//! starts from the header's and the segment's number, so a segment out of place fails it too.

mod header;
mod read;
mod runs;
mod write;

pub(in crate::tablebase) use self::{read::DistancesFile, write::write};

use super::header::CHECKSUM_BYTES;
use crate::tablebase::{cell::Cell, material::Ending};

pub(super) const VERSION: u32 = 1;

const OFFSET_BYTES: usize = size_of::<u64>();

/// What a file holds about positions without a capture. One ply of search recovers the rest.
#[derive(Clone, Copy)]
enum Stream {
    /// Win, draw or loss.
    Wdl,
    /// For a loss, half its plies.
    Losses,
}

impl Stream {
    const ALL: [Self; 2] = [Self::Wdl, Self::Losses];

    /// The stream's number for each cell.
    fn numbers(self, cells: &[Cell]) -> Vec<u16> {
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
    fn place(self, slice: usize) -> usize {
        slice * Self::ALL.len() + self as usize
    }
}

fn segments_per_stream(ending: Ending) -> usize {
    ending.first().len().div_ceil(runs::SEGMENT as u64) as usize
}

fn segment_checksum(header_checksum: u32, number: usize, bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let mut hasher = crc32fast::Hasher::new_with_initial(header_checksum ^ number as u32);
    hasher.update(bytes);
    hasher.finalize().to_le_bytes()
}
