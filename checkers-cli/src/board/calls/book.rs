//! The opening book's moves.

use std::sync::LazyLock;

use checkers_search::{Book, Line};
use serde_json::{Value, json};

use super::call::{Answer, Call};
use super::{describe, line, words};

/// Held, so that it is unpacked only once.
pub static BOOK: LazyLock<Book> = LazyLock::new(Book::embedded);

/// Each move of the game's last position, best first, with its score and main line.
pub fn moves(call: &Call) -> Answer {
    let position = call.json::<line::Line>()?.replay()?.position();
    let describe = |line: &Line| {
        let score = words::lead(line.score().men(), position.turn(), 2);
        json!({ "score": score, "moves": describe::line(position, line.moves()) })
    };
    Ok(json!({ "lines": BOOK.lines(&position).iter().map(describe).collect::<Value>() }))
}
