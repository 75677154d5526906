//! Moves that capture nothing.

use crate::{Bitboard, Direction, Move, Position, Square};

impl Position {
    #[inline]
    pub(super) fn step_targets(&self, direction: Direction) -> Bitboard {
        self.facing(direction).step(direction) & !self.occupied()
    }

    #[inline]
    pub(super) fn for_each_step(&self, mut visit: impl FnMut(Move)) {
        for direction in Direction::ALL {
            for to in self.step_targets(direction).scan() {
                visit(Move::new(to.step_unchecked(direction.opposite()), to, Bitboard::EMPTY));
            }
        }
    }

    #[inline]
    pub(super) fn count_steps(&self) -> usize {
        Direction::ALL.into_iter().map(|direction| self.step_targets(direction).len()).sum()
    }

    #[inline]
    pub(super) fn is_step(&self, from: Square, to: Square) -> bool {
        Direction::ALL.into_iter().any(|direction| {
            (self.step_targets(direction) & from.alone().step(direction)).contains(to)
        })
    }
}
