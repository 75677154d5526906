use core::{cmp::Ordering, fmt, str::FromStr};

use crate::{Direction, layout};

/// One of the 32 dark squares, numbered as in every checkers book.
///
/// ```text
///     1   2   3   4      Black starts here
///   5   6   7   8
///     9  10  11  12
///  13  14  15  16
///    17  18  19  20
///  21  22  23  24
///    25  26  27  28
///  29  30  31  32        White starts here
/// ```
///
/// It is parsed from its number, or from its algebraic name as Black sees the board.
///
/// ```
/// use checkers_core::Square;
///
/// let square: Square = "11".parse()?;
/// assert_eq!((square.number(), square.row(), square.column()), (11, 2, 5));
/// assert_eq!("c3".parse(), Ok(square));
/// # Ok::<(), checkers_core::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square {
    bit: u8,
}

/// Why a text or a number is not a [`Square`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSquareError {
    /// The number is not between 1 and 32.
    #[error("there is no square {0}: squares run from 1 to 32")]
    OutOfRange(u32),
    /// The algebraic name, given by file and rank, is that of a light square.
    #[error("{0}{1} is a light square: pieces stand on the dark ones")]
    Light(char, char),
    /// The text is neither a number nor an algebraic name.
    #[error("expected a square, such as 11")]
    Syntax,
}

impl Square {
    /// The square with this number, if it is between 1 and 32.
    #[inline]
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=32 => Some(Self { bit: layout::BIT_OF_INDEX[number as usize - 1] }),
            _ => None,
        }
    }

    /// The square at this [row](Self::row) and [column](Self::column), if it is a dark one.
    pub const fn from_coordinates(row: u8, column: u8) -> Option<Self> {
        if row < 8 && column < 8 && (row + column) % 2 == 1 {
            Self::new(4 * row + column / 2 + 1)
        } else {
            None
        }
    }

    /// Its number, from 1 to 32.
    #[inline]
    pub const fn number(self) -> u8 {
        layout::INDEX_OF_BIT[self.bit() as usize] + 1
    }

    /// Its row, from 0 (squares 1–4) to 7 (squares 29–32).
    #[inline]
    pub const fn row(self) -> u8 {
        layout::row(self.number() - 1)
    }

    /// Its column, from 0 (that of square 5) to 7 (that of square 4).
    #[inline]
    pub const fn column(self) -> u8 {
        layout::column(self.number() - 1)
    }

    /// The next square in this direction, unless the board ends there.
    #[inline]
    pub const fn step(self, direction: Direction) -> Option<Self> {
        if direction.origins() >> self.bit() & 1 == 1 {
            Some(self.step_unchecked(direction))
        } else {
            None
        }
    }

    /// The same square seen from the other side: 1 becomes 32.
    #[inline]
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self { bit: 31 - self.bit }
    }

    /// The next square, for a caller who knows that there is one.
    #[inline]
    pub(crate) const fn step_unchecked(self, direction: Direction) -> Self {
        Self::from_bit(self.bit() + direction.rotation())
    }

    #[inline]
    pub(crate) const fn from_bit(bit: u32) -> Self {
        Self { bit: (bit % 32) as u8 }
    }

    #[inline]
    pub(crate) const fn bit(self) -> u32 {
        self.bit as u32 % 32
    }
}

impl Ord for Square {
    fn cmp(&self, other: &Self) -> Ordering {
        self.number().cmp(&other.number())
    }
}

impl PartialOrd for Square {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// From its number.
impl TryFrom<u8> for Square {
    type Error = ParseSquareError;

    fn try_from(number: u8) -> Result<Self, ParseSquareError> {
        Self::new(number).ok_or(ParseSquareError::OutOfRange(number.into()))
    }
}

/// Its number.
impl From<Square> for u8 {
    #[inline]
    fn from(square: Square) -> Self {
        square.number()
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, ParseSquareError> {
        match *text.trim().as_bytes() {
            [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'] => {
                let file = file.to_ascii_lowercase();
                Self::from_coordinates(rank - b'1', b'h' - file)
                    .ok_or(ParseSquareError::Light(file.into(), rank.into()))
            }
            [b'0'..=b'9', ..] => {
                let number: u32 = text.trim().parse().map_err(|_| ParseSquareError::Syntax)?;
                let square = u8::try_from(number).ok().and_then(Self::new);
                square.ok_or(ParseSquareError::OutOfRange(number))
            }
            _ => Err(ParseSquareError::Syntax),
        }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
