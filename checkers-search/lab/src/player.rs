//! An engine's settings, as the command line gives them.

use std::{str::FromStr, time::Duration};

use anyhow::{Context, Result, bail};
use checkers_core::Game;
use checkers_search::{
    Clock, Engine, Limits, Options, Report, SettingError, Tablebase,
    unstable::{self, Tuning},
};

pub const SYNTAX: &str = "\
A player is settings joined by commas: nodes=N, time=SECONDS a move, clock=SECONDS a game (with a
hundredth added each move), tables=FOLDER, any of the engine's settings (skill, strength, network,
book, threads, hash), or any search constant by its name.
Example: nodes=20000,network=new.bin,aspiration=9";

const INCREMENTS_PER_CLOCK: u32 = 100;

#[derive(Clone, Debug)]
pub struct Player {
    options: Options,
    tuning: Tuning,
    limits: Limits,
    clock: Option<Duration>,
}

impl Player {
    fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name {
            "nodes" => self.limits = Limits::nodes(value.parse()?),
            "time" => self.limits = Limits::move_time(Duration::try_from_secs_f64(value.parse()?)?),
            "clock" => self.clock = Some(Duration::try_from_secs_f64(value.parse()?)?),
            "tables" => self.options = self.options.clone().tablebase(Tablebase::open(value)?),
            _ => match self.options.set(name, value) {
                Err(SettingError::Name(_)) => *self.constant(name)? = value.parse()?,
                result => result?,
            },
        }
        Ok(())
    }

    pub fn constant(&mut self, name: &str) -> Result<&mut i32> {
        self.tuning.get_mut(name).with_context(|| format!("there is no search constant {name}"))
    }

    pub fn options(&self) -> Options {
        unstable::with_tuning(self.options.clone(), self.tuning)
    }

    pub const fn nodes(&self) -> Option<u64> {
        self.limits.get_nodes()
    }

    pub fn seat(&self, seed: u32) -> Seated {
        let options = self.options().seed(u64::from(seed));
        let clock = self.clock.map(|start| GameClock { start, left: start });
        Seated { engine: Engine::new(options), limits: self.limits, clock }
    }
}

impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let options = Options::default().hash_mib(1).move_overhead(Duration::ZERO);
        let mut player =
            Self { options, tuning: Tuning::default(), limits: Limits::infinite(), clock: None };
        for setting in text.split(',') {
            let (name, value) = setting.split_once('=').context("expected NAME=VALUE")?;
            if let Err(cause) = player.set(name.trim(), value.trim()) {
                bail!("{setting}: {cause:#}");
            }
        }
        if !player.limits.is_bounded() && player.clock.is_none() {
            bail!("give nodes=N, time=SECONDS or clock=SECONDS");
        }
        Ok(player)
    }
}

pub struct Seated {
    engine: Engine,
    limits: Limits,
    clock: Option<GameClock>,
}

struct GameClock {
    start: Duration,
    left: Duration,
}

impl Seated {
    pub fn new_game(&mut self) {
        self.engine.new_game();
        if let Some(clock) = &mut self.clock {
            clock.left = clock.start;
        }
    }

    pub fn think(&mut self, game: &Game) -> Report {
        let mut search = |limits| self.engine.play(game, limits);
        let Some(GameClock { start, left }) = &mut self.clock else {
            return search(self.limits);
        };
        let increment = *start / INCREMENTS_PER_CLOCK;
        let report = search(Limits::clock(Clock::new(*left).increment(increment)).and(self.limits));
        // On clocks this short a flag falls when the machine stalls, which says nothing of a player.
        *left = left.saturating_sub(report.elapsed()) + increment;
        report
    }
}
