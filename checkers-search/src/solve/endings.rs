//! What is known with no search: the end of the game, and the endgame tables if there are any.

use checkers_core::{Move, Position};

use super::claim::Facts;
use crate::Options;
#[cfg(feature = "tablebase")]
use crate::tablebase::{Verdict, Wdl};

#[derive(Clone, Copy)]
pub(super) struct Endings<'a>(
    #[cfg_attr(not(feature = "tablebase"), expect(dead_code))] &'a Options,
);

impl<'a> Endings<'a> {
    pub(super) const fn of(options: &'a Options) -> Self {
        Self(options)
    }

    #[inline]
    pub(super) fn facts(self, position: &Position) -> Facts {
        if position.has_move() { self.probe(position) } else { Facts::won_by(!position.turn()) }
    }

    /// The plies to the end of a won or lost game, where they are known.
    pub(super) fn distance(self, position: &Position) -> Option<u32> {
        if position.has_move() { self.probe_distance(position) } else { Some(0) }
    }
}

#[cfg(feature = "tablebase")]
impl Endings<'_> {
    pub(super) fn pieces(self) -> usize {
        self.0.tablebase.as_ref().map_or(0, crate::Tablebase::max_pieces)
    }

    /// The tables' move: one that makes progress, or holds out.
    pub(super) fn best_move(self, position: &Position) -> Option<Move> {
        self.0.tablebase.as_ref()?.best_move(position)
    }

    #[inline]
    fn probe(self, position: &Position) -> Facts {
        match self.0.tablebase.as_ref().and_then(|tables| tables.probe_wdl(position)) {
            Some(Wdl::Win) => Facts::won_by(position.turn()),
            Some(Wdl::Draw) => Facts::DRAW,
            Some(Wdl::Loss) => Facts::won_by(!position.turn()),
            None => Facts::NONE,
        }
    }

    fn probe_distance(self, position: &Position) -> Option<u32> {
        match self.0.tablebase.as_ref()?.probe(position)? {
            Verdict::Win(plies) | Verdict::Loss(plies) => Some(plies.into()),
            Verdict::Draw => None,
        }
    }
}

#[cfg(not(feature = "tablebase"))]
impl Endings<'_> {
    pub(super) const fn pieces(self) -> usize {
        0
    }

    pub(super) const fn best_move(self, _: &Position) -> Option<Move> {
        None
    }

    const fn probe(self, _: &Position) -> Facts {
        Facts::NONE
    }

    const fn probe_distance(self, _: &Position) -> Option<u32> {
        None
    }
}
