//! Running the engine while keeping in touch with the GUI.

use std::{
    panic,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use checkers_core::Game;
use checkers_search::{Engine, Limits, Options, Report, Stop};

use crate::{settings::Settings, status, tables::Tables};

/// How often play-now is looked at.
const POLL: Duration = Duration::from_millis(10);
const STACK_BYTES: usize = 8 << 20;

/// The program that asked for a move.
pub trait Host {
    fn show(&self, status: &str);
    fn wants_move_now(&self) -> bool;
}

pub struct Searcher {
    engine: Engine,
    tables: Tables,
}

impl Searcher {
    pub fn new() -> Self {
        // The first search sizes the hash table.
        Self { engine: Engine::new(Options::default().hash_mib(1)), tables: Tables::default() }
    }

    pub fn search(
        &mut self,
        game: &Game,
        settings: &Settings,
        limits: Limits,
        host: &impl Host,
    ) -> Report {
        let options = Options::default()
            .skill(settings.skill)
            .hash_mib(settings.hash_mib)
            .threads(settings.threads)
            .lines(if settings.all_scores { usize::MAX } else { 1 })
            .variety(!settings.all_scores)
            .tablebase(self.tables.select(settings));
        self.engine.set_options(options);
        let line = |report: &Report| status::line(report, settings.all_scores);
        let report = self.watch_search(game, limits, host, line);
        host.show(&match self.tables.trouble() {
            Some(trouble) => format!("{trouble}.  {}", line(&report)),
            None => line(&report),
        });
        report
    }

    /// Searches on a thread of our own, whose stack we can size, while the caller's serves the GUI.
    fn watch_search(
        &mut self,
        game: &Game,
        limits: Limits,
        host: &impl Host,
        status_line: impl Fn(&Report) -> String,
    ) -> Report {
        let stop = &Stop::new();
        let (sender, progress) = mpsc::channel();
        let search = move || {
            self.engine.search(game, limits, stop, |report| _ = sender.send(report.clone()))
        };
        thread::scope(|scope| {
            let search = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, search);
            let search = search.expect("the system refused a thread");
            loop {
                match progress.recv_timeout(POLL) {
                    Ok(report) => host.show(&status_line(&report)),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => break,
                }
                if host.wants_move_now() {
                    stop.stop();
                }
            }
            // A scope waits only for the closure, but the GUI may unload us as soon as we return.
            search.join().unwrap_or_else(|panic| panic::resume_unwind(panic))
        })
    }
}
