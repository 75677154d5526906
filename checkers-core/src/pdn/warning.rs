use alloc::{format, string::String};
use core::fmt;

use super::GameResult;
use crate::{Color, Square};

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
    /// What could be a move, a result, a position or a tag stands in a title or a sentence.
    #[error("{part:?} is kept as text{}", if part == text { String::new() } else { format!(", in {text:?}") })]
    #[non_exhaustive]
    Unread {
        /// What could have been read, from the first such thing to the last. A long text is cut.
        part: String,
        /// The start of the text that holds it.
        text: String,
    },
    /// No tags or result say so, but this text is taken to begin the next game.
    #[error("a new game is taken to begin at {0:?}: a tag would make sure")]
    NewGame(String),
    /// This text could begin another game, but is taken to go on with this one.
    #[error("the game is taken to go on at {0:?}: if it ends there, give it a result")]
    SameGame(String),
    /// A `*` with a space before it stands among the moves.
    #[error("the * among the moves is read as a forced move, and not as the end of the game")]
    Star,
    /// The tag with this name has no `]`.
    #[error("the {0} tag is never closed")]
    OpenTag(String),
    /// A comment holds a move and then a `{`.
    #[error("a }} may be missing: {0:?} is read as one comment")]
    OpenComment(String),
    /// The game ends with two different results.
    #[error("the game also ends with {other:?}: the result is read as {result}")]
    #[non_exhaustive]
    SecondResult {
        /// The one that was taken.
        result: GameResult,
        /// The other, which is kept as a comment.
        other: String,
    },
    /// The last position is lost for a side that the result does not call the loser.
    #[error("the result is {result}, but {loser} has no move left, and has lost")]
    #[non_exhaustive]
    ImpossibleResult {
        /// The result as written, which is kept.
        result: GameResult,
        /// The side with no pieces, or no move.
        loser: Color,
    },
    /// A `GameType` tag or a caption gives the first move to the other side than this.
    #[error("{} is said to move first, but {} does", !*.0, .0)]
    WrongSide(Color),
    /// The `SetUp` tag promises a position that is not given.
    #[error("the SetUp tag has no FEN with it: the game is read from the start position")]
    NoFen,
    /// The text has U+FFFD, which stands for bytes that its encoding does not allow.
    #[error("a character is lost: the file is damaged, or mixes encodings")]
    LostCharacter,
    /// A position that is set up among the moves has a count of quiet plies, such as `:H79`.
    #[error("only a FEN tag can count quiet plies: this count is kept as a comment")]
    QuietPlies,
}
