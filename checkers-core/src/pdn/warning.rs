use alloc::string::String;
use core::fmt;

use super::GameResult;
use crate::Square;

/// Something odd in a game that was read all the same.
///
/// ```
/// let record = checkers_core::pdn::read(b"[FEN \"W:W1:B9\"] *").next().unwrap()?;
/// assert_eq!(
///     record.warnings()[0].to_string(),
///     "line 1: the man on 1 stands on its crowning row, and is read as a king"
/// );
/// # Ok::<(), checkers_core::pdn::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub(super) line: u64,
    pub(super) oddity: Oddity,
}

impl Warning {
    /// The line of the file, from 1.
    pub const fn line(&self) -> u64 {
        self.line
    }

    /// What was odd, and how it was read.
    pub const fn oddity(&self) -> &Oddity {
        &self.oddity
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.oddity)
    }
}

/// The subject of a [`Warning`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Oddity {
    /// A set-up position has a man on its crowning row.
    #[error("the man on {0} stands on its crowning row, and is read as a king")]
    Crowned(Square),
    /// A FEN gives only the side to move.
    #[error("the FEN has no pieces, and is read as an empty board")]
    EmptyBoard,
    /// An English game is tagged as 10×10, as pydraughts' tournaments do.
    #[error("GameType 20 is the 10x10 game, but this is legal English checkers and is read so")]
    TaggedInternational,
    /// Words stand among the moves without braces.
    #[error("{0:?} is not a move, and is kept as a comment")]
    Prose(String),
    /// The tag with this name has two values.
    #[error("the {0} tag has two values: the last counts, and the other is kept as a comment")]
    RepeatedTag(String),
    /// The `Result` tag and the end of the moves disagree, and this result was taken.
    #[error("the Result tag and the end of the moves disagree: the result is read as {0}")]
    TwoResults(GameResult),
    /// The result is `2-0` or `0-2`, which English checkers does not use, and was read as this.
    #[error("the result is read as {0}, with the points of Black, the first player, first")]
    TwoPoints(GameResult),
}
