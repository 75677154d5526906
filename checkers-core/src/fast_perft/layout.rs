//! Which bit of a lane stands for which square. Few vector instruction sets can rotate, so this is
//! not the layout of a [`Bitboard`].
//!
//! A byte is a diagonal that runs down-left and wraps round the side, and a bit of it is a row. A
//! step is then a shift by one, and down-right or up-left a rotation of whole bytes as well.

use crate::layout::{INDEX_OF_BIT, Permutation, column, row};
use crate::{Bitboard, Color, Direction, Position};

/// The mover's pieces, the other side's, and the kings.
pub(super) type Words = [u32; 3];

/// For each bit of a bitboard, its bit in a lane; and the way back.
const PLACES: [[u8; 32]; 2] = {
    let mut places = [[0; 32]; 2];
    let mut bit = 0;
    while bit < 32 {
        let (row, column) = (row(INDEX_OF_BIT[bit]), column(INDEX_OF_BIT[bit]));
        let place = 8 * ((row + column) / 2 % 4) + row;
        (places[0][bit], places[1][place as usize]) = (place, bit as u8);
        bit += 1;
    }
    places
};

static TO_LANE: Permutation = Permutation::new(&PLACES[0]);
static FROM_LANE: Permutation = Permutation::new(&PLACES[1]);

pub(super) const ORIGINS: [u32; 4] = {
    let [a, b, c, d] = Direction::ALL;
    [word(a.origins()), word(b.origins()), word(c.origins()), word(d.origins())]
};

const fn word(bits: u32) -> u32 {
    TO_LANE.apply(bits)
}

#[inline]
pub(super) const fn crowning_row(color: Color) -> u32 {
    match color {
        Color::Black => 0x8080_8080,
        Color::White => 0x0101_0101,
    }
}

#[inline]
pub(super) fn words(position: Position) -> Words {
    [position.mover, position.other, position.kings].map(|set| word(set.0))
}

#[inline]
pub(super) fn position(words: Words, turn: Color) -> Position {
    let [mover, other, kings] = words.map(|word| Bitboard(FROM_LANE.apply(word)));
    Position { mover, other, kings, turn }
}
