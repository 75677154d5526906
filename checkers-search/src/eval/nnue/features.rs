//! What the network sees: 192 features, each true or false, about a position with Black to move.
//!
//! Four sets of 32 squares hold the mover's men, its kings, the other side's men and its kings.
//! No man stands on its crowning row, so those eight places hold features that a small network finds
//! hard to work out from the squares. Two more sets hold each side's pieces that have no safe step.

use checkers_core::{Bitboard, Color, Position, Square, unstable};

use crate::tactics::{self, Steps};

/// How many features there are.
pub const INPUTS: usize = 192;
/// No more are true of a position: two for each piece, and eight others.
pub const MOST_TRUE: usize = 56;

/// The columns that start on Black's back row. With an odd number of pieces on them, Black has
/// "the move", the opposition that decides many endings.
const SYSTEM: Bitboard = Bitboard::from_bits(0x0f0f_0f0f);
/// For none, one, two, and three or more safe steps.
const FREEDOM: [Bitboard; 4] = [
    Bitboard::from_numbers(&[29, 30, 31]),
    Bitboard::from_numbers(&[29, 30]),
    Bitboard::from_numbers(&[29]),
    Bitboard::EMPTY,
];
const FREEDOM_OF_OTHER: [Bitboard; 4] =
    [FREEDOM[0].flipped(), FREEDOM[1].flipped(), FREEDOM[2].flipped(), FREEDOM[3].flipped()];
const HAS_THE_MOVE: Bitboard = Bitboard::from_numbers(&[32]);
const IS_THREATENED: Bitboard = Bitboard::from_numbers(&[1]);

/// The two sets of kings, among the features.
#[cfg(feature = "unstable")]
pub const KINGS: [std::ops::Range<usize>; 2] = [32..64, 96..128];

/// The features that are true, as bits: the four sets of pieces, and then the two of stuck ones.
pub type Features = [u128; 2];

/// A position's features.
#[inline(always)]
pub fn features(position: &Position) -> Features {
    let seen = if position.turn() == Color::Black { *position } else { position.flipped() };
    let seen = unstable::from_parts(unstable::parts(&seen), Color::Black);
    let (our_steps, their_steps) = (Steps::of(&seen, Color::Black), Steps::of(&seen, Color::White));
    let when = |feature: bool, place| if feature { place } else { Bitboard::EMPTY };
    let ours = FREEDOM[our_steps.count_safe().min(3)]
        | when((seen.occupied() & SYSTEM).len() % 2 == 1, HAS_THE_MOVE);
    let theirs = FREEDOM_OF_OTHER[their_steps.count_safe().min(3)]
        | when(tactics::is_threatened(&seen), IS_THREATENED);
    let pair = |low, high| u128::from(unstable::word(low)) | u128::from(unstable::word(high)) << 32;
    [
        pair(seen.men(Color::Black) | ours, seen.kings(Color::Black))
            | pair(seen.men(Color::White) | theirs, seen.kings(Color::White)) << 64,
        pair(
            seen.pieces(Color::Black) & !our_steps.safe_movers(),
            seen.pieces(Color::White) & !their_steps.safe_movers(),
        ),
    ]
}

/// The features in the order of a weights file: set by set, and by square number within each, so that
/// the file does not depend on the core's inner layout.
pub fn in_file_order() -> impl Iterator<Item = usize> {
    let bits = || (1..=32).filter_map(Square::new).map(unstable::bit);
    (0..INPUTS / 32).flat_map(move |set| bits().map(move |bit| 32 * set + bit))
}
