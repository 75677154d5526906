//! A whole position and the number of paths to it from one root, as one number to sort by.
//!
//! ```text
//! the waiting side's pieces (32 bits) | the mover's (32) | kings (32) | root (4) | place (3) | digit (25)
//! ```
//!
//! Nearly every number of paths is one digit. A longer one takes an entry for each of its places.

use super::PerftError;
use crate::fast_perft::layout::Words;

/// How many roots can share a table.
pub(super) const ROOTS: usize = 16;
const ROOT_SHIFT: u32 = 28;
const DIGIT_BITS: u32 = 25;
pub(super) const MAX_DIGIT: u32 = (1 << DIGIT_BITS) - 1;
/// Places are this many bits apart, which leaves a digit room to have others added to it.
pub(super) const PLACE_BITS: u32 = 22;
pub(super) const PLACES: u32 = u128::BITS.div_ceil(PLACE_BITS);

/// Bytes, so that a map of memory holds entries with no cast.
pub(super) type Entry = [u8; 16];

#[inline]
pub(super) fn new([mover, other, kings]: Words, root: usize, place: u32, digit: u32) -> Entry {
    let words = [other, mover, kings, (root as u32) << ROOT_SHIFT | place << DIGIT_BITS | digit];
    words.into_iter().fold(0, |number, word| number << u32::BITS | u128::from(word)).to_ne_bytes()
}

#[inline]
pub(super) fn number(entry: &Entry) -> u128 {
    u128::from_ne_bytes(*entry)
}

#[inline]
pub(super) fn is_same_position(a: &Entry, b: &Entry) -> bool {
    number(a) >> u32::BITS == number(b) >> u32::BITS
}

#[inline]
pub(super) fn position(entry: &Entry) -> Words {
    [2, 3, 1].map(|word| (number(entry) >> (word * u32::BITS)) as u32)
}

#[inline]
pub(super) fn root(entry: &Entry) -> usize {
    (number(entry) as u32 >> ROOT_SHIFT) as usize
}

/// The place, and the digit.
#[inline]
pub(super) fn digit(entry: &Entry) -> (u32, u32) {
    let word = number(entry) as u32 % (1 << ROOT_SHIFT);
    (word >> DIGIT_BITS, word & MAX_DIGIT)
}

/// The paths that these entries stand for together.
#[inline]
pub(super) fn paths(entries: &[Entry]) -> Result<u128, PerftError> {
    let mut digits = entries.iter().map(digit);
    digits.try_fold(0, |sum, (place, digit)| add(sum, at_place(digit.into(), place)?))
}

/// What a value is worth at this place.
#[inline]
pub(super) fn at_place(value: u128, place: u32) -> Result<u128, PerftError> {
    if place == 0 {
        return Ok(value);
    }
    value.checked_mul(1 << (place * PLACE_BITS)).ok_or(PerftError::Overflow)
}

#[inline]
pub(super) fn add(a: u128, b: u128) -> Result<u128, PerftError> {
    a.checked_add(b).ok_or(PerftError::Overflow)
}
