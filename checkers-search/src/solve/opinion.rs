//! Seeking the result, with the engine's opinion kept ready in case no proof comes.

use checkers_core::Game;

use super::{claim::Claim, prover::Prover, schedule::Agenda};
use crate::{Engine, Limits, Report};

/// The engine first thinks after this many of the solver's nodes, and again whenever those have grown
/// by the next factor. It thinks between the solver's turns, so that a stop finds its opinion made.
const FIRST_PAUSE: u64 = 1 << 16;
const PAUSE_GROWTH: u64 = 4;
/// It gets one node for this many of the solver's, and so a few hundredths of the time.
const SHARE: u64 = 8;
const LEAST_NODES: u64 = 1_000;
const MOST_NODES: u64 = 1 << 25;
/// Its table is this many times smaller than the solver's memory.
const MEMORY_SHARE: usize = 32;

impl Prover<'_> {
    /// Searches until the root is settled, or else gives the engine's opinion of it.
    pub(super) fn settle_result(&mut self) -> Option<Report> {
        let options = self.options.clone().hash_mib(self.options.hash_mib / MEMORY_SHARE);
        let (mut engine, game) = (Engine::new(options.threads(1).lines(1)), Game::from(self.root));
        let mut agenda = Agenda::new(Claim::ALL.map(|claim| (self.root, claim)));
        let (mut opinion, mut pause) = (None::<Report>, FIRST_PAUSE);
        while self.ask(&mut agenda, pause) {
            let limits = self.budget.time_left(self.nodes).and(Limits::nodes(pause / SHARE));
            let report = engine.search(&game, limits.analysis(), self.budget.stop, |_| {});
            opinion = opinion.filter(|old| old.depth() > report.depth()).or(Some(report));
            pause = if pause / SHARE < MOST_NODES { pause * PAUSE_GROWTH } else { u64::MAX };
        }
        self.report();
        let glance = || engine.analyse(&game, Limits::nodes(LEAST_NODES));
        (!self.progress().answer.is_settled()).then(|| opinion.unwrap_or_else(glance))
    }
}
