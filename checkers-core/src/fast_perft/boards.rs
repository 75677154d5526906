//! A position in each lane of a vector.

use fearless_simd::Simd;

use super::lanes::Lanes;
use super::layout;
use crate::Color;
use crate::movegen::Word;
use crate::movegen::survey::{Effect, Survey};

/// One side's pieces.
#[derive(Clone, Copy)]
pub(super) struct Army<S: Simd> {
    pub(super) pieces: Lanes<S>,
    pub(super) kings: Lanes<S>,
}

/// Positions with the same side to move.
#[derive(Clone, Copy)]
pub(super) struct Boards<S: Simd> {
    pub(super) mover: Army<S>,
    pub(super) other: Army<S>,
    /// A number that children inherit, and that leaves are counted under.
    pub(super) label: Lanes<S>,
    pub(super) turn: Color,
}

impl<S: Simd> Boards<S> {
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn survey<const KINGS: bool>(&self) -> Survey<Lanes<S>, KINGS> {
        Survey::new(self.mover.pieces, self.mover.kings, self.other.pieces, self.turn)
    }

    /// The same pieces, with the other side to move.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn passed(self) -> Self {
        Self { mover: self.other, other: self.mover, turn: !self.turn, ..self }
    }

    /// The move must end away from where it began, as every untangled one does.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn after(&self, Effect { from, to, captured }: Effect<Lanes<S>>) -> Self {
        let Self { mover, other, label, turn } = *self;
        let change = from | to;
        let crowned = to & to.splat(layout::crowning_row(turn));
        let kings = (mover.kings ^ change.when(mover.kings & from)) | crowned;
        Self {
            mover: Army { pieces: other.pieces ^ captured, kings: other.kings & !captured },
            other: Army { pieces: mover.pieces ^ change, kings },
            label,
            turn: !turn,
        }
    }
}
