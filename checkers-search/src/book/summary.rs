//! What the book has for a position, as plain data.

use checkers_core::{Ballot, Game, PdnMove};

use super::Book;
use crate::Line;

/// A game's opening and the book's moves, with moves as PDN, to print, store or send.
///
/// ```
/// let game = checkers_core::Game::from_opening("Old Fourteenth")?;
/// let opening = checkers_search::Book::embedded().summary(&game);
/// assert_eq!((opening.name, opening.ballot), (Some("Old Fourteenth"), Some(126)));
/// assert_eq!(opening.moves.len(), game.position().count_moves());
/// # Ok::<(), checkers_core::OpeningError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BookMoves {
    /// The opening's name.
    pub name: Option<&'static str>,
    /// The number of its ballot.
    pub ballot: Option<u8>,
    /// Every legal move, best first; or none, out of book.
    pub moves: Vec<BookMove>,
    /// How many positions the whole book has.
    pub positions: usize,
}

/// One of the [`BookMoves`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct BookMove {
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub first: PdnMove,
    /// An estimate in men, for the side that plays it.
    pub score: f64,
    /// The nodes of the search that approved it, or 0. Only an approved move is played at once.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub nodes: u64,
    /// Whether every other move gives up a quarter of a man or more.
    pub only: bool,
    /// The move, and the book's main line after it.
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    pub line: Vec<PdnMove>,
}

impl Book {
    /// What it has for the game's position. See [`BookMoves`] for an example.
    pub fn summary(&self, game: &Game) -> BookMoves {
        let position = game.position();
        let describe = |line: &Line| {
            let m = line.moves()[0];
            let (nodes, only) = (self.approval(&position, m), self.only_move(&position) == Some(m));
            let (score, line) = (line.score().men(), line.notation().collect::<Vec<_>>());
            BookMove { first: line[0], score, nodes, only, line }
        };
        BookMoves {
            name: game.opening_name(),
            ballot: game.ballot().map(Ballot::number),
            moves: self.lines(&position).iter().map(describe).collect(),
            positions: self.positions(),
        }
    }
}
