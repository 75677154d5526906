//! The plug-in's state, and what it does when asked for a move.

use std::{
    io,
    path::PathBuf,
    sync::{Mutex, MutexGuard, PoisonError},
};

use checkers_core::{Game, Position};

use crate::{
    board::{self, Board, CbMove},
    history,
    searcher::{Host, Searcher},
    settings::{SettingError, Settings},
    store,
    time::TimeControl,
    verdict::Verdict,
};

/// The bit of `info` that says that the game's flow was broken.
const RESET: i32 = 1;

/// Commands arrive during a search, so what they touch has locks of its own, held briefly.
pub struct Plugin {
    file: Option<PathBuf>,
    settings: Mutex<Settings>,
    told_history: Mutex<Option<Game>>,
    session: Mutex<Option<Session>>,
}

/// What one search leaves for the next.
struct Session {
    searcher: Searcher,
    game: Game,
}

/// The arguments of `getmove`.
pub struct Request {
    pub board: Board,
    pub turn: i32,
    pub seconds: f64,
    pub info: i32,
    pub more_info: i32,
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
        settings.get(name).ok_or(SettingError::UnknownName)
    }

    pub fn save(&self, name: &str, value: &str) -> io::Result<()> {
        let file = self.file.as_ref().ok_or_else(|| io::Error::other("there is no home folder"))?;
        store::save(file, name, value)
    }

    /// Notes the history for the next search alone.
    pub fn tell_history(&self, game: Option<Game>) {
        *lock(&self.told_history) = game;
    }

    pub fn answer(&self, request: &Request, host: &impl Host) -> Answer {
        let told = lock(&self.told_history).take();
        let (message, verdict) = match board::decode(&request.board, request.turn) {
            Err(error) => (format!("This board makes no sense: {error}"), Verdict::Unknown),
            Ok(position) => match position.outcome() {
                Some(outcome) => (outcome.to_string(), Verdict::Loss),
                None => return self.play(position, told, request, host),
            },
        };
        host.show(&message);
        Answer { played: None, verdict }
    }

    fn play(
        &self,
        position: Position,
        told: Option<Game>,
        request: &Request,
        host: &impl Host,
    ) -> Answer {
        let settings = self.settings();
        // The session is taken out, so that a panic leaves none behind in an unknown state.
        let mut slot = lock(&self.session);
        let (mut searcher, followed) = match slot.take() {
            // The hash table outlives a reset: it ages by itself, and wiping it would be on the clock.
            Some(last) if request.info & RESET != 0 => (last.searcher, None),
            Some(last) => (last.searcher, history::follow(last.game, position)),
            None => (Searcher::new(), None),
        };
        let mut game = history::choose(told, followed, position);

        let time = TimeControl::new(request.seconds, request.info, request.more_info);
        let report = searcher.search(&game, &settings, time.limits(), host);
        let best = report.best().expect("the game is not over");
        game.play(best).expect("the engine's move is legal");

        let played = CbMove::new(&position, best)
            .map(|described| Played { board: board::encode(&game.position()), described });
        let verdict = Verdict::new(&game, report.forecast());
        *slot = Some(Session { searcher, game });
        Answer { played, verdict }
    }
}

/// Every value behind a lock is whole at all times, so another call's panic does not matter.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
