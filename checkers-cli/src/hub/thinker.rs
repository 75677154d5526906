//! The thread that owns the engine, and does its jobs in order.

use std::{
    io,
    sync::{
        Mutex, MutexGuard, PoisonError,
        atomic::{AtomicUsize, Ordering::SeqCst},
        mpsc::{Receiver, Sender},
    },
    thread,
    time::Duration,
};

use checkers_core::Game;
use checkers_search::{Engine, Limits, Options, Stop};

use super::{reply, request::Mode};
use crate::endgames::Tables;

/// Iterations before this pass too quickly to read, and would cost a fast game its time.
const SILENT_TIME: Duration = Duration::from_millis(20);

pub enum Job {
    Configure(Options),
    NewGame,
    Search(Search),
    /// Tells the sender that all earlier jobs are done.
    Acknowledge(Sender<()>),
}

pub struct Search {
    /// The game, or why there is none to search.
    pub game: Result<Game, String>,
    pub limits: Limits,
    pub mode: Mode,
    pub stop: Stop,
}

/// What the listener and the thinker both use.
pub struct Common {
    /// How many searches are still owed a `done`.
    pub unanswered: AtomicUsize,
    tables: Mutex<Tables>,
}

impl Common {
    pub fn new() -> Self {
        Self { unanswered: AtomicUsize::new(0), tables: Mutex::new(Tables::found()) }
    }

    pub fn tables(&self) -> MutexGuard<'_, Tables> {
        self.tables.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Does jobs until there are no more.
pub fn work(jobs: Receiver<Job>, common: &Common) -> io::Result<()> {
    let mut engine = Engine::new(common.tables().add_to(Options::default()));
    for job in jobs {
        match job {
            Job::Configure(options) => engine.set_options(options),
            Job::NewGame => engine.new_game(),
            Job::Acknowledge(receipt) => drop(receipt),
            Job::Search(search) => {
                let answer = answer(&mut engine, &search);
                let warnings = common.tables().new_warnings();
                warnings
                    .iter()
                    .try_for_each(|warning| reply::send(reply::message("info", warning)))?;
                common.unanswered.fetch_sub(1, SeqCst);
                reply::send(answer)?;
            }
        }
    }
    Ok(())
}

/// Searches, and returns the last lines to send.
fn answer(engine: &mut Engine, search: &Search) -> String {
    let Search { limits, mode, stop, .. } = search;
    let game = match &search.game {
        Ok(game) => game,
        Err(cause) => return format!("{}\n{}", reply::message("error", cause), reply::done(&[])),
    };
    let report = engine.search(game, *limits, stop, |progress| {
        let is_wanted = *mode == Mode::Analyze || progress.elapsed() >= SILENT_TIME;
        if is_wanted && reply::send(reply::info(progress)).is_err() {
            stop.stop();
        }
    });
    // A client that ponders expects its move only once it has said what the opponent played.
    while *mode == Mode::Ponder && !stop.is_stopped() && !stop.is_ponder_hit() {
        thread::park();
    }
    format!("{}\n{}", reply::info(&report), reply::done(report.pv()))
}
