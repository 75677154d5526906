//! What the client has set, and what each request does. It never waits for a search.

use std::{
    io,
    sync::{
        MutexGuard,
        atomic::Ordering::SeqCst,
        mpsc::{self, Sender},
    },
    thread::Thread,
    time::Duration,
};

use checkers_core::Game;
use checkers_search::{Limits, Options, Stop};

use super::{
    reply,
    request::{Level, Mode, Request, Setting},
    thinker::{Common, Job, Search},
};
use crate::endgames::Tables;

const DEFAULT_TIME: Duration = Duration::from_millis(200);

/// A search that has been asked for.
struct Asked {
    stop: Stop,
    is_bounded: bool,
    mode: Mode,
}

impl Asked {
    fn ends_by_itself(&self) -> bool {
        self.is_bounded && (self.mode != Mode::Ponder || self.stop.is_ponder_hit())
    }
}

pub struct Session<'a> {
    jobs: Sender<Job>,
    thinker: Thread,
    common: &'a Common,
    /// At least those that are still unanswered, oldest first.
    asked: Vec<Asked>,
    options: Options,
    game: Result<Game, String>,
    level: Level,
    /// They wait for `init` or `go`, the only times at which clients expect them.
    warnings: Vec<String>,
}

impl<'a> Session<'a> {
    pub fn new(jobs: Sender<Job>, thinker: Thread, common: &'a Common) -> Self {
        Self {
            jobs,
            thinker,
            common,
            asked: Vec::new(),
            options: Options::default(),
            game: Ok(Game::new()),
            level: Level::default(),
            warnings: Vec::new(),
        }
    }

    pub fn handle(&mut self, request: anyhow::Result<Request>) -> io::Result<()> {
        match request {
            Ok(Request::Hub) => {
                let greeting = reply::greeting(self.tables().folder());
                self.say(greeting)?;
            }
            Ok(Request::SetParam(setting)) => self.set(setting)?,
            Ok(Request::Init) => {
                self.send_warnings("init")?;
                self.say("ready".to_owned())?;
            }
            Ok(Request::NewGame) => self.queue(Job::NewGame)?,
            Ok(Request::Pos(Ok(game))) => self.game = Ok(game),
            Ok(Request::Pos(Err(error))) => {
                self.game = Err(format!("the position was refused: {error:#}"));
                self.refuse(&error)?;
            }
            Ok(Request::Level(level)) => self.level = self.level.then(level),
            Ok(Request::Go(mode)) => self.go(mode)?,
            Ok(Request::PonderHit) => self.signal(|asked| asked.stop.ponder_hit()),
            Ok(Request::Stop | Request::Quit) => self.signal(|asked| asked.stop.stop()),
            Ok(Request::Ping) => self.say("pong".to_owned())?,
            Ok(Request::Ignored) => {}
            Err(error) => self.refuse(&error)?,
        }
        Ok(())
    }

    fn set(&mut self, setting: Setting) -> io::Result<()> {
        let options = self.options.clone();
        self.options = match setting {
            Setting::Skill(skill) => options.skill(skill),
            Setting::Threads(threads) => options.threads(threads),
            Setting::HashMib(mib) => options.hash_mib(mib),
            Setting::MoveOverhead(overhead) => options.move_overhead(overhead),
            Setting::Variety(variety) => options.variety(variety),
            Setting::Seed(seed) => options.seed(seed),
            Setting::Tablebase(folder) => {
                match folder.map_or(Ok(Tables::default()), |folder| Tables::open(&folder)) {
                    Ok(tables) => *self.tables() = tables,
                    Err(error) => return self.refuse(&error),
                }
                options
            }
            Setting::Harmless => options,
            Setting::Unknown(name) => {
                self.warnings.push(format!("there is no parameter {name}, so it was ignored"));
                options
            }
        };
        self.configure()
    }

    fn configure(&self) -> io::Result<()> {
        self.queue(Job::Configure(self.tables().add_to(self.options.clone())))
    }

    fn go(&mut self, mode: Mode) -> io::Result<()> {
        self.stop_endless_searches();
        let given = std::mem::take(&mut self.level).limits();
        let limits = match mode {
            Mode::Think => given.unwrap_or(Limits::move_time(DEFAULT_TIME)),
            Mode::Ponder => given.unwrap_or(Limits::move_time(DEFAULT_TIME)).pondering(),
            Mode::Analyze => given.unwrap_or(Limits::infinite()).analysis(),
        };
        let game = self.game.clone().and_then(|game| match game.position().outcome() {
            Some(outcome) => Err(format!("there is no legal move. {outcome}")),
            None => Ok(game),
        });
        let stop = Stop::new();
        self.send_warnings("info")?;
        let still_running = self.common.unanswered.fetch_add(1, SeqCst);
        self.asked.drain(..self.asked.len() - still_running);
        self.asked.push(Asked { stop: stop.clone(), is_bounded: limits.is_bounded(), mode });
        self.queue(Job::Search(Search { game, limits, mode, stop }))
    }

    fn stop_endless_searches(&self) {
        self.signal(|asked| {
            if !asked.ends_by_itself() {
                asked.stop.stop();
            }
        });
    }

    fn signal(&self, give: impl Fn(&Asked)) {
        self.asked.iter().for_each(give);
        self.thinker.unpark();
    }

    fn send_warnings(&mut self, command: &str) -> io::Result<()> {
        let warnings = [std::mem::take(&mut self.warnings), self.tables().new_warnings()].concat();
        warnings.iter().try_for_each(|warning| self.say(reply::message(command, warning)))
    }

    fn refuse(&self, error: &anyhow::Error) -> io::Result<()> {
        self.say(reply::message("error", &format!("{error:#}")))
    }

    /// Answers at once during a search. Otherwise it first lets the engine finish its jobs, so that
    /// `pong` and `ready` mean that it is ready.
    fn say(&self, lines: String) -> io::Result<()> {
        if self.common.unanswered.load(SeqCst) == 0 {
            let (receipt, reached) = mpsc::channel();
            self.queue(Job::Acknowledge(receipt))?;
            let _ = reached.recv();
        }
        reply::send(lines)
    }

    fn tables(&self) -> MutexGuard<'_, Tables> {
        self.common.tables()
    }

    fn queue(&self, job: Job) -> io::Result<()> {
        // The thinker ends early only when it can no longer write.
        self.jobs.send(job).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

/// At the end of input a bounded search finishes, and an unbounded one stops.
impl Drop for Session<'_> {
    fn drop(&mut self) {
        self.stop_endless_searches();
    }
}
