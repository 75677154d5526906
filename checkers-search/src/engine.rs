use std::{
    sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed},
    thread,
    time::{Duration, Instant},
};

use checkers_core::Game;

use crate::{
    Limits, Options, Report, Skill, Stop,
    brief::Brief,
    budget::Budget,
    eval::{Evaluator, HandWritten, Learned},
    search::{Claims, Experience, Searcher, Shared},
    table::Table,
};

/// How long the main thread searches alone. By then the threads that asked for the search are
/// asleep, so the system gives each helper an idle core and not a share of a busy one.
const HEAD_START: Duration = Duration::from_micros(250);

/// Chooses moves. It remembers what it has found from one search to the next.
///
/// See the [crate's example](crate).
#[derive(Debug)]
pub struct Engine {
    options: Options,
    table: Table,
    /// One for each thread that has searched since the game began.
    experience: Vec<Experience>,
}

impl Engine {
    /// An engine with these settings. Making it takes as long as clearing its table.
    pub fn new(options: Options) -> Self {
        Self { table: Table::new(options.hash_mib), experience: Vec::new(), options }
    }

    /// Its settings.
    pub const fn options(&self) -> &Options {
        &self.options
    }

    /// Changes its settings, and keeps what it has found if that still holds.
    pub fn set_options(&mut self, options: Options) {
        if options.hash_mib != self.options.hash_mib {
            self.table = Table::new(1); // So that two large tables are never held at once.
            self.table = Table::new(options.hash_mib);
        }
        if !options.judges_like(&self.options) {
            self.new_game();
        }
        self.options = options;
    }

    /// Forgets all earlier searches, so that the next is as a new engine's would be.
    pub fn new_game(&mut self) {
        self.table.clear();
        self.experience.clear();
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
        self.dispatch(game, limits, stop, &mut progress)
    }

    /// Not generic, so that the search is compiled once, here, and not in each caller's crate.
    fn dispatch(
        &mut self,
        game: &Game,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        if self.options.skill == Skill::Expert {
            let learned = self.options.network.clone().map_or_else(Learned::default, Learned::new);
            self.search_with(learned, game, limits, stop, progress)
        } else {
            self.search_with(HandWritten::default(), game, limits, stop, progress)
        }
    }

    fn search_with(
        &mut self,
        evaluator: impl Evaluator,
        game: &Game,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let Self { options, table, experience } = self;
        let started = Instant::now();
        let mut brief = Brief::new(options, game, limits);
        let budget = Budget::new(&brief.limits, options.move_overhead, stop, started);
        let (root, tuning, plan) = (brief.root(), brief.tuning(), brief.plan(started));
        table.begin_search();
        experience.resize_with(brief.threads(), Experience::new);
        let (own, helpers) = experience.split_at_mut(1);
        let shared = &Shared {
            game,
            table,
            claims: (!helpers.is_empty()).then(Claims::new),
            oracle: brief.oracle.as_ref(),
            tuning,
            nodes: AtomicU64::new(0),
            finished: AtomicBool::new(false),
        };

        let report = thread::scope(|scope| {
            let spawn = |experience| {
                let (evaluator, root) = (evaluator.clone(), root.clone());
                let help = move || {
                    let mut helper =
                        Searcher::new(shared, evaluator, experience, budget.for_helper());
                    helper.deepen(root, plan, &mut |_| {});
                };
                // If the system refuses a thread, the search goes on with those that it has.
                thread::Builder::new().spawn_scoped(scope, help).ok()
            };
            let mut unstarted = helpers.iter_mut().filter_map(spawn);
            let mut running = Helpers { threads: Vec::new(), finished: &shared.finished };
            let mut searcher = Searcher::new(shared, evaluator.clone(), &mut own[0], budget);
            searcher.deepen(root.clone(), plan, &mut |report| {
                if report.elapsed >= HEAD_START {
                    running.threads.extend(&mut unstarted);
                }
                progress(&brief.complete(report));
            })
        });
        brief.complete(Report { nodes: shared.nodes.load(Relaxed), ..report })
    }
}

/// An engine with the default [`Options`].
impl Default for Engine {
    fn default() -> Self {
        Self::new(Options::default())
    }
}

/// Ends the helper threads when the main search returns, or its callback panics.
struct Helpers<'scope> {
    threads: Vec<thread::ScopedJoinHandle<'scope, ()>>,
    finished: &'scope AtomicBool,
}

impl Drop for Helpers<'_> {
    fn drop(&mut self) {
        self.finished.store(true, Relaxed);
        // A scope alone waits for less than the threads' exit, and a host may unload our code next.
        let panics: Vec<_> =
            self.threads.drain(..).filter_map(|thread| thread.join().err()).collect();
        if let Some(cause) = panics.into_iter().next().filter(|_| !thread::panicking()) {
            std::panic::resume_unwind(cause);
        }
    }
}
