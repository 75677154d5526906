//! What all calls share: the engines, the endgame tables, and the reviews that are under way.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use checkers_core::Game;
use checkers_search::review::Review;
use checkers_search::{Engine, Options, Report, Tables};

const MAX_SEARCHES: usize = 4;
const MAX_REVIEWS: usize = 16;
const HASH_MIB: usize = 32;

/// This many searches are running already.
pub struct Busy(pub usize);

pub struct Engines {
    /// Gives the options what only the platform has, such as a clock.
    prepare: fn(Options) -> Options,
    searches: AtomicUsize,
    /// The last one used is the next, so that a longer look builds on a shorter one.
    idle: Mutex<Vec<Engine>>,
    tables: Option<Mutex<Tables>>,
    table_changes: AtomicU64,
    /// Only a cache: a review that has dropped out starts again.
    reviews: Mutex<VecDeque<(Game, Review)>>,
}

impl Engines {
    pub fn new(prepare: fn(Options) -> Options, tables: Option<Tables>) -> Self {
        Self {
            prepare,
            searches: AtomicUsize::new(0),
            idle: Mutex::default(),
            tables: tables.map(Mutex::new),
            table_changes: AtomicU64::new(0),
            reviews: Mutex::default(),
        }
    }

    /// Lends an engine, unless too many are out already.
    pub fn lend<T>(&self, options: Options, job: impl FnOnce(&mut Engine) -> T) -> Result<T, Busy> {
        let _place = Place::take(&self.searches).ok_or(Busy(MAX_SEARCHES))?;
        let mut options = (self.prepare)(options.hash_mib(HASH_MIB));
        if let Some((mut tables, _)) = self.tables() {
            options = tables.add_to(options);
        }
        let idle = lock(&self.idle).pop();
        let mut engine = idle.unwrap_or_else(|| Engine::new(options.clone()));
        engine.set_options(options);
        let result = job(&mut engine);
        lock(&self.idle).push(engine);
        Ok(result)
    }

    pub fn can_have_tables(&self) -> bool {
        self.tables.is_some()
    }

    /// The tables as their folder has them now, and how often they have changed.
    pub fn tables(&self) -> Option<(MutexGuard<'_, Tables>, u64)> {
        let mut tables = lock(self.tables.as_ref()?);
        let changed = u64::from(tables.refresh());
        Some((tables, self.table_changes.fetch_add(changed, Relaxed) + changed))
    }

    /// For an ending that the tables did not cover: any damage to them, and how to build them.
    pub fn advice(&self, report: &Report) -> Option<String> {
        let build = report.tables_advice()?;
        let mut lines = self.tables()?.0.warnings();
        lines.push(build);
        Some(lines.join("\n"))
    }

    pub fn take_review(&self, game: &Game) -> Option<Review> {
        let mut reviews = lock(&self.reviews);
        let index = reviews.iter().position(|(reviewed, _)| reviewed == game)?;
        reviews.remove(index).map(|(_, review)| review)
    }

    pub fn keep_review(&self, game: Game, review: Review) {
        let mut reviews = lock(&self.reviews);
        reviews.push_front((game, review));
        reviews.truncate(MAX_REVIEWS);
    }
}

/// One of the places for a search, given back even after a panic.
struct Place<'a>(&'a AtomicUsize);

impl<'a> Place<'a> {
    fn take(taken: &'a AtomicUsize) -> Option<Self> {
        let more = |count| (count < MAX_SEARCHES).then_some(count + 1);
        taken.fetch_update(Relaxed, Relaxed, more).ok().map(|_| Self(taken))
    }
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Relaxed);
    }
}

/// A panic elsewhere leaves none of these values half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
