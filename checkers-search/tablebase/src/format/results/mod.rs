//! An ending's file of results without distances: formats 2, 3 (the same, with five pieces on a
//! side) and 4 (under the forty-move rule).
//!
//! ```text
//! header | directory | segments, in the order in which they were solved
//! header's body:  the first slice's four counts of pieces (u8) | the file's length (u64)
//!                 | for each slice, its losses, draws and wins (u64) | the code's word lengths (u8)
//!   in format 4:  | the limit in plies (u8) | whether it is whole (u8) | each slice's longest phase (u16)
//! directory:      for each slice, group of the mover's, group of the other's and segment, an entry
//! entry:          where the segment starts | the lengths of its two streams | CRC-32 (all u32)
//! segment:        results | stages
//! ```
//!
//! [`layout`](crate::layout) defines the groups. A tile is written row by row, with a row
//! for each placement of the side that is not to move, padded to whole words, and is cut into segments of
//! 65,536 positions. Every tile has as many entries as the largest needs.
//!
//! A segment's checksum starts from its slice and its entry's number, and covers the rest of the
//! entry too. Both streams are coded by [`codec`], and hold only positions in which neither side
//! could capture, and a few more that the builder reads back.
//!
//! A loss's *stage* says roughly how many kings' steps the loser can make before a capture or a
//! man's move: see [`last_round`]. An empty stream has stage 0 throughout.
//!
//! Format 4 has the results with the count of quiet plies at zero. Unless it is whole, it is an
//! *overlay*: a segment with no bytes is as in the ending's file of format 2 or 3.

mod codec;
mod directory;
mod header;
mod read;
mod sheet;
mod write;

pub(crate) use self::{
    codec::Encoder,
    directory::last_round,
    header::Rule,
    read::ResultsFile,
    sheet::{Part, Sheet},
    write::Writer,
};
