//! Follows tangled captures in the lanes, one jump a round, along every path.

use super::batch::Batch;
use super::boards::{Army, Boards};
use super::hops::each_hop;
use super::lanes::{Kernel, Lanes};
use super::level::Level;
use crate::Color;
use crate::movegen::survey::{Effect, Hop, ahead};

/// One round: captures that are over join the level's children, or are counted if those are leaves.
/// The others jump again, into `unfinished`.
pub(super) struct Untangle<'a, const WEIGHTED: bool> {
    /// In the first round any piece may jump; after it, only the one that is marked.
    pub(super) is_first: bool,
    pub(super) under_way: &'a Batch<WEIGHTED>,
    pub(super) unfinished: &'a mut Batch<WEIGHTED>,
    pub(super) level: Level<'a, WEIGHTED>,
}

impl<const WEIGHTED: bool> Kernel for Untangle<'_, WEIGHTED> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn run<V: Lanes>(mut self) {
        for index in (0..self.under_way.len()).step_by(V::WIDTH) {
            let (boards, marked) = unmark(self.under_way.load::<V>(index, self.level.turn));
            self.advance(boards, if self.is_first { boards.mover.pieces } else { marked });
        }
    }
}

impl<const WEIGHTED: bool> Untangle<'_, WEIGHTED> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn advance<V: Lanes>(&mut self, boards: Boards<V>, jumpers: V) {
        let survey = boards.survey::<true>();
        let mut jumping = V::splat(0);
        // Either side's order of directions covers all four, and a fixed one keeps them constant.
        each_hop::<V, true>(
            Color::Black,
            #[cfg_attr(not(unoptimised), inline(always))]
            |direction| survey.victims(direction) & ahead(direction, jumpers),
            #[cfg_attr(not(unoptimised), inline(always))]
            |hop| {
                jumping = jumping | hop.entered;
                self.unfinished.extend(jump(boards, hop), hop.entered.nonzero());
            },
        );
        let over = V::splat(1).when(boards.mover.pieces).unless(jumping);
        if self.level.depth == 1 {
            self.level.tally(boards.weight, over);
        } else {
            self.level.children.extend(boards.passed(), over.nonzero());
        }
    }
}

/// Makes one jump, keeps the turn, and marks the piece by giving its square to both sides.
#[cfg_attr(not(unoptimised), inline(always))]
fn jump<V: Lanes>(boards: Boards<V>, hop: Hop<V>) -> Boards<V> {
    let mut after =
        boards.after(Effect { from: hop.from, to: hop.beyond, captured: hop.entered }).passed();
    // Crowning ends the move, so a new king is not marked.
    let crowned = after.mover.kings.unless(boards.mover.kings & hop.from);
    after.other.pieces = after.other.pieces | hop.beyond & !crowned;
    after
}

#[cfg_attr(not(unoptimised), inline(always))]
fn unmark<V: Lanes>(boards: Boards<V>) -> (Boards<V>, V) {
    let marked = boards.mover.pieces & boards.other.pieces;
    let other = Army { pieces: boards.other.pieces ^ marked, kings: boards.other.kings & !marked };
    (Boards { other, ..boards }, marked)
}
