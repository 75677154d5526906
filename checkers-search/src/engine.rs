use std::{
    hash::{BuildHasher, RandomState},
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
    time::Instant,
};

use checkers_core::{Game, Position};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    Limits, Options, Report, Skill, Stop,
    budget::Budget,
    eval::{Evaluator, HandWritten},
    search::{Depth, History, Plan, Root, Searcher, Shared},
    table::Table,
};

/// A forced move is searched only this deep, for a score and a reply to expect.
const FORCED_MOVE_DEPTH: u32 = 4;

/// Chooses moves. It remembers what it has found from one search to the next.
///
/// See the [crate's example](crate).
#[derive(Debug)]
pub struct Engine {
    options: Options,
    table: Table,
    /// One for each thread that has searched since the game began.
    histories: Vec<History>,
}

impl Engine {
    /// An engine with these settings. Its table takes up memory only as searches fill it.
    pub fn new(options: Options) -> Self {
        Self { table: Table::new(options.hash_mib), histories: Vec::new(), options }
    }

    /// Its settings.
    pub const fn options(&self) -> &Options {
        &self.options
    }

    /// Changes its settings, and keeps what it has found if that still holds.
    pub fn set_options(&mut self, options: Options) {
        if options.hash_mib != self.options.hash_mib {
            self.table = Table::new(options.hash_mib);
        } else if options.skill != self.options.skill {
            self.new_game();
        }
        self.options = options;
    }

    /// Forgets all earlier searches, so that the next is as a new engine's would be.
    pub fn new_game(&mut self) {
        self.table.clear();
        self.histories.clear();
    }

    /// Searches the game's current position, with its history in mind for the draw rules.
    ///
    /// `progress` is called on this thread after each iteration. While there is a legal move the
    /// report has one, even if the game is already drawn by rule. One thread with only depth or
    /// node limits always gives the same result, at [`Skill::Expert`] or with a
    /// [seed](Options::seed).
    pub fn search(
        &mut self,
        game: &Game,
        limits: Limits,
        stop: &Stop,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        self.search_with(HandWritten::default(), game, limits, stop, &mut progress)
    }

    fn search_with(
        &mut self,
        evaluator: impl Evaluator,
        game: &Game,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let started = Instant::now();
        let limits = self.limits_for(&game.position(), limits);
        let budget = Budget::new(&limits, self.options.move_overhead, stop, started);
        let depth = limits.depth.unwrap_or(u32::MAX).clamp(1, Limits::MAX_DEPTH) as Depth;
        let plan = Plan { depth, lines: self.options.lines, started };
        let root = self.root(game, &limits);

        let threads = if self.options.skill == Skill::Expert { self.options.threads } else { 1 };
        self.histories.resize_with(threads, History::new);
        let (history, helpers) = self.histories.split_at_mut(1);
        self.table.begin_search();
        let mut tuning = self.options.tuning;
        if !self.options.skill.sees_shots() {
            tuning.horizon_moves = 0;
        }
        let (nodes, finished) = (AtomicU64::new(0), AtomicBool::new(false));
        let shared = &Shared { game, table: &self.table, tuning, nodes, finished };

        let report = thread::scope(|scope| {
            // Also on a panic in `progress`, or the scope would wait for the helpers for ever.
            let _finish = SetOnDrop(&shared.finished);
            for history in helpers {
                let (evaluator, root) = (evaluator.clone(), root.clone());
                let help = move || {
                    Searcher::new(shared, evaluator, history, None).deepen(root, plan, &mut |_| {})
                };
                // If the system refuses a thread, the search goes on with those that it has.
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            Searcher::new(shared, evaluator, &mut history[0], Some(budget))
                .deepen(root, plan, progress)
        });
        Report { nodes: shared.nodes.load(Relaxed), ..report }
    }

    fn limits_for(&self, position: &Position, limits: Limits) -> Limits {
        let limits = self.options.skill.restrict(limits);
        let is_forced = position.count_moves() == 1 && !limits.analysis;
        if is_forced { limits.and(Limits::depth(FORCED_MOVE_DEPTH)) } else { limits }
    }

    /// The legal moves, each with a random favour within the level's tolerance.
    fn root(&self, game: &Game, limits: &Limits) -> Root {
        let (position, options) = (game.position(), &self.options);
        let tolerance =
            if limits.analysis { 0 } else { options.skill.tolerance(&position, options.variety) };
        let occasion = position.key().wrapping_add(game.moves().len() as u64);
        let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(occasion));
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed ^ occasion);
        Root::new(
            position,
            position.legal_moves().into_iter().map(|m| (m, rng.random_range(0..=tolerance))),
        )
    }
}

struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
