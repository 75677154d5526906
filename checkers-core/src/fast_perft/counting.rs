//! What counts as a move, answered by the ordinary generator.

use crate::{MoveList, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counting {
    Paths,
    DistinctMoves,
}

impl Counting {
    #[inline]
    pub(super) fn moves(self, position: Position) -> u64 {
        match self {
            Self::Paths => position.count_paths() as u64,
            Self::DistinctMoves => position.count_moves() as u64,
        }
    }

    #[inline]
    pub(super) fn each_child(self, position: Position, mut visit: impl FnMut(Position)) {
        if self == Self::Paths && position.has_capture() {
            let mut moves = MoveList::default();
            position.for_each_capture(|m| moves.push(m));
            moves.iter().for_each(|&m| visit(position.after(m)));
        } else {
            position.successors().for_each(|(_, child)| visit(child));
        }
    }
}
