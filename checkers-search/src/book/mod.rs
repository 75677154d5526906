//! The opening book.

mod choice;
pub(crate) mod format;
mod header;
pub(crate) mod table;
pub(crate) mod tree;
pub(crate) mod value;

use std::{
    cmp::Reverse,
    fmt,
    fs::{self, File},
    io::{self, Read},
    path::Path,
    sync::Arc,
};

use checkers_core::{Move, Position};

pub(crate) use self::choice::reply;
use crate::{Line, Score, embedded::Embedded};

/// Room for some hundred million positions.
const MOST_BYTES: u64 = 1 << 30;

/// Openings, with a value for every move, as the lab grows them. Clones share them.
///
/// The values are the engine's estimates, backed up from the ends of the book's lines. None is a proof.
///
/// ```
/// use std::time::Duration;
///
/// use checkers_core::{Game, Position};
/// use checkers_search::{Book, Engine, Limits, Options, Stop};
///
/// let book = Book::embedded();
/// for line in book.lines(&Position::START) {
///     let moves: Vec<String> = line.notation().map(|m| m.to_string()).collect();
///     println!("{} {}", line.score(), moves.join(" "));
/// }
///
/// let mut engine = Engine::new(Options::default().book(book));
/// let a_minute = Limits::move_time(Duration::from_secs(60));
/// assert!(engine.search(&Game::new(), a_minute, &Stop::new(), |_| {}).is_from_book());
/// ```
#[doc(alias = "opening_book")]
#[derive(Clone)]
pub struct Book(Arc<Vec<u8>>);

/// Why a file is not a [`Book`] that this release can use.
///
/// ```
/// let error = checkers_search::Book::from_bytes(b"1. 11-15").unwrap_err();
/// assert_eq!(error.to_string(), "this is not an opening book of this engine");
/// ```
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BookError {
    /// The file could not be read.
    #[error("the book cannot be read: {0}")]
    Read(io::Error),
    /// It is some other kind of file.
    #[error("this is not an opening book of this engine")]
    Foreign,
    /// It is larger than 1 GiB.
    #[error("a book may have at most {} GiB", MOST_BYTES >> 30)]
    TooLarge,
    /// It has this format, of another release.
    #[error("the book has format {0}, which this release cannot read")]
    Version(u32),
    /// It is cut short, or has been changed.
    #[error("the book is truncated or corrupt")]
    Damaged,
}

impl Book {
    /// The book that is built into the library. A program that never asks for it does not carry it.
    ///
    /// Unpacking it takes about 20 ms, unless a clone is still in use.
    pub fn embedded() -> Self {
        static EMBEDDED: Embedded<Vec<u8>> = Embedded::new();
        let unpack = || Self::from_bytes(&include_bytes!("book.bin")[..]);
        Self(EMBEDDED.get_or(|| unpack().expect("the embedded file is sound").0))
    }

    /// Reads a book's file.
    ///
    /// # Errors
    ///
    /// If it cannot be read or is too large, and as [`from_bytes`](Self::from_bytes).
    pub fn open(path: impl AsRef<Path>) -> Result<Self, BookError> {
        let about = fs::metadata(&path).map_err(BookError::Read)?;
        // Opening a pipe would wait for ever.
        if !about.is_file() {
            return Err(BookError::Foreign);
        } else if about.len() > MOST_BYTES {
            return Err(BookError::TooLarge);
        }
        let mut bytes = Vec::new();
        let read = File::open(path).and_then(|mut file| file.read_to_end(&mut bytes));
        read.map_err(BookError::Read).and_then(|_| Self::from_bytes(bytes))
    }

    /// The book in a file's bytes.
    ///
    /// # Errors
    ///
    /// If they are not a whole book of a format that this release reads.
    pub fn from_bytes(file: impl Into<Vec<u8>>) -> Result<Self, BookError> {
        format::read(file.into()).map(|table| Self(Arc::new(table)))
    }

    /// How many positions it has. Those with only one legal move are passed through, and not counted.
    pub fn positions(&self) -> usize {
        header::positions(&self.0)
    }

    /// Every legal move with its value and main line, best first; or none, out of book.
    pub fn lines(&self, position: &Position) -> Vec<Line> {
        let line =
            |(m, score)| Line { start: *position, score, moves: self.main_line(position, m) };
        self.ranked(position).into_iter().map(line).collect()
    }

    /// The moves and their values, best first.
    fn ranked(&self, position: &Position) -> Vec<(Move, Score)> {
        let moves = tree::sorted_moves(position);
        let scores = match *moves {
            [forced] => self.after(position, forced).iter().take(1).map(|best| -best.1).collect(),
            _ => {
                let values = table::find(&self.0, position).unwrap_or_default();
                values.into_iter().map(|value| Score(value.points())).collect::<Vec<_>>()
            }
        };
        let mut ranked: Vec<_> = moves.into_iter().zip(scores).collect();
        ranked.sort_by_key(|&(_, score)| Reverse(score));
        ranked
    }

    /// The replies to a move. The book's lines end at a king's step, so that none can go round.
    fn after(&self, position: &Position, m: Move) -> Vec<(Move, Score)> {
        if position.is_reversible(m) {
            return Vec::new();
        }
        self.ranked(&position.play_unchecked(m))
    }

    fn main_line(&self, start: &Position, first: Move) -> Vec<Move> {
        let next = |&(position, m): &(Position, Move)| {
            Some((position.play_unchecked(m), self.after(&position, m).first()?.0))
        };
        std::iter::successors(Some((*start, first)), next).map(|(_, m)| m).collect()
    }

    #[cfg(feature = "unstable")]
    pub(crate) fn table(&self) -> &[u8] {
        &self.0
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("positions", &self.positions()).finish()
    }
}
