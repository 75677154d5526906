//! Looking past the next token, with the same outcome however a stream arrives.

use core::cell::Cell;

use super::words::{self, Squares};
use super::{resolve, result::Written};
use crate::Position;

/// How much of the text to come has a say in what a line means.
const NEAR: usize = 512;
/// So many legal moves in a row are no accident.
const TELLING_MOVES: usize = 12;

#[derive(Debug)]
pub(super) struct Ahead {
    may_grow: bool,
    /// Whether text was wanted that has yet to come, so that nothing since is settled.
    is_starved: Cell<bool>,
}

impl Ahead {
    pub(super) const fn new(may_grow: bool) -> Self {
        Self { may_grow, is_starved: Cell::new(false) }
    }

    pub(super) const fn may_grow(&self) -> bool {
        self.may_grow
    }

    pub(super) fn is_starved(&self) -> bool {
        self.is_starved.get()
    }

    /// The first `bytes` of all the text that is left.
    pub(super) fn window<'t>(&self, rest: &'t str, bytes: usize) -> &'t str {
        if self.may_grow && rest.len() < bytes {
            self.is_starved.set(true);
        }
        words::prefix(rest, bytes)
    }

    pub(super) fn near<'t>(&self, rest: &'t str) -> &'t str {
        self.window(rest, NEAR)
    }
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
