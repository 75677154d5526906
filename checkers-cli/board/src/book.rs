//! The opening book's moves.

use checkers_search::{Book, BookMoves};
use serde::Serialize;

use crate::call::{Answer, Call, Refusal};
use crate::describe::{self, Scored};
use crate::line::Line;
use crate::words;

/// HTTP's "Precondition Required".
const BOOK_WANTED: u16 = 428;

/// The static page fetches the book only once a call has asked for it, and may fail to.
pub fn of<'a>(call: &Call<'a>) -> Answer<Option<&'a Book>> {
    match call.engines.book() {
        None if call.query != "book=optional" => {
            Err(Refusal::new(BOOK_WANTED, "It needs the book."))
        }
        book => Ok(book),
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BookLines {
    /// One for each move, best first; none out of book.
    lines: Vec<Scored>,
    /// As `checkers book --json` gives it, unless the book could not be fetched.
    book: Option<BookMoves>,
}

pub fn moves(call: &Call, line: Line) -> Answer<BookLines> {
    let game = line.replay()?;
    let position = game.position();
    let book = of(call)?.map(|book| book.summary(&game));
    let lines = book.iter().flat_map(|book| &book.moves).map(|each| Scored {
        score: words::lead(each.score, position.turn(), 2),
        moves: describe::written(position, &each.line),
    });
    Ok(BookLines { lines: lines.collect(), book })
}
