//! The plug-in's state, and what it does when asked for a move.

use std::{
    io,
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    sync::{Mutex, MutexGuard, PoisonError},
};

use checkers_checkerboard_abi::{Board, CbMove, RESET, Time, TimeControl};
use checkers_core::Game;
use checkers_search::{Clock, Engine, Limits, Report, SettingError};

use crate::{
    board::Shown,
    history,
    searcher::{self, Host},
    settings::Settings,
    status, store, tables,
    verdict::Verdict,
};

/// Commands arrive during a search, so what they touch has locks of its own, held briefly.
pub struct Plugin {
    file: Option<PathBuf>,
    settings: Mutex<Settings>,
    was_asked_name: AtomicBool,
    was_asked_setting: AtomicBool,
    told_history: Mutex<Option<Game>>,
    session: Mutex<Session>,
}

/// What one search leaves for the next.
#[derive(Default)]
struct Session {
    engine: Option<Engine>,
    tables: tables::Chosen,
    game: Option<Game>,
}

/// The arguments of `getmove`.
pub struct Request {
    pub board: Board,
    pub turn: i32,
    pub time: Time,
}

pub struct Answer {
    pub played: Option<Played>,
    pub verdict: Verdict,
}

pub struct Played {
    pub board: Board,
    pub described: CbMove,
}

impl Plugin {
    pub fn new(file: Option<PathBuf>) -> Self {
        let mut settings = Settings::default();
        for (name, value) in file.iter().flat_map(|file| store::load(file)) {
            // A damaged line, or a later release's, must not cost the others.
            let _ = settings.set(&name, &value);
        }
        Self {
            file,
            settings: Mutex::new(settings),
            was_asked_name: AtomicBool::new(false),
            was_asked_setting: AtomicBool::new(false),
            told_history: Mutex::default(),
            session: Mutex::default(),
        }
    }

    pub fn settings(&self) -> Settings {
        lock(&self.settings).clone()
    }

    /// Changes a setting from the next search on, and returns its new value.
    pub fn set(&self, name: &str, value: &str) -> Result<String, SettingError> {
        let mut settings = lock(&self.settings);
        settings.set(name, value)?;
        settings.get(name).ok_or_else(|| SettingError::Name(name.into()))
    }

    pub fn note_command(&self, verb: &str) {
        self.was_asked_name.fetch_or(verb == "name", Relaxed);
        self.was_asked_setting.fetch_or(verb == "get", Relaxed);
    }

    /// Keeps a setting for the next load, unless the host is a script, which sets all that it wants
    /// each time. pydraughts asks for the name and never for a setting; CheckerBoard asks for both.
    pub fn save(&self, name: &str, value: &str) -> io::Result<()> {
        if self.was_asked_name.load(Relaxed) && !self.was_asked_setting.load(Relaxed) {
            return Ok(());
        }
        let file = self.file.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        store::save(file, name, value)
    }

    /// Notes the history for the next search alone.
    pub fn tell_history(&self, game: Option<Game>) {
        *lock(&self.told_history) = game;
    }

    pub fn answer(&self, request: &Request, host: &impl Host) -> Answer {
        let told = lock(&self.told_history).take();
        let (message, verdict) = match Shown::new(&request.board, request.turn) {
            Err(error) => (format!("This board makes no sense: {error}"), Verdict::Unknown),
            Ok(shown) => match shown.position.outcome() {
                Some(outcome) => (outcome.to_string(), Verdict::Loss),
                None => match self.play(&shown, told, request, host) {
                    Ok(answer) => return answer,
                    Err(error) => (format!("Cannot start a search: {error}"), Verdict::Unknown),
                },
            },
        };
        host.show(&message);
        Answer { played: None, verdict }
    }

    fn play(
        &self,
        shown: &Shown,
        told: Option<Game>,
        request: &Request,
        host: &impl Host,
    ) -> io::Result<Answer> {
        let (settings, position) = (self.settings(), shown.position);
        // What a search changes is taken out, so that a panic leaves nothing in an unknown state.
        let mut session = lock(&self.session);
        let last = session.game.take().filter(|_| request.time.info & RESET == 0);
        let mut game =
            history::choose(told, last.and_then(|last| history::follow(last, position)), position);

        let (options, trouble) = session.tables.options(&settings);
        // The hash table outlives a reset: it ages by itself, and wiping it would be on the clock.
        let mut engine = session.engine.take().unwrap_or_else(|| Engine::new(options.clone()));
        engine.set_options(options);
        let notes: String = shown.warning().into_iter().chain(trouble).map(|n| n + ".  ").collect();
        let status = |report: &Report| notes.clone() + &status::line(report, settings.all_scores);
        let limits = limits(request.time.control()).for_play(&game);
        let (engine, report) =
            searcher::search(engine, history::as_counted(&game), limits, host, status)?;

        let best = report.best().expect("the game is not over");
        game.play(best).expect("the engine's move is legal");
        let played = CbMove::new(&position, best)
            .map(|described| Played { board: shown.after(best), described });
        // To the GUI a man that we crowned cannot move, so our proofs are not of its game.
        let is_same_game = shown.warning().is_none();
        let verdict =
            if is_same_game { Verdict::new(&game, report.forecast()) } else { Verdict::Unknown };
        (session.engine, session.game) = (Some(engine), Some(game));
        Ok(Answer { played, verdict })
    }
}

/// The engine never overruns a move's time, so that serves for "exact" time too.
fn limits(control: TimeControl) -> Limits {
    match control {
        TimeControl::PerMove(time) => Limits::move_time(time),
        TimeControl::Fischer { left, increment } => {
            Limits::clock(Clock::new(left).increment(increment))
        }
        TimeControl::Infinite => Limits::infinite().analysis(),
    }
}

/// Every value behind a lock is whole at all times, so another call's panic does not matter.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
