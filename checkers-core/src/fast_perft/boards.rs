//! A position in each lane of a vector.

use super::lanes::Lanes;
use crate::movegen::survey::{Effect, Survey};
use crate::{Bitboard, Color};

/// One side's pieces.
#[derive(Clone, Copy)]
pub(super) struct Army<V> {
    pub(super) pieces: V,
    pub(super) kings: V,
}

/// Positions with the same side to move.
#[derive(Clone, Copy)]
pub(super) struct Boards<V> {
    pub(super) mover: Army<V>,
    pub(super) other: Army<V>,
    /// How many paths each lane stands for. Children inherit it.
    pub(super) weight: V,
    pub(super) turn: Color,
}

impl<V: Lanes> Boards<V> {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn survey<const KINGS: bool>(&self) -> Survey<V, KINGS> {
        Survey::new(self.mover.pieces, self.mover.kings, self.other.pieces, self.turn)
    }

    /// The same pieces, with the other side to move.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn passed(self) -> Self {
        Self { mover: self.other, other: self.mover, turn: !self.turn, ..self }
    }

    /// The move must end away from where it began, as every untangled one does.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn after(&self, Effect { from, to, captured }: Effect<V>) -> Self {
        let Self { mover, other, weight, turn } = *self;
        let change = from | to;
        let crowned = to & V::splat(Bitboard::crowning_row(turn).0);
        let kings = (mover.kings ^ change.when(mover.kings & from)) | crowned;
        Self {
            mover: Army { pieces: other.pieces ^ captured, kings: other.kings & !captured },
            other: Army { pieces: mover.pieces ^ change, kings },
            weight,
            turn: !turn,
        }
    }
}
