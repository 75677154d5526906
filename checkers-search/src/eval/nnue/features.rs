//! What the network sees: 128 features, each true or false, about a position with Black to move.
//!
//! Four sets of 32 squares hold the mover's men, its kings, the other side's men and its kings.
//! No man stands on its crowning row, so those eight places hold features that a small network finds
//! hard to work out from the squares.

use checkers_core::{Bitboard, Color, Position, Square, unstable};

use crate::tactics::{self, Steps};

/// How many features there are.
pub const INPUTS: usize = 128;
/// The later layers have weights of their own for each of this many phases of the game.
pub const PHASES: usize = 4;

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

/// The features that are true, as bits: the mover's 64, then the other side's.
#[inline(always)]
pub fn features(position: &Position) -> u128 {
    let seen = if position.turn() == Color::Black { *position } else { position.flipped() };
    let seen = unstable::from_parts(unstable::parts(&seen), Color::Black);
    let when = |feature: bool, place| if feature { place } else { Bitboard::EMPTY };
    let ours = FREEDOM[Steps::of(&seen, Color::Black).count_safe().min(3)]
        | when((seen.occupied() & SYSTEM).len() % 2 == 1, HAS_THE_MOVE);
    let theirs = FREEDOM_OF_OTHER[Steps::of(&seen, Color::White).count_safe().min(3)]
        | when(tactics::is_threatened(&seen), IS_THREATENED);
    let pair = |men, kings| u64::from(unstable::word(men)) | u64::from(unstable::word(kings)) << 32;
    u128::from(pair(seen.men(Color::Black) | ours, seen.kings(Color::Black)))
        | u128::from(pair(seen.men(Color::White) | theirs, seen.kings(Color::White))) << 64
}

/// The phase of the game, by the pieces left.
#[inline(always)]
pub fn phase(position: &Position) -> usize {
    match position.occupied().len() {
        ..=6 => 0,
        7..=10 => 1,
        11..=15 => 2,
        _ => 3,
    }
}

/// The features in the order of a weights file: set by set, and by square number within each, so that
/// the file does not depend on the core's inner layout.
pub fn in_file_order() -> impl Iterator<Item = usize> {
    let bits = || (1..=32).filter_map(Square::new).map(unstable::bit);
    (0..INPUTS / 32).flat_map(move |set| bits().map(move |bit| 32 * set + bit))
}
