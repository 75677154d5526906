//! A whole position and the number of paths to it, as one number to sort by.
//!
//! ```text
//! the waiting side's pieces (32 bits) | the mover's (32) | kings (32) | place (3) | digit (29)
//! ```
//!
//! Nearly every number of paths is one digit. A longer one takes an entry for each of its places.

use super::PerftError;
use crate::{Bitboard, Color, Position};

const DIGIT_BITS: u32 = 29;
pub(super) const MAX_DIGIT: u32 = (1 << DIGIT_BITS) - 1;
/// Places are this many bits apart, which leaves a digit room to have others added to it.
pub(super) const PLACE_BITS: u32 = 26;
pub(super) const PLACES: u32 = u128::BITS.div_ceil(PLACE_BITS);

/// Bytes, so that a map of memory holds entries with no cast.
pub(super) type Entry = [u8; 16];

#[inline]
pub(super) fn new(position: Position, place: u32, digit: u32) -> Entry {
    let words = [position.other.0, position.mover.0, position.kings.0, place << DIGIT_BITS | digit];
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
pub(super) fn position(entry: &Entry, turn: Color) -> Position {
    let set = |word: u32| Bitboard((number(entry) >> (word * u32::BITS)) as u32);
    Position { other: set(3), mover: set(2), kings: set(1), turn }
}

/// The paths that these entries stand for together.
#[inline]
pub(super) fn paths(entries: &[Entry]) -> Result<u128, PerftError> {
    entries.iter().try_fold(0, |sum, entry| {
        let word = number(entry) as u32;
        add(sum, at_place((word & MAX_DIGIT).into(), word >> DIGIT_BITS)?)
    })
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
