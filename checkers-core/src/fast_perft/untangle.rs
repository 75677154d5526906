//! Follows tangled captures in the lanes, one jump a round, along every path.

use fearless_simd::Simd;

use super::batch::Batch;
use super::boards::{Army, Boards};
use super::hops::each_hop;
use super::kernel::Kernel;
use super::lanes::Lanes;
use super::level::Level;
use crate::Color;
use crate::movegen::Word;
use crate::movegen::survey::{Effect, Hop, ahead};

/// One round: captures that are over join the level's children, or are counted if those are leaves.
/// The others jump again, into `unfinished`.
pub(super) struct Untangle<'a, const LABELLED: bool> {
    /// In the first round any piece may jump; after it, only the one that is marked.
    pub(super) is_first: bool,
    pub(super) under_way: &'a Batch<LABELLED>,
    pub(super) unfinished: &'a mut Batch<LABELLED>,
    pub(super) level: Level<'a, LABELLED>,
}

impl<const LABELLED: bool> Kernel for Untangle<'_, LABELLED> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn run<S: Simd>(mut self, simd: S) {
        for index in (0..self.under_way.len()).step_by(Lanes::<S>::WIDTH) {
            let (boards, marked) = unmark(self.under_way.load(simd, index, self.level.turn));
            self.advance(boards, if self.is_first { boards.mover.pieces } else { marked });
        }
    }
}

impl<const LABELLED: bool> Untangle<'_, LABELLED> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn advance<S: Simd>(&mut self, boards: Boards<S>, jumpers: Lanes<S>) {
        let survey = boards.survey::<true>();
        let mut jumping = jumpers.splat(0);
        // Either side's order of directions covers all four, and a fixed one keeps them constant.
        each_hop::<S, true>(
            Color::Black,
            #[cfg_attr(not(unoptimised), inline(always))]
            |direction| survey.victims(direction) & ahead(direction, jumpers),
            #[cfg_attr(not(unoptimised), inline(always))]
            |hop| {
                jumping = jumping | hop.entered;
                self.unfinished.extend(jump(boards, hop), hop.entered.nonzero());
            },
        );
        let over = jumpers.splat(1).when(boards.mover.pieces).unless(jumping);
        if self.level.depth == 1 {
            self.level.tally(boards.label, over);
        } else {
            self.level.children.extend(boards.passed(), over.nonzero());
        }
    }
}

/// Makes one jump, keeps the turn, and marks the piece by giving its square to both sides.
#[cfg_attr(not(unoptimised), inline(always))]
fn jump<S: Simd>(boards: Boards<S>, hop: Hop<Lanes<S>>) -> Boards<S> {
    let mut after =
        boards.after(Effect { from: hop.from, to: hop.beyond, captured: hop.entered }).passed();
    // Crowning ends the move, so a new king is not marked.
    let crowned = after.mover.kings.unless(boards.mover.kings & hop.from);
    after.other.pieces = after.other.pieces | hop.beyond & !crowned;
    after
}

#[cfg_attr(not(unoptimised), inline(always))]
fn unmark<S: Simd>(boards: Boards<S>) -> (Boards<S>, Lanes<S>) {
    let marked = boards.mover.pieces & boards.other.pieces;
    let other = Army { pieces: boards.other.pieces ^ marked, kings: boards.other.kings & !marked };
    (Boards { other, ..boards }, marked)
}
