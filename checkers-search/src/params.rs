//! What one search is to do, once the level, the position and the tables have had their say.

use checkers_core::{Game, Move, Position};
use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use crate::{
    Limits, Options, Report,
    level::Handicap,
    node::Depth,
    prober::Prober,
    search::{Plan, Root},
    tuning::Tuning,
};

/// A forced move is searched only this deep, for a score and a reply to expect.
const FORCED_MOVE_DEPTH: u32 = 4;
/// The largest tables that are worth advising: they take a minute or two to build.
const ADVISED_PIECES: usize = 6;

pub(crate) struct SearchParams<'a> {
    options: &'a Options,
    position: Position,
    moves: &'a [Move],
    handicap: Handicap,
    pub(crate) prober: Option<Prober<'a>>,
    pub(crate) limits: Limits,
    rng: Xoshiro256PlusPlus,
}

impl<'a> SearchParams<'a> {
    pub(crate) fn new(
        options: &'a Options,
        game: &Game,
        moves: &'a [Move],
        asked: Limits,
        saw_win: bool,
        is_late: &mut dyn FnMut() -> bool,
    ) -> Self {
        let position = game.position();
        let prober = Prober::of(options, game, moves, is_late);
        let handicap = options.level.handicap(&position, asked, options.variety, saw_win);
        let mut limits = handicap.limits;
        if position.count_moves() == 1 && !limits.analysis {
            limits = limits.and(Limits::depth(FORCED_MOVE_DEPTH));
        }
        limits = prober.as_ref().map_or(limits, |prober| prober.restrict(limits));
        Self { options, position, moves, handicap, prober, limits, rng: options.rng(game) }
    }

    pub(crate) fn plan(&self) -> Plan {
        let depth = self.limits.depth.unwrap_or(u32::MAX).clamp(1, Limits::MAX_DEPTH) as Depth;
        Plan { depth, lines: self.options.lines }
    }

    pub(crate) fn threads(&self) -> usize {
        if self.options.level.is_full_strength() { self.options.threads } else { 1 }
    }

    pub(crate) fn tuning(&mut self) -> Tuning {
        self.handicap.tuning(self.options.tuning, &mut self.rng)
    }

    /// The moves to choose among, each favoured by chance, by the level's taste and by the tables.
    pub(crate) fn root(&mut self, is_late: &mut dyn FnMut() -> bool) -> Root {
        let tolerance = if self.limits.analysis { 0 } else { self.handicap.tolerance };
        let mut by_tables = |m| self.prober.as_ref().map_or(0, |prober| prober.favour(m, is_late));
        let by_taste = |m| self.options.level.favour_for_trade(&self.position, m);
        let mut by_chance = || self.rng.random_range(0..=tolerance);
        let favoured = |&m| (m, by_chance() + by_taste(m) + by_tables(m));
        let chosen =
            self.prober.as_ref().filter(|_| self.options.lines == 1).and_then(Prober::chosen);
        Root::new(self.position, chosen.unwrap_or(self.moves).iter().map(favoured))
    }

    /// The searcher's report, with what the tables know, or that there are none.
    pub(crate) fn complete(&self, mut report: Report) -> Report {
        let pieces = self.position.occupied().len();
        let could_have_tables =
            cfg!(feature = "tablebase") && self.options.level.is_full_strength();
        let wants_tables = could_have_tables && pieces <= ADVISED_PIECES && report.best().is_some();
        report.missing_tables = wants_tables.then_some(pieces);
        if let Some(prober) = &self.prober {
            prober.complete(&mut report);
        }
        report
    }
}
