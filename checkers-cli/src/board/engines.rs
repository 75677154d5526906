//! The engines that all requests share, and the endgame tables that they consult.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use checkers_core::Game;
use checkers_search::{Engine, Limits, Options, Report, Stop};
use hyper::StatusCode;
use tokio::sync::Semaphore;

use super::refusal::Refusal;
use checkers_search::Tables;

const MAX_SEARCHES: usize = 4;
const HASH_MIB: usize = 32;

pub struct Engines {
    places: Semaphore,
    /// The last one used is the next, so that a longer look builds on a shorter one.
    idle: Mutex<Vec<Engine>>,
    /// None when the folder is to be looked at afresh.
    tables: Mutex<Option<Tables>>,
    faults: Mutex<Vec<String>>,
}

impl Engines {
    pub const fn new() -> Self {
        Self {
            places: Semaphore::const_new(MAX_SEARCHES),
            idle: Mutex::new(Vec::new()),
            tables: Mutex::new(None),
            faults: Mutex::new(Vec::new()),
        }
    }

    /// Searches, unless too many searches are running already.
    pub fn search(
        &self,
        game: &Game,
        options: Options,
        limits: Limits,
        stop: &Stop,
    ) -> Result<Report, Refusal> {
        let _place = self.places.try_acquire().map_err(|_| {
            let reason = format!("The computer is busy with {MAX_SEARCHES} other searches.");
            Refusal::new(StatusCode::TOO_MANY_REQUESTS, reason)
        })?;
        let options = options.hash_mib(HASH_MIB);
        let options =
            lock(&self.tables).get_or_insert_with(Tables::in_default_folder).add_to(options);
        let idle = lock(&self.idle).pop();
        let mut engine = idle.unwrap_or_else(|| Engine::new(options.clone()));
        engine.set_options(options);
        let report = engine.search(game, limits, stop, |_| {});
        lock(&self.idle).push(engine);

        self.note_faults();
        // The player may follow the advice while the board is open.
        if report.tables_advice().is_some() {
            *lock(&self.tables) = None;
        }
        Ok(report)
    }

    /// For an ending that the tables did not cover: any damage to them, and how to build them.
    pub fn advice(&self, report: &Report) -> Option<String> {
        let build = report.tables_advice()?;
        Some(lock(&self.faults).iter().chain([&build]).cloned().collect::<Vec<_>>().join("\n"))
    }

    fn note_faults(&self) {
        let found = lock(&self.tables).as_mut().map(Tables::new_warnings).unwrap_or_default();
        let mut faults = lock(&self.faults);
        for fault in found {
            if !faults.contains(&fault) {
                // The game goes on even if nobody is watching the terminal.
                let _ = writeln!(io::stderr(), "warning: {fault}");
                faults.push(fault);
            }
        }
    }
}

/// A panic elsewhere leaves none of these values half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
