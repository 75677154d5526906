use crate::Color;

/// What a piece may do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Role {
    /// Moves and captures forwards only.
    Man,
    /// A crowned man: moves and captures both ways, one square at a time.
    King,
}

/// A man or a king of either side.
///
/// ```
/// use checkers_core::{Color, Piece, Role};
///
/// let piece = Piece::new(Color::White, Role::King);
/// assert_eq!((piece.color(), piece.role()), (Color::White, Role::King));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Piece {
    color: Color,
    role: Role,
}

impl Piece {
    /// The piece of this side and role.
    #[inline]
    pub const fn new(color: Color, role: Role) -> Self {
        Self { color, role }
    }

    /// Whose piece it is.
    #[inline]
    pub const fn color(self) -> Color {
        self.color
    }

    /// Whether it is a man or a king.
    #[inline]
    pub const fn role(self) -> Role {
        self.role
    }
}
