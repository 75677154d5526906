//! How a book's file begins. Every version keeps the first two fields.
//!
//! ```text
//! MAGIC | version (u32) | positions (u32)
//! ```

pub(super) const MAGIC: &[u8; 16] = b"checkers book \r\n";
const VERSION_AT: usize = MAGIC.len();
const POSITIONS_AT: usize = VERSION_AT + 4;
pub(super) const LEN: usize = POSITIONS_AT + 4;

pub(super) fn number_at(file: &[u8], at: usize) -> Option<u32> {
    file.get(at..)?.first_chunk().copied().map(u32::from_le_bytes)
}

pub(super) fn write(version: u32, positions: usize) -> Vec<u8> {
    [&MAGIC[..], &version.to_le_bytes(), &(positions as u32).to_le_bytes()].concat()
}

pub(super) fn version(file: &[u8]) -> Option<u32> {
    number_at(file, VERSION_AT)
}

pub(super) fn positions(file: &[u8]) -> usize {
    number_at(file, POSITIONS_AT).unwrap_or(0) as usize
}
