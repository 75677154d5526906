use core::{fmt, ops::Not};

/// One of the two sides. Black (dark) starts on squares 1–12 and moves first.
///
/// ```
/// use checkers_core::Color;
///
/// assert_eq!(!Color::Black, Color::White);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Color {
    /// The dark pieces.
    Black,
    /// The light pieces.
    White,
}

impl Color {
    /// Both sides, in the order in which they move.
    pub const ALL: [Self; 2] = [Self::Black, Self::White];

    /// The other side; the same as `!color`.
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl Not for Color {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.opponent()
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Black => "Black",
            Self::White => "White",
        })
    }
}
