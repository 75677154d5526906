//! Looking past the next token.

use super::words::{self, Squares};
use super::{resolve, result::Written};
use crate::Position;

/// How much of the text to come has a say in what a line means.
const NEAR: usize = 512;
/// So many legal moves in a row are no accident.
const TELLING_MOVES: usize = 12;

/// The start of all the text that is left.
pub(super) fn near(rest: &str) -> &str {
    words::prefix(rest, NEAR)
}

/// The moves in a text that are in no brackets, and where each begins.
pub(super) fn moves(text: &str) -> impl Iterator<Item = (usize, Squares)> {
    let (mut at, mut depth) = (0, 0_usize);
    core::iter::from_fn(move || {
        loop {
            let (before, rest) = text.split_at(at);
            let character = rest.chars().next()?;
            depth = words::depth_after(character, depth);
            if depth == 0
                && words::may_follow(before)
                && Written::read(rest).is_none()
                && let Some((squares, length)) = words::written_move(rest)
                && !words::is_time(&rest[..length])
            {
                at += length;
                return Some((before.len(), squares));
            }
            at += character.len_utf8();
        }
    })
}

/// How many of a text's moves can be played from a position, before one cannot.
pub(super) fn legal_moves(text: &str, position: Position) -> usize {
    let play = |position: &mut Position, (_, squares): (usize, Squares)| {
        resolve::after(&squares, position).map(|next| *position = next)
    };
    moves(text).take(TELLING_MOVES).scan(position, play).count()
}
