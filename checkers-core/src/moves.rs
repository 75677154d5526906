use core::{cmp::Ordering, fmt};

use crate::{Bitboard, Square};

/// What a move changes: where the piece starts and ends, and what it captures.
///
/// How the piece travels is a [`Path`](crate::Path). A king can end where it began, and two
/// captures can share both ends, so a move is written through its position, with
/// [`Position::notation`](crate::Position::notation).
///
/// Moves are ordered by `from`, then `to`, then the [bits](Bitboard::to_bits) of `captured`.
///
/// ```
/// use checkers_core::Position;
///
/// let first = Position::START.legal_moves().into_iter().min().unwrap();
/// assert_eq!((first.from().number(), first.to().number()), (9, 13));
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    captured: Bitboard,
    from: Square,
    to: Square,
}

const _: () = assert!(size_of::<Move>() == 8);

impl Move {
    /// The move with these effects, which a position may yet refuse to play.
    #[inline]
    pub const fn new(from: Square, to: Square, captured: Bitboard) -> Self {
        Self { captured, from, to }
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where the piece ends.
    #[inline]
    pub const fn to(self) -> Square {
        self.to
    }

    /// The squares of the pieces that it takes.
    #[inline]
    pub const fn captured(self) -> Bitboard {
        self.captured
    }

    /// Whether it takes a piece.
    #[inline]
    pub const fn is_capture(self) -> bool {
        !self.captured.is_empty()
    }

    /// The same move in the [flipped](crate::Position::flipped) position.
    #[inline]
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self::new(self.from.flipped(), self.to.flipped(), self.captured.flipped())
    }
}

impl Ord for Move {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |m: &Self| (m.from, m.to, m.captured.to_bits());
        rank(self).cmp(&rank(other))
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_capture() {
            write!(f, "{}x{} taking {:?}", self.from, self.to, self.captured)
        } else {
            write!(f, "{}-{}", self.from, self.to)
        }
    }
}
