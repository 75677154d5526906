//! An engine at the board: its process, which is started again after a fault, and its clock.

use std::{
    mem,
    sync::Arc,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::{Duration, Instant},
};

use anyhow::{Context, Result, anyhow, ensure};
use checkers_core::hub::{self, HubMove, Line};
use checkers_core::{Game, Move, PdnMove, Position};
use checkers_search::matches::Player;

use super::clock::Clock;
use super::engine::Engine;
use super::note;
use super::process::{Process, shown};

/// The time that some moves took.
#[derive(Clone, Copy, Default)]
pub struct Pace {
    pub time: Duration,
    pub moves: u64,
}

pub struct Seat {
    engine: Engine,
    process: Option<Process>,
    clock: Clock,
    pace: Pace,
    is_dismissed: Arc<AtomicBool>,
}

impl Seat {
    pub fn new(engine: Engine, clock: Clock) -> Self {
        Self { engine, process: None, clock, pace: Pace::default(), is_dismissed: Arc::default() }
    }

    /// A seat for another copy of the engine, which is dismissed along with this one.
    pub fn twin(&self) -> Self {
        let mut twin = Self::new(self.engine.clone(), self.clock.clone());
        twin.is_dismissed = self.dismissal();
        twin
    }

    /// Once this is set, the engine gives up whatever it is playing, at its next move.
    pub fn dismissal(&self) -> Arc<AtomicBool> {
        Arc::clone(&self.is_dismissed)
    }

    pub fn engine(&self) -> &Engine {
        &self.engine
    }

    /// Starts the engine before the match, passes on its warnings, and gives its name.
    pub fn introduce(&mut self) -> Result<String> {
        let engine = &self.engine;
        let (process, greeting) =
            engine.start().with_context(|| format!("cannot start {engine}"))?;
        greeting.messages.iter().for_each(|text| note(&format!("{engine} says: {text}")));
        if engine.may_save_settings() {
            note(&format!(
                "{engine} may save these settings, as Cake does, and then has them in CheckerBoard too"
            ));
        }
        self.process = Some(process);
        Ok(greeting.name)
    }

    /// The pace since this was last asked.
    pub fn take_pace(&mut self) -> Pace {
        mem::take(&mut self.pace)
    }

    /// An engine that fails is in no known state, so its process is not kept.
    fn ask(&mut self, request: &str, answer: &str, due: Duration) -> Result<String> {
        ensure!(!self.is_dismissed.load(Relaxed), "the match is over");
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.engine.start().map_err(|why| anyhow!("it did not start: {why:#}"))?.0,
        };
        let line = process.ask(request, answer, due.saturating_add(self.engine.timeout), |_| {})?;
        self.process = Some(process);
        Ok(line)
    }
}

impl Player for Seat {
    type Error = anyhow::Error;

    fn new_game(&mut self) -> Result<()> {
        self.clock.reset();
        self.ask("new-game\nping", "pong", self.engine.time_to_load()).map(drop)
    }

    fn choose(&mut self, game: &Game) -> Result<Move> {
        let since = game.positions().len() - game.quiet_run().len();
        let pos = hub::pos(game.positions()[since], &game.moves()[since..]);
        let (level, due) = self.clock.level();
        let (request, asked) = (format!("{pos}\n{level}\ngo think"), Instant::now());
        let done = self.ask(&request, "done", due)?;
        let used = asked.elapsed();
        self.pace = Pace { time: self.pace.time + used, moves: self.pace.moves + 1 };
        self.clock.charge(used)?;
        read_move(&done, &game.position())
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        if let Some(process) = self.process.take() {
            process.quit();
        }
    }
}

/// A move in PDN is taken too, since no text is a different legal move in each notation.
fn read_move(done: &str, position: &Position) -> Result<Move> {
    let text = Line::new(done).get("move").unwrap_or_default();
    let as_pdn = text.parse::<PdnMove>().ok().and_then(|written| written.resolve(position).ok());
    match text.parse() {
        Ok(HubMove(m)) if position.is_legal(m) => Ok(m),
        Ok(HubMove(m)) => Ok(as_pdn.unwrap_or(m)),
        Err(why) => Err(anyhow!("it played the illegal move '{}' ({why})", shown(text))),
    }
}
