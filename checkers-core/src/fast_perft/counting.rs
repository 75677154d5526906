//! What counts as a move, answered by the ordinary generator.

use crate::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Counting {
    Paths,
    DistinctMoves,
}

impl Counting {
    #[inline]
    pub(super) fn each_child(self, position: Position, mut visit: impl FnMut(Position)) {
        if self == Self::Paths && position.is_tangled() {
            position.legal_paths().iter().for_each(|path| visit(position.after(path.to_move())));
        } else {
            for (_, child) in position.successors() {
                visit(child);
            }
        }
    }
}
