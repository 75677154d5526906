use crate::{Bitboard, Color, Move};

/// A valid arrangement of pieces and the side to move.
///
/// It is read and written as FEN. It has no history: the draw rules belong to `Game`.
///
/// ```
/// use checkers_core::Position;
///
/// let position: Position = "B:W18,K29:B14,K1".parse()?;
/// let [capture] = position.legal_moves()[..] else { panic!("the capture is compulsory") };
/// assert_eq!(position.play(capture)?.to_string(), "W:WK29:BK1,23");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) mover: Bitboard,
    pub(crate) other: Bitboard,
    pub(crate) kings: Bitboard,
    pub(crate) turn: Color,
}

const _: () = assert!(size_of::<Position>() == 16);

impl Position {
    /// The position from which a game begins.
    pub const START: Self = Self {
        mover: Bitboard::from_bits(0x0000_0fff),
        other: Bitboard::from_bits(0xfff0_0000),
        kings: Bitboard::EMPTY,
        turn: Color::Black,
    };

    /// The side to move.
    #[inline]
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The squares of this side's men and kings.
    #[inline]
    pub fn pieces(&self, color: Color) -> Bitboard {
        if color == self.turn { self.mover } else { self.other }
    }

    /// The squares of this side's men.
    #[inline]
    pub fn men(&self, color: Color) -> Bitboard {
        self.pieces(color) & !self.kings
    }

    /// The squares of this side's kings.
    #[inline]
    pub fn kings(&self, color: Color) -> Bitboard {
        self.pieces(color) & self.kings
    }

    /// The squares that hold a piece.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.mover | self.other
    }

    /// The other side's view: the board turned round, and the colours and the turn swapped.
    ///
    /// ```
    /// use checkers_core::Position;
    ///
    /// let position: Position = "W:WK1:B5".parse()?;
    /// assert_eq!(position.flipped().to_string(), "B:W28:BK32");
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    #[inline]
    #[must_use]
    pub const fn flipped(&self) -> Self {
        Self {
            mover: self.mover.flipped(),
            other: self.other.flipped(),
            kings: self.kings.flipped(),
            turn: self.turn.opponent(),
        }
    }

    /// A well-mixed 64-bit hash, for transposition tables.
    ///
    /// It is the same on every machine, but may change between releases.
    #[inline]
    pub const fn key(&self) -> u64 {
        let pieces = (self.mover.0 as u64) << 32 | self.other.0 as u64;
        let rest = (self.turn as u64) << 32 | self.kings.0 as u64;
        let first = (pieces ^ pieces >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let second = rest.wrapping_add(1).wrapping_mul(0xd6e8_feb8_6659_fd93);
        let mixed = (first ^ first >> 32 ^ second).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        mixed ^ mixed >> 31
    }

    /// Whether this move is a king's step. Only such moves can lead to a draw by rule.
    #[inline]
    pub fn is_reversible(&self, m: Move) -> bool {
        !m.is_capture() && self.kings.contains(m.from())
    }

    /// The position after a move that is known to be legal here.
    ///
    /// Any other move gives a meaningless position, and fails an assertion in debug builds.
    #[inline]
    #[must_use]
    pub fn play_unchecked(&self, m: Move) -> Self {
        debug_assert!(self.is_legal(m), "{m:?} is not legal in {self}");
        self.after(m)
    }

    #[inline]
    pub(crate) fn after(&self, m: Move) -> Self {
        let (from, to) = (m.from().alone(), m.to().alone());
        let lands_as_king =
            if self.kings.contains(m.from()) { to } else { to & Bitboard::crowning_row(self.turn) };
        Self {
            mover: self.other & !m.captured(),
            other: self.mover & !from | to,
            kings: self.kings & !(from | m.captured()) | lands_as_king,
            turn: !self.turn,
        }
    }
}

impl Default for Position {
    fn default() -> Self {
        Self::START
    }
}
