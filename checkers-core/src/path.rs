use core::fmt;

use crate::{Bitboard, Move, Square};

/// A move's start, and a landing square for each of at most nine captures.
pub(crate) const MOST_SQUARES: usize = 10;

/// How a piece travels: its start, and every square on which it lands.
///
/// Two paths can make the same [`Move`], as when a king goes either way round a ring.
///
/// ```
/// use checkers_core::Position;
///
/// let position: Position = "B:W6,14,22,32:B1".parse()?;
/// let path = position.legal_paths()[0];
/// assert_eq!(path.to_string(), "1x10x17x26");
/// assert_eq!(path.to_move().captured().len(), 3);
/// # Ok::<(), checkers_core::FenError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Path {
    squares: [Square; MOST_SQUARES],
    len: u8,
    captured: Bitboard,
}

impl Path {
    /// How many different [hop indices](Self::hop_indices) there are.
    pub const HOP_INDICES: usize = 128;

    /// The squares in the order visited; at least two.
    #[inline]
    pub fn squares(&self) -> &[Square] {
        &self.squares[..self.len.into()]
    }

    /// What the path changes.
    #[inline]
    pub fn to_move(self) -> Move {
        Move::new(self.squares[0], self.end(), self.captured)
    }

    /// A piece that has not yet left `start`.
    #[inline]
    pub(crate) const fn at(start: Square) -> Self {
        Self { squares: [start; MOST_SQUARES], len: 1, captured: Bitboard::EMPTY }
    }

    #[inline]
    pub(crate) fn extended(mut self, to: Square, captured: Bitboard) -> Self {
        self.squares[usize::from(self.len)] = to;
        self.len += 1;
        self.captured |= captured;
        self
    }

    #[inline]
    fn end(&self) -> Square {
        self.squares[usize::from(self.len) - 1]
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::PdnMove::from(*self).fmt(f)
    }
}

impl fmt::Debug for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
