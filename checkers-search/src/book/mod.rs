//! The opening book.

mod choice;
pub(crate) mod entry;
mod error;
pub(crate) mod format;
mod header;
mod study;
mod summary;
mod table;
pub(crate) mod tree;
pub(crate) mod value;

use std::{
    borrow::Cow,
    cmp::Reverse,
    fmt,
    fs::{self, File},
    io::Read,
    path::Path,
    sync::Arc,
};

use checkers_core::{Move, Position};

pub(crate) use self::choice::{Advice, consult};
use self::{entry::Entry, error::MOST_BYTES};
pub use self::{
    error::BookError,
    summary::{BookMove, BookMoves},
};
use crate::{Line, Score};

/// Every rival of an only move gives up this much, in hundredths of a man.
const ONLY_MOVE: i32 = 25;

/// Openings, with a value for every move, as the lab grows them. Clones share them.
///
/// The values are the engine's estimates, backed up from the ends of the book's lines. None is a proof.
/// A move is played at once only if a search has approved it that was as long as the time allows.
///
/// ```
/// use std::time::Duration;
///
/// use checkers_core::{Game, Position};
/// use checkers_search::{Book, Engine, Limits, Options};
///
/// let book = Book::embedded();
/// for line in book.lines(&Position::START) {
///     let moves: Vec<String> = line.notation().map(|m| m.to_string()).collect();
///     println!("{} {}", line.score(), moves.join(" "));
/// }
///
/// let mut engine = Engine::new(Options::default().book(book));
/// let a_moment = Limits::move_time(Duration::from_millis(10));
/// assert!(engine.play(&Game::new(), a_moment).is_from_book());
/// ```
#[doc(alias = "opening_book")]
#[derive(Clone)]
pub struct Book(Arc<Cow<'static, [u8]>>);

impl Book {
    /// The book that is built into the library. A program that never asks for it does not carry it.
    pub fn embedded() -> Self {
        Self(Arc::new(Cow::Borrowed(include_bytes!("book.bin"))))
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
        format::read(file.into()).map(|table| Self(Arc::new(table.into())))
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
                let values = self.entry(position).unwrap_or_default().values;
                values.into_iter().map(|value| Score(value.points())).collect::<Vec<_>>()
            }
        };
        let mut ranked: Vec<_> = moves.into_iter().zip(scores).collect();
        tiny_sort::stable::sort_by_key(&mut ranked, |&(_, score)| Reverse(score));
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

    /// The move that has rivals, all of which are much worse, if there is one.
    fn only_move(&self, position: &Position) -> Option<Move> {
        let [(best, score), (_, rival), ..] = self.ranked(position)[..] else { return None };
        (score.0 - rival.0 >= ONLY_MOVE).then_some(best)
    }

    /// The nodes of the search that approved a move.
    fn approval(&self, position: &Position, m: Move) -> u64 {
        let place = tree::sorted_moves(position).iter().position(|&own| own == m);
        self.entry(position).zip(place).map_or(0, |(entry, place)| entry.approval(place))
    }

    pub(crate) fn entry(&self, position: &Position) -> Option<Entry> {
        table::find(&self.0, position)
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("positions", &self.positions()).finish()
    }
}
