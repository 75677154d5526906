//! What is known with no search: the end of the game, and the endgame tables if there are any.

use checkers_core::{Move, Position, QUIET_PLY_LIMIT};

use super::claim::Facts;
use crate::Options;
#[cfg(feature = "tablebase")]
use crate::tablebase::{Verdict, Wdl, unstable::phases};

#[derive(Clone, Copy)]
pub(super) struct Endings<'a> {
    #[cfg(feature = "tablebase")]
    tables: Option<&'a crate::Tablebase>,
    #[cfg(not(feature = "tablebase"))]
    tables: std::marker::PhantomData<&'a ()>,
    /// Positions with more pieces are not looked up.
    pub(super) pieces: usize,
}

impl Endings<'_> {
    #[inline]
    pub(super) fn facts(self, position: &Position) -> Facts {
        if position.has_move() { self.probe(position) } else { Facts::won_by(!position.turn()) }
    }

    /// The plies to the end of a won or lost game, where they are known.
    pub(super) fn distance(self, position: &Position) -> Option<u32> {
        if position.has_move() { self.probe_distance(position) } else { Some(0) }
    }

    /// Whether a decided position is still so under the forty-move rule, where that is known.
    pub(super) fn wins_in_time(self, position: &Position, quiet: usize) -> Option<bool> {
        let fits = |plies| quiet + plies as usize <= QUIET_PLY_LIMIT;
        self.probe_rule(position, quiet)
            .or_else(|| self.distance(position).is_some_and(fits).then_some(true))
    }
}

#[cfg(feature = "tablebase")]
impl<'a> Endings<'a> {
    pub(super) fn of(options: &'a Options) -> Self {
        let tables = options.tablebase.as_ref();
        Self { tables, pieces: tables.map_or(0, crate::Tablebase::max_pieces) }
    }

    #[inline]
    fn tables_for(self, position: &Position) -> Option<&'a crate::Tablebase> {
        self.tables.filter(|_| position.occupied().len() <= self.pieces)
    }

    /// The tables' move: one that makes progress, or holds out.
    pub(super) fn best_move(self, position: &Position) -> Option<Move> {
        self.tables_for(position)?.best_move(position).ok().flatten()
    }

    /// The same under the forty-move rule.
    pub(super) fn timely_move(self, position: &Position, quiet: usize) -> Option<Move> {
        phases(self.tables_for(position)?, true).best_move(position, quiet).ok()?
    }

    fn probe_rule(self, position: &Position, quiet: usize) -> Option<bool> {
        Some(phases(self.tables_for(position)?, true).result(position, quiet).ok()? != Wdl::Draw)
    }

    #[inline]
    fn probe(self, position: &Position) -> Facts {
        match self.tables_for(position).and_then(|tables| tables.probe_wdl(position).ok()) {
            Some(Wdl::Win) => Facts::won_by(position.turn()),
            Some(Wdl::Draw) => Facts::DRAW,
            Some(Wdl::Loss) => Facts::won_by(!position.turn()),
            None => Facts::NONE,
        }
    }

    fn probe_distance(self, position: &Position) -> Option<u32> {
        match self.tables_for(position)?.probe(position).ok()? {
            Verdict::Win(plies) | Verdict::Loss(plies) => Some(plies.into()),
            Verdict::Draw => None,
        }
    }
}

#[cfg(not(feature = "tablebase"))]
impl Endings<'_> {
    pub(super) const fn of(_: &Options) -> Self {
        Self { tables: std::marker::PhantomData, pieces: 0 }
    }

    pub(super) const fn best_move(self, _: &Position) -> Option<Move> {
        None
    }

    pub(super) const fn timely_move(self, _: &Position, _: usize) -> Option<Move> {
        None
    }

    const fn probe_rule(self, _: &Position, _: usize) -> Option<bool> {
        None
    }

    const fn probe(self, _: &Position) -> Facts {
        Facts::NONE
    }

    const fn probe_distance(self, _: &Position) -> Option<u32> {
        None
    }
}
