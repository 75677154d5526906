//! The inner layout and helpers, for this project's other crates. Any release may change them.

#[cfg(feature = "alloc")]
pub use crate::excerpt::excerpt;
#[cfg(feature = "std")]
pub use crate::threads::{Reserve, cores, map_in_order, room_for};
use crate::{Bitboard, Color, Direction, Position, Square};

/// A set's word, in the inner layout.
#[inline]
pub const fn word(set: Bitboard) -> u32 {
    set.0
}

/// The set with this word.
#[inline]
pub const fn bitboard(word: u32) -> Bitboard {
    Bitboard(word)
}

/// A square's bit in the inner layout, below 32.
#[inline]
pub const fn bit(square: Square) -> usize {
    square.bit() as usize
}

/// The square with this bit, taken modulo 32.
#[inline]
pub const fn square(bit: u32) -> Square {
    Square::from_bit(bit)
}

/// A set's squares in the order of their bits.
#[inline]
pub fn scan(set: Bitboard) -> impl Iterator<Item = Square> {
    set.scan()
}

/// How far a step in this direction rotates a word to the left.
#[inline]
pub const fn rotation(direction: Direction) -> u32 {
    direction.rotation()
}

/// The mover's pieces, the other side's, and the kings of both.
#[inline]
pub const fn parts(position: &Position) -> [Bitboard; 3] {
    [position.mover, position.other, position.kings]
}

/// The position with these [`parts`], which the caller knows to be valid.
#[inline]
pub const fn from_parts([mover, other, kings]: [Bitboard; 3], turn: Color) -> Position {
    Position { mover, other, kings, turn }
}

/// The same pieces with the other side to move, which shows what it threatens.
#[inline]
pub const fn passed(position: &Position) -> Position {
    from_parts([position.other, position.mover, position.kings], position.turn.opponent())
}
