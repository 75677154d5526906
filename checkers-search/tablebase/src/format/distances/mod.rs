//! An ending's file of distances: format 1.
//!
//! ```text
//! header | where each segment starts, and where the last ends (u64) | segment, CRC-32 | ...
//! ```
//!
//! Each slice has two [`Stream`](stream::Stream)s of segments. A segment's checksum
//! starts from the header's and the segment's number, so a segment out of place fails it too.

mod header;
mod read;
mod runs;
mod stream;
mod write;

pub(crate) use self::{read::DistancesFile, write::write};
