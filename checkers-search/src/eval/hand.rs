//! The evaluation of the lower levels, in a player's terms. A man is worth 100.
//!
//! Squares are named for Black; White's are the same from the other side.

use checkers_core::{Bitboard, Color, Direction, Position};
use fearless_simd::{Level, dispatch};

use super::{
    Evaluator,
    hunt::{self, count},
};
use crate::{Score, tactics::Steps};

const MAN: i32 = 100;
const KING: i32 = 130;
/// For each piece of a lead, and each piece that has left the board.
const LEAD_PER_PIECE_GONE: i32 = 5;
/// For each piece of a lead, shared among the pieces left, so that the last trades matter most.
const LEAD_SHARED: i32 = 600;

const BACK_ROW: Bitboard = Bitboard::from_numbers(&[1, 2, 3]);
const BACK_ROW_GUARD: i32 = 6;
/// The two men that keep the enemy from crowning without help.
const BRIDGE: Bitboard = Bitboard::from_numbers(&[1, 3]);
const BRIDGE_HELD: i32 = 8;
const CENTRE: Bitboard = Bitboard::from_numbers(&[10, 11, 14, 15, 18, 19]);
const MAN_IN_CENTRE: i32 = 3;
/// Where one enemy man in its double corner holds a man for good.
const DOG_HOLE: Bitboard = Bitboard::from_numbers(&[28]);
const MAN_IN_DOG_HOLE: i32 = -8;
const MIDDLE: Bitboard = Bitboard::from_numbers(&[10, 11, 14, 15, 18, 19, 22, 23]);
const KING_IN_MIDDLE: i32 = 6;
const EDGE: Bitboard = Bitboard::from_numbers(&[1, 2, 3, 4, 5, 12, 13, 20, 21, 28, 29, 30, 31, 32]);
const KING_ON_EDGE: i32 = -5;
const LAST_TWO_STEPS: Bitboard = Bitboard::from_numbers(&[21, 22, 23, 24, 25, 26, 27, 28]);
const RUNAWAY: i32 = 16;
/// By how many moves a side has that do not give a piece away.
const FREEDOM: [i32; 9] = [-30, -14, -7, -2, 1, 4, 6, 8, 10];
/// The rows whose number has bit 0, 1 or 2 set: together they count how far the men have come.
const ROW_BITS: [Bitboard; 3] = [
    Bitboard::from_bits(0xf0f0_f0f0),
    Bitboard::from_bits(0xff00_ff00),
    Bitboard::from_bits(0xffff_0000),
];

/// The hand-written evaluation.
#[derive(Clone, Copy, Debug)]
pub struct HandWritten(Level);

impl Default for HandWritten {
    fn default() -> Self {
        Self(Level::new())
    }
}

impl Evaluator for HandWritten {
    #[inline]
    fn evaluate(&mut self, position: &Position) -> Score {
        // Chosen at run time for the processor's population count, which most terms use.
        let for_black = dispatch!(self.0, _ => for_black(position));
        Score::estimate(if position.turn() == Color::Black { for_black } else { -for_black })
    }
}

#[inline(always)]
fn for_black(position: &Position) -> i32 {
    Side::<true>(position).worth() - Side::<false>(position).worth()
}

/// One side's view of the position.
struct Side<'a, const BLACK: bool>(&'a Position);

impl<const BLACK: bool> Side<'_, BLACK> {
    const US: Color = if BLACK { Color::Black } else { Color::White };

    #[inline(always)]
    fn worth(&self) -> i32 {
        self.material()
            + self.trading()
            + self.back_row()
            + self.placement()
            + self.tempo()
            + self.runaways()
            + self.freedom()
            + hunt::progress(self.0, Self::US)
    }

    #[inline(always)]
    fn material(&self) -> i32 {
        MAN * count(self.0.men(Self::US)) + KING * count(self.0.kings(Self::US))
    }

    /// A lead grows as the board empties, so the side ahead trades and the side behind does not.
    #[inline(always)]
    fn trading(&self) -> i32 {
        let lead = count(self.0.pieces(Self::US)) - count(self.0.pieces(!Self::US));
        let left = count(self.0.occupied());
        if lead <= 0 {
            return 0;
        }
        lead * (LEAD_PER_PIECE_GONE * (24 - left) + LEAD_SHARED / left - LEAD_SHARED / 24)
    }

    /// The back row is worth keeping while the enemy has men to crown.
    #[inline(always)]
    fn back_row(&self) -> i32 {
        let bridge = if self.men_on(BRIDGE) == 2 { BRIDGE_HELD } else { 0 };
        let enemy_men = count(self.0.men(!Self::US)).min(4);
        (BACK_ROW_GUARD * self.men_on(BACK_ROW) + bridge) * enemy_men / 4
    }

    #[inline(always)]
    fn placement(&self) -> i32 {
        let kings = self.0.kings(Self::US);
        MAN_IN_CENTRE * self.men_on(CENTRE)
            + MAN_IN_DOG_HOLE * self.men_on(DOG_HOLE)
            + KING_IN_MIDDLE * count(kings & MIDDLE)
            + KING_ON_EDGE * count(kings & EDGE)
    }

    /// On a full board, men that have run ahead run out of moves. On an empty one, they crown.
    #[inline(always)]
    fn tempo(&self) -> i32 {
        let [ones, twos, fours] = ROW_BITS;
        let rows_advanced = self.men_on(ones) + 2 * self.men_on(twos) + 4 * self.men_on(fours);
        rows_advanced * (16 - count(self.0.occupied())) / 5
    }

    /// Men near the far row with no enemy in front of them are all but kings.
    #[inline(always)]
    fn runaways(&self) -> i32 {
        let [left, right] = Direction::forwards(!Self::US);
        let behind = |squares: Bitboard| squares.step(left) | squares.step(right);
        let open = !self.0.occupied() & !behind(self.0.pieces(!Self::US));
        let one_step = behind(!self.0.occupied() & Bitboard::crowning_row(Self::US));
        let free = (one_step | behind(one_step & open)) & Self::ours(LAST_TWO_STEPS);
        RUNAWAY * count(self.0.men(Self::US) & free)
    }

    #[inline(always)]
    fn freedom(&self) -> i32 {
        FREEDOM[Steps::of(self.0, Self::US).count_safe().min(FREEDOM.len() - 1)]
    }

    #[inline(always)]
    fn men_on(&self, squares: Bitboard) -> i32 {
        count(self.0.men(Self::US) & Self::ours(squares))
    }

    #[inline(always)]
    fn ours(named_for_black: Bitboard) -> Bitboard {
        if BLACK { named_for_black } else { named_for_black.flipped() }
    }
}
