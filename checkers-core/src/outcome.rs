//! How a game ends.

use core::fmt;

use crate::{Color, Position};

/// The plies with no capture and no man moved that draw a game: forty moves each.
pub const QUIET_PLY_LIMIT: usize = 80;

/// The occurrences of one position, with the same side to move, that draw a game.
pub const REPETITION_LIMIT: usize = 3;

/// Who won, or which draw it is, and why.
///
/// ```
/// use checkers_core::{Color, Position};
///
/// let outcome = "W:W5:BK1".parse::<Position>()?.outcome().unwrap();
/// assert_eq!(outcome.winner(), Some(Color::Black));
/// assert_eq!(outcome.to_string(), "Black wins: White cannot move");
/// # Ok::<(), checkers_core::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Outcome {
    /// This side has won.
    Win(Color, WinReason),
    /// Neither side has won.
    Draw(DrawReason),
}

/// Why a game is won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum WinReason {
    /// The loser has no piece left.
    NoPieces,
    /// All of the loser's pieces are blocked.
    NoMoves,
}

/// Why a game is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum DrawReason {
    /// The position has occurred [`REPETITION_LIMIT`] times.
    Repetition,
    /// [`QUIET_PLY_LIMIT`] plies have passed with no capture and no man moved.
    FortyMoves,
}

impl Outcome {
    /// The side that won, unless it is a draw.
    pub const fn winner(self) -> Option<Color> {
        match self {
            Self::Win(winner, _) => Some(winner),
            Self::Draw(_) => None,
        }
    }
}

impl Position {
    /// The opponent's win, if the side to move has no move. A draw takes history: ask a `Game`.
    pub fn outcome(&self) -> Option<Outcome> {
        let reason = if self.mover.is_empty() { WinReason::NoPieces } else { WinReason::NoMoves };
        (!self.has_move()).then_some(Outcome::Win(!self.turn, reason))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Win(winner, WinReason::NoPieces) => {
                write!(f, "{winner} wins: {} has no pieces left", !winner)
            }
            Self::Win(winner, WinReason::NoMoves) => {
                write!(f, "{winner} wins: {} cannot move", !winner)
            }
            Self::Draw(DrawReason::Repetition) => {
                f.write_str("Draw: the same position has occurred three times")
            }
            Self::Draw(DrawReason::FortyMoves) => {
                f.write_str("Draw: forty moves each with no capture and no man moved")
            }
        }
    }
}
