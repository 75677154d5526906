//! `level`

use std::{fmt::Display, ops::RangeInclusive, str::FromStr, time::Duration};

use anyhow::{Context, Result};
use checkers_core::hub::Line;
use checkers_search::{Clock, Limits};

/// Longer times, some thirty years, are taken as this.
const LONGEST_SECONDS: f64 = 1e9;

/// The limits given since the last `go`. Times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Level {
    depth: Option<u32>,
    nodes: Option<u64>,
    move_time: Option<f64>,
    time: Option<f64>,
    increment: Option<f64>,
    moves: Option<u32>,
    infinite: bool,
}

impl Level {
    pub(super) fn read(line: Line) -> Result<Self> {
        let seconds = |key: &str, least: f64| {
            let read = |text: &str| {
                let number = text.replace(',', ".").parse::<f64>().ok();
                let valid = number.filter(|&number| number.is_finite() && number >= least);
                valid
                    .with_context(|| format!("{key} must be a number of seconds, not '{text:.60}'"))
            };
            line.get(key).map(read).transpose()
        };
        Ok(Self {
            depth: whole(line, "depth", 1..=Limits::MAX_DEPTH)?,
            nodes: whole(line, "nodes", 1..=u64::MAX)?,
            moves: whole(line, "moves", 0..=u32::MAX)?,
            move_time: seconds("move-time", 0.0)?,
            // Clients take the increment off first, which can leave less than nothing.
            time: seconds("time", f64::MIN)?,
            increment: seconds("inc", 0.0)?,
            infinite: line.has("infinite"),
        })
    }

    /// These limits and those of a later line, which wins where both give the same one.
    pub fn then(self, later: Self) -> Self {
        Self {
            depth: later.depth.or(self.depth),
            nodes: later.nodes.or(self.nodes),
            move_time: later.move_time.or(self.move_time),
            time: later.time.or(self.time),
            increment: later.increment.or(self.increment),
            moves: later.moves.or(self.moves),
            infinite: later.infinite || self.infinite,
        }
    }

    /// The limits for the engine, unless none was given.
    pub fn limits(&self) -> Option<Limits> {
        let duration = |seconds: f64| Duration::from_secs_f64(seconds.clamp(0.0, LONGEST_SECONDS));
        let increment = self.increment.unwrap_or(0.0);
        // Hub adds the increment before the move.
        let clock = self
            .time
            .map(|time| Clock::new(duration(time + increment)).increment(duration(increment)));
        let given = [
            self.depth.map(Limits::depth),
            self.nodes.map(Limits::nodes),
            self.move_time.map(duration).map(Limits::move_time),
            clock.map(|clock| {
                Limits::clock(self.moves.map_or(clock, |moves| clock.moves_to_go(moves)))
            }),
            self.infinite.then(Limits::infinite),
        ];
        given.into_iter().flatten().reduce(Limits::and)
    }
}

fn whole<T>(line: Line, key: &str, range: RangeInclusive<T>) -> Result<Option<T>>
where
    T: FromStr + PartialOrd + Display,
{
    let read = |text: &str| {
        text.trim().parse().ok().filter(|number| range.contains(number)).with_context(|| {
            let (least, most) = (range.start(), range.end());
            format!("{key} must be a whole number from {least} to {most}, not '{text:.60}'")
        })
    };
    line.get(key).map(read).transpose()
}
