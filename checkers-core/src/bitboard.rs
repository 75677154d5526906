use core::{fmt, iter::FusedIterator, ops};

use crate::{Color, Direction, Square, layout};

/// A set of squares.
///
/// ```
/// use checkers_core::{Bitboard, Color, Position};
///
/// const CENTRE: Bitboard = Bitboard::from_numbers(&[10, 11, 14, 15, 18, 19, 22, 23]);
/// let central = Position::START.pieces(Color::Black) & CENTRE;
/// assert_eq!(central.len(), 2);
/// assert!(central.iter().map(|square| square.number()).eq([10, 11]));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub(crate) u32);

impl Bitboard {
    /// No square.
    pub const EMPTY: Self = Self(0);
    /// All 32 squares.
    pub const ALL: Self = Self(!0);

    /// The set in which bit n−1 stands for square n.
    #[inline]
    pub const fn from_bits(bits: u32) -> Self {
        Self(layout::FROM_INDICES.apply(bits))
    }

    /// The set as a mask in which bit n−1 stands for square n.
    #[inline]
    pub const fn to_bits(self) -> u32 {
        layout::TO_INDICES.apply(self.0)
    }

    /// The squares with these numbers, for constants. Numbers that name no square add nothing.
    pub const fn from_numbers(mut numbers: &[u8]) -> Self {
        let mut bits = 0;
        while let [number, rest @ ..] = numbers {
            if let Some(square) = Square::new(*number) {
                bits |= square.alone().0;
            }
            numbers = rest;
        }
        Self(bits)
    }

    /// The row on which this side's men are crowned.
    #[inline]
    pub const fn crowning_row(color: Color) -> Self {
        match color {
            Color::Black => const { Self::from_numbers(&[29, 30, 31, 32]) },
            Color::White => const { Self::from_numbers(&[1, 2, 3, 4]) },
        }
    }

    /// How many squares it holds.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether it holds no square.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it holds this square.
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.alone().0 != 0
    }

    /// Every square moved one step. Those that would leave the board are dropped.
    #[inline]
    #[must_use]
    pub const fn step(self, direction: Direction) -> Self {
        Self((self.0 & direction.origins()).rotate_left(direction.rotation()))
    }

    /// The same set seen from the other side: square 1 becomes 32.
    #[inline]
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self(self.0.reverse_bits())
    }

    /// Its squares, ascending.
    #[inline]
    pub const fn iter(self) -> Squares {
        Squares(self.to_bits())
    }

    /// Its squares in the order of the inner layout, which is quicker.
    #[inline]
    pub(crate) fn scan(mut self) -> impl Iterator<Item = Square> {
        core::iter::from_fn(move || take_lowest(&mut self.0).map(Square::from_bit))
    }
}

#[inline]
fn take_lowest(bits: &mut u32) -> Option<u32> {
    let lowest = (*bits != 0).then(|| bits.trailing_zeros())?;
    *bits &= *bits - 1;
    Some(lowest)
}

/// The squares of a [`Bitboard`], ascending.
#[derive(Clone, Debug)]
pub struct Squares(u32);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        Square::new(take_lowest(&mut self.0)? as u8 + 1)
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.count_ones() as usize;
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}
impl FusedIterator for Squares {}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl From<Square> for Bitboard {
    #[inline]
    fn from(square: Square) -> Self {
        square.alone()
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.alone())
    }
}

impl Extend<Square> for Bitboard {
    fn extend<I: IntoIterator<Item = Square>>(&mut self, squares: I) {
        *self |= Self::from_iter(squares);
    }
}

impl ops::Not for Bitboard {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! set_operator {
    ($Op:ident::$op:ident, $OpAssign:ident::$op_assign:ident) => {
        impl ops::$Op for Bitboard {
            type Output = Self;

            #[inline]
            fn $op(self, other: Self) -> Self {
                Self(ops::$Op::$op(self.0, other.0))
            }
        }

        impl ops::$OpAssign for Bitboard {
            #[inline]
            fn $op_assign(&mut self, other: Self) {
                ops::$OpAssign::$op_assign(&mut self.0, other.0);
            }
        }
    };
}

set_operator!(BitAnd::bitand, BitAndAssign::bitand_assign);
set_operator!(BitOr::bitor, BitOrAssign::bitor_assign);
set_operator!(BitXor::bitxor, BitXorAssign::bitxor_assign);

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

macro_rules! format_as_mask {
    ($($Format:ident),*) => {$(
        /// As the mask of [`to_bits`](Bitboard::to_bits).
        impl fmt::$Format for Bitboard {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::$Format::fmt(&self.to_bits(), f)
            }
        }
    )*};
}

format_as_mask!(Binary, Octal, LowerHex, UpperHex);

impl Square {
    #[inline]
    pub(crate) const fn alone(self) -> Bitboard {
        Bitboard(1 << self.bit())
    }
}
