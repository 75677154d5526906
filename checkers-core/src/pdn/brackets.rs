//! Round or square brackets hold a variation or, as CheckerBoard and many people use them, a comment.

use super::sentence::is_move;
use super::token::{Kind, Token, outside_brackets};
use super::{resolve, words};
use crate::Position;

/// Whether brackets hold only words, or a sentence with one move in it.
pub(super) fn hold_a_comment(inside: &[Token]) -> bool {
    let own = || outside_brackets(inside);
    let is_word = |token: &Token| token.kind == Kind::Prose;
    match own().filter(|token| is_move(token) || token.kind == Kind::Setup).count() {
        0 => own().any(|token| matches!(token.kind, Kind::Prose | Kind::Number | Kind::Result(_))),
        1 => inside.first().is_some_and(is_word) && inside.last().is_some_and(is_word),
        _ => false,
    }
}

/// Whether brackets that fail as a variation at the offset `fault` were not meant as one. They were
/// if they begin with a numbered move and fail before any word, or hold no word and make no other
/// sense.
pub(super) fn are_no_variation(inside: &[Token], text: &str, fault: usize, now: Position) -> bool {
    let own = || outside_brackets(inside);
    if let Some(word) = own().find(|token| token.kind == Kind::Prose) {
        return inside[0].kind != Kind::Number || word.span.start < fault;
    }
    // The time that a move took, or the moves that were expected after it.
    let is_time = matches!(inside, [only] if words::is_time(only.text(text)));
    let mut moves = own().filter(|token| is_move(token)).peekable();
    let play = |position, token: &Token| resolve::after(token.squares()?, &position);
    is_time || moves.peek().is_some() && moves.try_fold(now, play).is_some()
}
