use alloc::{boxed::Box, string::String};

use super::{MAX_GAME_BYTES, MAX_NESTING, MAX_TAGS, Record};
use crate::{Choices, Color, FenError, IllegalMove, PdnMove};

/// A game that could not be read: where, why, and as much of it as could be.
///
/// ```
/// let mut games = checkers_core::pdn::read(b"1. 11-15 22-17\n2. 8-11 17-22 *");
/// let error = games.next().unwrap().unwrap_err();
/// assert_eq!(
///     error.to_string(),
///     "line 2: game 1: White's move 2, 17-22, is illegal: men do not move backwards"
/// );
/// assert_eq!(error.record().unwrap().main_line().steps().len(), 3);
/// ```
#[derive(Debug, thiserror::Error)]
#[error("line {}: game {}: {}", .0.line, .0.game, .0.cause)]
pub struct Error(Box<Details>);

#[derive(Debug)]
struct Details {
    line: u64,
    game: u64,
    cause: Cause,
    record: Option<Record>,
    text: Option<String>,
}

impl Error {
    pub(super) fn new(line: u64, game: u64, cause: Cause) -> Self {
        Self(Box::new(Details { line, game, cause, record: None, text: None }))
    }

    pub(super) fn with_game(mut self, record: Option<Record>, text: String) -> Self {
        self.0.record = record;
        self.0.text = Some(text);
        self
    }

    /// The line of the file, from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// The game's place in the file, from 1.
    pub fn game(&self) -> u64 {
        self.0.game
    }

    /// What is wrong.
    pub fn cause(&self) -> &Cause {
        &self.0.cause
    }

    /// The game up to its fault, if it has a position to start from.
    pub fn record(&self) -> Option<&Record> {
        self.0.record.as_ref()
    }

    /// The game's own text, ended with `*` so that it can be written among other games and mended
    /// later. One past [`MAX_GAME_BYTES`] is as it stood. A fault of the whole file has none.
    pub fn text(&self) -> Option<&str> {
        self.0.text.as_deref()
    }
}

/// The subject of an [`Error`].
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Cause {
    /// A move is not legal.
    #[error("{side}'s move {number}, {written}, is illegal: {reason}")]
    #[non_exhaustive]
    Illegal {
        /// Who was to move.
        side: Color,
        /// The move's number, counted from the start of the game.
        number: usize,
        /// The move.
        written: PdnMove,
        /// The rule that it breaks.
        reason: IllegalMove,
    },
    /// A capture fits several moves, and the moves after it do not say which.
    #[error("{side}'s move {number}, {written}, is ambiguous: it could be {choices}")]
    #[non_exhaustive]
    Ambiguous {
        /// Who was to move.
        side: Color,
        /// The move's number, counted from the start of the game.
        number: usize,
        /// The move.
        written: PdnMove,
        /// What it could mean.
        choices: Choices,
    },
    /// This word looks like a move, but is none.
    #[error("{0:?} is not a move: expected squares from 1 to 32, as in 11-15 or 15x22")]
    NotAMove(String),
    /// A set-up position cannot be read.
    #[error("bad FEN: {0}")]
    Fen(FenError),
    /// The game is of the variant with this name.
    #[error("this game is {0}, a different variant from English checkers")]
    OtherVariant(String),
    /// This bracket begins a comment or a variation that never ends.
    #[error("the `{0}` on this line is never closed")]
    Unclosed(char),
    /// This bracket ends a comment or a variation that never began.
    #[error("the `{0}` on this line closes nothing")]
    Unopened(char),
    /// Variations nest deeper than [`MAX_NESTING`].
    #[error("variations are nested too deep: the limit is {MAX_NESTING}")]
    TooDeep,
    /// The game has more than [`MAX_TAGS`] tags.
    #[error("the game has too many tags: the limit is {MAX_TAGS}")]
    TooManyTags,
    /// The game is longer than [`MAX_GAME_BYTES`]. Reading goes on at the next game with tags.
    #[error("the game is too large: the limit is {} MiB", MAX_GAME_BYTES >> 20)]
    TooLarge,
    /// The file has text, but neither tags nor moves.
    #[error("there is no game here: expected tags such as [Event \"\"] or moves such as 1. 11-15")]
    NoGame,
    /// The file is binary. Reading stops.
    #[error("this is not text, or it is UTF-16 with no byte-order mark")]
    NotText,
    /// The stream failed, or is past [`MAX_BYTES`](crate::text::MAX_BYTES). Reading stops.
    #[cfg(feature = "std")]
    #[error(transparent)]
    Io(std::io::Error),
}

impl Cause {
    /// Whether the fault is the whole file's, and not one game's.
    pub const fn is_fatal(&self) -> bool {
        match self {
            Self::NoGame | Self::NotText => true,
            #[cfg(feature = "std")]
            Self::Io(_) => true,
            _ => false,
        }
    }
}

/// A cause, and its offset in the game's text.
#[derive(Debug)]
pub(super) struct Located {
    pub(super) at: usize,
    pub(super) cause: Cause,
}
