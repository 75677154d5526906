//! How long an engine may think.

use std::time::Duration;

use anyhow::{Result, ensure};

use crate::input;

/// What the pipes and the scheduler may take from a move, in seconds, before a flag falls.
const LAG: f64 = 0.05;
/// Time that was saved is offered again over about this many moves, as CheckerBoard does.
const MOVES_TO_SPEND_SAVINGS: f64 = 2.5;
/// An engine in debt still gets this share of its average time, as in CheckerBoard.
const LEAST_SHARE: f64 = 0.4;
/// Engines finish their iteration, so they are not late until they have taken this many times as
/// long as they were offered.
const OVERRUN: f64 = 10.0;
/// Under a limit of nodes, an engine that searches fewer a second is late.
const SLOWEST_NODES: f64 = 10_000.0;

/// Times are in seconds.
#[derive(Clone, Copy)]
pub enum Control {
    /// Each move adds this to the clock and takes off what it used. No flag falls.
    Average(f64),
    Fischer {
        start: f64,
        increment: f64,
    },
    Nodes(u64),
}

impl Control {
    /// `60+0.5`, or `60` with no increment, for clap.
    pub fn parse_fischer(text: &str) -> Result<Self, &'static str> {
        let seconds = |text: &str| match text.trim().parse::<f64>() {
            Ok(0.0) => Some(0.0),
            _ => input::seconds(text).ok().map(|time| time.as_secs_f64()),
        };
        let (start, increment) = text.split_once('+').unwrap_or((text, "0"));
        match (seconds(start), seconds(increment)) {
            (Some(start), Some(increment)) if start + increment > 0.0 => {
                Ok(Self::Fischer { start, increment })
            }
            _ => Err("expected seconds for the game and for each move, such as 10+0.1"),
        }
    }

    pub fn times(self, odds: f64) -> Self {
        match self {
            Self::Average(seconds) => Self::Average(seconds * odds),
            Self::Fischer { start, increment } => {
                Self::Fischer { start: start * odds, increment: increment * odds }
            }
            Self::Nodes(nodes) => Self::Nodes((nodes as f64 * odds).round().max(1.0) as u64),
        }
    }
}

#[derive(Clone)]
pub struct Clock {
    control: Control,
    /// Before the next move's increment.
    left: f64,
}

impl Clock {
    pub fn new(control: Control) -> Self {
        let left = if let Control::Fischer { start, .. } = control { start } else { 0.0 };
        Self { control, left }
    }

    pub fn reset(&mut self) {
        *self = Self::new(self.control);
    }

    /// Hub's line for the next move, and how long that may take before the engine is late.
    pub fn level(&self) -> (String, Duration) {
        let (limit, seconds) = match self.control {
            Control::Average(average) => {
                let offer = if self.left > 0.0 {
                    average + self.left / MOVES_TO_SPEND_SAVINGS
                } else {
                    (average + self.left).max(LEAST_SHARE * average)
                };
                (format!("move-time={offer:.6}"), OVERRUN * offer)
            }
            Control::Fischer { increment, .. } => {
                (format!("time={:.6} inc={increment:.6}", self.left), self.left + increment)
            }
            Control::Nodes(nodes) => (format!("nodes={nodes}"), nodes as f64 / SLOWEST_NODES),
        };
        (format!("level {limit}"), Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    }

    /// Takes a move's time off the clock, which is an error if the flag falls.
    pub fn charge(&mut self, used: Duration) -> Result<()> {
        let used = used.as_secs_f64();
        match self.control {
            Control::Average(average) => self.left += average - used,
            Control::Fischer { increment, .. } => {
                let had = self.left + increment;
                ensure!(used <= had + LAG, "it ran out of time, taking {used:.3} s of {had:.3} s");
                self.left = (had - used).max(0.0);
            }
            Control::Nodes(_) => {}
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level_after(clock: &mut Clock, used: f64) -> Result<String> {
        clock.charge(Duration::from_secs_f64(used)).map(|()| clock.level().0)
    }

    #[test]
    fn time_saved_is_offered_again_and_an_overrun_is_paid_back() {
        let clock = &mut Clock::new(Control::Average(0.5).times(2.0));
        for (used, offer) in [(1.0, "1.0"), (0.5, "1.2"), (2.0, "0.5"), (9.0, "0.4")] {
            assert_eq!(level_after(clock, used).unwrap(), format!("level move-time={offer}00000"));
        }
        clock.reset();
        assert_eq!(clock.level().0, "level move-time=1.000000");
    }

    #[test]
    fn a_flag_falls_once_the_lag_is_used_up_too() {
        let clock = &mut Clock::new(Control::parse_fischer("2s + 0,5").unwrap());
        assert_eq!(level_after(clock, 1.5).unwrap(), "level time=1.000000 inc=0.500000");
        assert_eq!(level_after(clock, 1.54).unwrap(), "level time=0.000000 inc=0.500000");
        let fallen = level_after(clock, 0.56).unwrap_err().to_string();
        assert_eq!(fallen, "it ran out of time, taking 0.560 s of 0.500 s");
    }
}
