//! What one search is to do, once the level, the position and the tables have had their say.

use std::{
    hash::{BuildHasher, RandomState},
    time::Instant,
};

use checkers_core::Game;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Limits, Options, Report, Skill,
    oracle::Oracle,
    search::{Depth, Plan, Root},
    tuning::Tuning,
};

/// A forced move is searched only this deep, for a score and a reply to expect.
const FORCED_MOVE_DEPTH: u32 = 4;
/// The largest tables that are worth advising: they take minutes to build, and the next hours.
const ADVISED_PIECES: usize = 6;

pub(crate) struct Brief<'a> {
    options: &'a Options,
    game: &'a Game,
    pub(crate) oracle: Option<Oracle<'a>>,
    pub(crate) limits: Limits,
    rng: Xoshiro256PlusPlus,
}

impl<'a> Brief<'a> {
    pub(crate) fn new(options: &'a Options, game: &'a Game, limits: Limits) -> Self {
        let oracle = options.oracle(game);
        let mut limits = options.skill.restrict(limits);
        if game.position().count_moves() == 1 && !limits.analysis {
            limits = limits.and(Limits::depth(FORCED_MOVE_DEPTH));
        }
        limits = oracle.as_ref().map_or(limits, |oracle| oracle.restrict(limits));
        let occasion = game.position().key().wrapping_add(game.moves().len() as u64);
        let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(occasion));
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ occasion);
        Self { options, game, oracle, limits, rng }
    }

    pub(crate) fn plan(&self, started: Instant) -> Plan {
        let depth = self.limits.depth.unwrap_or(u32::MAX).clamp(1, Limits::MAX_DEPTH) as Depth;
        Plan { depth, lines: self.options.lines, started }
    }

    pub(crate) fn threads(&self) -> usize {
        if self.options.skill == Skill::Expert { self.options.threads } else { 1 }
    }

    pub(crate) fn tuning(&mut self) -> Tuning {
        self.options.skill.tuning(self.options.tuning, &mut self.rng)
    }

    /// The legal moves, each favoured by chance, by the level's taste and by the tables.
    pub(crate) fn root(&mut self) -> Root {
        let (position, Options { skill, variety, .. }) = (self.game.position(), self.options);
        let tolerance = if self.limits.analysis { 0 } else { skill.tolerance(&position, *variety) };
        let by_tables = |m| self.oracle.as_ref().map_or(0, |oracle| oracle.favour(m));
        let mut by_chance = || self.rng.random_range(0..=tolerance);
        let favoured = |m| (m, by_chance() + skill.favour_for_trade(&position, m) + by_tables(m));
        Root::new(position, position.legal_moves().into_iter().map(favoured))
    }

    /// The searcher's report, with what the tables know, or that there are none.
    pub(crate) fn complete(&self, mut report: Report) -> Report {
        let pieces = self.game.position().occupied().len();
        let could_have_tables = cfg!(feature = "tablebase") && self.options.skill == Skill::Expert;
        let wants_tables = could_have_tables && pieces <= ADVISED_PIECES && report.best().is_some();
        report.missing_tables = wants_tables.then_some(pieces);
        if let Some(oracle) = &self.oracle {
            oracle.complete(&mut report);
        }
        report
    }
}
