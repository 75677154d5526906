//! What the client has set, and what each request does. It never waits for a search.

use std::{
    io,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use anyhow::{Context, Result};
use checkers_core::Game;
use checkers_search::{Background, Engine, Event, Limits, Options, SettingError, Stop, Tables};

use super::{
    reply,
    request::{Level, Mode, Request},
};

const DEFAULT_TIME: Duration = Duration::from_millis(200);
/// Iterations before this pass too quickly to read, and would cost a fast game its time.
const SILENT_TIME: Duration = Duration::from_millis(20);

pub struct Session {
    engine: Background,
    shared: Shared,
    options: Options,
    game: Result<Game, String>,
    level: Level,
    /// They wait for `init` or `go`, the only times at which clients expect them.
    warnings: Vec<String>,
}

/// What the engine's thread needs too, to end a search.
#[derive(Clone)]
struct Shared(Arc<Mutex<State>>);

struct State {
    tables: Tables,
    /// The searches that are still owed a `done`, oldest first.
    unanswered: Vec<(Limits, Stop)>,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Sends the last lines of the oldest search. If the client has gone, its input ends too.
    fn answer(&self, lines: String) {
        let warnings = self.lock().tables.new_warnings();
        let _ = warnings.iter().try_for_each(|text| reply::send(reply::message("info", text)));
        self.lock().unanswered.remove(0);
        let _ = reply::send(lines);
    }
}

impl Session {
    pub fn new() -> Result<Self> {
        let state = State { tables: Tables::in_default_folder(), unanswered: Vec::new() };
        let engine = Background::new(Engine::default());
        let mut session = Self {
            engine: engine.context("cannot start the engine's thread")?,
            shared: Shared(Arc::new(Mutex::new(state))),
            options: Options::default(),
            game: Ok(Game::new()),
            level: Level::default(),
            warnings: Vec::new(),
        };
        session.set("book", "true")?;
        session.configure();
        Ok(session)
    }

    pub fn handle(&mut self, request: Result<Request>) -> io::Result<()> {
        match request {
            Ok(Request::Hub) => {
                let greeting = reply::greeting(self.shared.lock().tables.folder());
                self.say(greeting)?;
            }
            Ok(Request::SetParam(name, value)) => match self.set(&name, &value) {
                Ok(()) => self.configure(),
                Err(error) => self.refuse(&error)?,
            },
            Ok(Request::Init) => {
                self.send_warnings("init")?;
                self.say("ready".to_owned())?;
            }
            Ok(Request::NewGame) => self.engine.queue(Engine::new_game),
            Ok(Request::Pos(Ok(game))) => self.game = Ok(game),
            Ok(Request::Pos(Err(error))) => {
                self.game = Err(format!("the position was refused: {error:#}"));
                self.refuse(&error)?;
            }
            Ok(Request::Level(level)) => self.level = self.level.then(level),
            Ok(Request::Go(mode)) => self.go(mode)?,
            Ok(Request::PonderHit) => self.signal(|_, stop| stop.ponder_hit()),
            Ok(Request::Stop | Request::Quit) => self.signal(|_, stop| stop.stop()),
            Ok(Request::Ping) => self.say("pong".to_owned())?,
            Ok(Request::Ignored | Request::Unknown) => {}
            Err(error) => self.refuse(&error)?,
        }
        Ok(())
    }

    /// At the end of input a bounded search finishes, and an unbounded one stops.
    pub fn end(self) {
        self.stop_endless_searches();
        self.engine.wait();
    }

    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        if name == "tablebase" {
            let tables = &mut self.shared.lock().tables;
            if value.is_empty() || value.eq_ignore_ascii_case("none") {
                *tables = Tables::default();
            } else if !reply::is_greeted_as(tables.folder(), value) {
                *tables = Tables::in_folder(value)?;
            }
            return Ok(());
        }
        match self.options.set(name, value) {
            Err(unknown @ SettingError::Name(_)) => {
                self.warnings.push(format!("{unknown}, so it was ignored"));
                Ok(())
            }
            // Other engines give it other values, and clients send those to us too.
            Err(refused) if name == "book" => {
                self.warnings.push(format!("{refused}, so it was ignored"));
                Ok(())
            }
            result => Ok(result?),
        }
    }

    fn configure(&self) {
        let options = self.shared.lock().tables.add_to(self.options.clone());
        self.engine.queue(|engine| engine.set_options(options));
    }

    fn go(&mut self, mode: Mode) -> io::Result<()> {
        self.stop_endless_searches();
        let given = std::mem::take(&mut self.level).limits();
        let limits = match mode {
            Mode::Think => given.unwrap_or(Limits::move_time(DEFAULT_TIME)),
            Mode::Ponder => given.unwrap_or(Limits::move_time(DEFAULT_TIME)).pondering(),
            Mode::Analyze => given.unwrap_or(Limits::infinite()).analysis(),
        };
        self.configure();
        self.send_warnings("info")?;
        let (stop, shared) = (Stop::new(), self.shared.clone());
        shared.lock().unanswered.push((limits, stop.clone()));
        match self.game_to_search() {
            Ok(game) => self.engine.search(game, limits, &stop.clone(), move |event| match event {
                Event::Progress(report) => {
                    let is_wanted = mode == Mode::Analyze || report.elapsed() >= SILENT_TIME;
                    if is_wanted && reply::send(reply::info(&report)).is_err() {
                        stop.stop();
                    }
                }
                Event::Done(report) => shared.answer(reply::result(&report)),
            }),
            Err(cause) => self.engine.queue(move |_| shared.answer(reply::no_result(&cause))),
        }
        Ok(())
    }

    fn game_to_search(&self) -> Result<Game, String> {
        let game = self.game.clone()?;
        match game.position().outcome() {
            Some(outcome) => Err(format!("there is no legal move. {outcome}")),
            None => Ok(game),
        }
    }

    fn stop_endless_searches(&self) {
        self.signal(|limits, stop| {
            if !limits.is_bounded() || (limits.is_pondering() && !stop.is_ponder_hit()) {
                stop.stop();
            }
        });
    }

    fn signal(&self, give: impl Fn(&Limits, &Stop)) {
        self.shared.lock().unanswered.iter().for_each(|(limits, stop)| give(limits, stop));
    }

    fn send_warnings(&mut self, command: &str) -> io::Result<()> {
        self.warnings.extend(self.shared.lock().tables.new_warnings());
        let warnings = std::mem::take(&mut self.warnings);
        warnings.iter().try_for_each(|warning| self.say(reply::message(command, warning)))
    }

    fn refuse(&self, error: &anyhow::Error) -> io::Result<()> {
        self.say(reply::message("error", &format!("{error:#}")))
    }

    /// Answers at once during a search. Otherwise it first lets the engine finish its jobs, so that
    /// `pong` and `ready` mean that it is ready.
    fn say(&self, lines: String) -> io::Result<()> {
        if self.shared.lock().unanswered.is_empty() {
            self.engine.wait();
        }
        reply::send(lines)
    }
}
