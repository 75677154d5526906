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
/// The largest tables that the board builds. Larger ones take hours.
pub const TABLE_PIECES: usize = 6;

/// This many searches are running already.
#[derive(Debug)]
pub struct Busy(pub usize);

/// What all calls share.
#[derive(Debug)]
pub struct Engines {
    prepare: fn(Options) -> Options,
    searches: AtomicUsize,
    /// The last one used is the next, so that a longer look builds on a shorter one.
    idle: Mutex<Vec<Engine>>,
    tables: Option<Mutex<Tables>>,
    table_changes: AtomicU64,
    #[cfg(feature = "book")]
    book: std::sync::OnceLock<checkers_search::Book>,
    /// Only a cache: a review that has dropped out starts again.
    reviews: Mutex<VecDeque<(Game, Review)>>,
}

impl Engines {
    /// `prepare` gives every search's options what only the platform has, such as a clock.
    pub fn new(prepare: fn(Options) -> Options, tables: Option<Tables>) -> Self {
        Self {
            prepare,
            searches: AtomicUsize::new(0),
            idle: Mutex::default(),
            tables: tables.map(Mutex::new),
            table_changes: AtomicU64::new(0),
            #[cfg(feature = "book")]
            book: Default::default(),
            reviews: Mutex::default(),
        }
    }

    /// Until it has one, a call that would use the opening book is refused with status 428.
    #[cfg(feature = "book")]
    pub fn give_book(&self, book: checkers_search::Book) {
        self.book.get_or_init(|| book);
    }

    #[cfg(feature = "book")]
    pub(crate) fn book(&self) -> Option<&checkers_search::Book> {
        self.book.get()
    }

    /// Lends an engine, unless too many are out already.
    pub(crate) fn lend<T>(
        &self,
        options: Options,
        job: impl FnOnce(&mut Engine) -> T,
    ) -> Result<T, Busy> {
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

    pub(crate) fn can_have_tables(&self) -> bool {
        self.tables.is_some()
    }

    /// The tables as their folder has them now, and how often they have changed.
    pub(crate) fn tables(&self) -> Option<(MutexGuard<'_, Tables>, u64)> {
        let mut tables = lock(self.tables.as_ref()?);
        let changed = u64::from(tables.refresh());
        Some((tables, self.table_changes.fetch_add(changed, Relaxed) + changed))
    }

    /// The damage to the tables that has been found since the last time this was asked.
    pub fn new_warnings(&self) -> Vec<String> {
        self.tables().map(|(mut tables, _)| tables.new_warnings()).unwrap_or_default()
    }

    /// For an ending that the tables did not cover: any damage to them, and that they would help.
    pub(crate) fn advice(&self, report: &Report) -> Option<String> {
        report.missing_tables().filter(|&pieces| pieces <= TABLE_PIECES)?;
        let mut lines = self.tables()?.0.warnings();
        lines.push("Endgame tables would make this exact.".into());
        Some(lines.join("\n"))
    }

    pub(crate) fn take_review(&self, game: &Game) -> Option<Review> {
        let mut reviews = lock(&self.reviews);
        let index = reviews.iter().position(|(reviewed, _)| reviewed == game)?;
        reviews.remove(index).map(|(_, review)| review)
    }

    pub(crate) fn keep_review(&self, game: Game, review: Review) {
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
