//! How a book's positions lead to one another.
//!
//! A forced move is passed through, and a king's step is never followed. Every other move takes a
//! piece or brings a man forward, so no line can come round again.

use checkers_core::{Move, MoveList, Position};

/// The legal moves, in the order in which files number them.
pub fn sorted_moves(position: &Position) -> MoveList {
    let mut moves = position.legal_moves();
    tiny_sort::stable::sort(&mut moves);
    moves
}

/// This position or, past any forced moves, the next with a choice; unless a king steps or the game
/// ends first.
pub fn with_choice(position: Position) -> Option<Position> {
    match position.count_moves() {
        0 | 1 => next_choice(&position, position.successors().next()?.0),
        _ => Some(position),
    }
}

pub(super) fn next_choice(position: &Position, m: Move) -> Option<Position> {
    (!position.is_reversible(m)).then(|| position.play_unchecked(m)).and_then(with_choice)
}

/// Where each of a position's moves leads, in their sorted order.
#[cfg(any(test, feature = "unstable"))]
pub fn children(position: &Position) -> impl Iterator<Item = Option<Position>> {
    sorted_moves(position).into_iter().map(|m| next_choice(position, m))
}
