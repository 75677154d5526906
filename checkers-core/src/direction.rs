use crate::{Color, layout};

/// A diagonal, as seen on a diagram with squares 1–4 at the top. Black's men move down.
///
/// ```
/// use checkers_core::{Direction, Square};
///
/// let square = Square::try_from(11)?;
/// assert_eq!(square.step(Direction::DownLeft), Square::new(15));
/// # Ok::<(), checkers_core::ParseSquareError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// As from 11 to 15.
    DownLeft,
    /// As from 11 to 16.
    DownRight,
    /// As from 11 to 7.
    UpLeft,
    /// As from 11 to 8.
    UpRight,
}

impl Direction {
    /// The four diagonals, which a king may take.
    pub const ALL: [Self; 4] = [Self::DownLeft, Self::DownRight, Self::UpLeft, Self::UpRight];

    /// The two diagonals that a man of this side may take.
    #[inline]
    pub const fn forwards(color: Color) -> [Self; 2] {
        match color {
            Color::Black => [Self::DownLeft, Self::DownRight],
            Color::White => [Self::UpRight, Self::UpLeft],
        }
    }

    /// The way back.
    #[inline]
    #[must_use]
    pub const fn opposite(self) -> Self {
        match self {
            Self::DownLeft => Self::UpRight,
            Self::DownRight => Self::UpLeft,
            Self::UpLeft => Self::DownRight,
            Self::UpRight => Self::DownLeft,
        }
    }

    /// How far a step rotates the bits to the left.
    #[inline]
    pub(crate) const fn rotation(self) -> u32 {
        match self {
            Self::DownLeft => 1,
            Self::DownRight => 7,
            Self::UpLeft => 25,
            Self::UpRight => 31,
        }
    }

    /// The bits from which a step stays on the board.
    #[inline]
    pub(crate) const fn origins(self) -> u32 {
        match self {
            Self::DownLeft => const { all_but(7, 0) },
            Self::DownRight => const { all_but(7, 7) },
            Self::UpLeft => const { all_but(0, 0) },
            Self::UpRight => const { all_but(0, 7) },
        }
    }
}

const fn all_but(row: u8, column: u8) -> u32 {
    let mut bits = 0;
    let mut index = 0;
    while index < 32 {
        if layout::row(index) != row && layout::column(index) != column {
            bits |= 1 << layout::BIT_OF_INDEX[index as usize];
        }
        index += 1;
    }
    bits
}
