//! What the draw rules need of a game's history.

use alloc::vec::Vec;

use crate::{
    Bitboard, DrawReason, Game, Move, Position, QUIET_PLY_LIMIT, REPETITION_LIMIT, Square,
};

/// The king's steps since the last capture or man's move.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Run {
    /// The positions before the current one, each from its own mover's side.
    earlier: Vec<Position>,
    pub(super) plies: u32,
    /// How often the current position is among them.
    pub(super) repeats: u32,
}

impl Run {
    pub(super) fn of(game: &Game, movers_view: fn(Position) -> Position) -> Self {
        let mut earlier: Vec<_> = game.quiet_run().iter().copied().map(movers_view).collect();
        earlier.pop();
        Self { earlier, plies: game.quiet_plies() as u32, repeats: game.repetitions() as u32 - 1 }
    }

    pub(super) fn copy(&mut self, other: &Self) {
        self.earlier.clone_from(&other.earlier);
        (self.plies, self.repeats) = (other.plies, other.repeats);
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.earlier.clear();
        (self.plies, self.repeats) = (0, 0);
    }

    #[inline]
    pub(super) fn push(&mut self, before: Position, after: Position) {
        self.earlier.push(before);
        self.plies += 1;
        // Each side must go and come back, which takes four plies.
        self.repeats = self.back(4).filter(|&then| then == after).count() as u32;
    }

    #[inline]
    pub(super) fn draw(&self) -> Option<DrawReason> {
        if self.repeats as usize + 1 >= REPETITION_LIMIT {
            Some(DrawReason::Repetition)
        } else {
            (self.plies as usize >= QUIET_PLY_LIMIT).then_some(DrawReason::FortyMoves)
        }
    }

    /// Where each step ends that would bring a position back, and how often that has occurred.
    pub(super) fn returns(&self, now: Position) -> impl Iterator<Item = (Square, usize)> {
        // As the other side sees it, like the positions that a step can lead to.
        let now = now.flipped();
        self.back(3).filter(move |then| then.mover == now.other).filter_map(move |then| {
            let (from, to) = (now.mover & !then.other, then.other & !now.mover);
            let step = Move::new(from.scan().next()?, to.scan().next()?, Bitboard::EMPTY);
            let times = || self.back(3).filter(|&other| other == then).count();
            (from.len() == 1 && now.is_legal(step)).then(|| (step.to().flipped(), times()))
        })
    }

    /// The position so many plies ago, and every second one before it.
    #[inline]
    fn back(&self, plies: usize) -> impl Iterator<Item = Position> {
        self.earlier.iter().rev().skip(plies - 1).step_by(2).copied()
    }
}
