//! The time controls packed into `getmove`'s arguments.

use std::time::Duration;

use checkers_search::{Clock, Limits};

/// The level "Infinite" is sent as 8,600,000 s.
const INFINITE_SECONDS: f64 = 1e6;
/// Bits 2 and 3 of `info` give a Fischer clock's unit, or 0 for no clock. pydraughts sets bit 4
/// where CheckerBoard sets bit 2, and CheckerBoard never sets bit 4.
const CLOCK_UNIT_MS: [u64; 4] = [0, 1, 10, 100];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TimeControl {
    /// The engine never overruns it, so this serves for "exact" time too.
    PerMove(Duration),
    /// The increment is added after the move.
    Fischer {
        left: Duration,
        increment: Duration,
    },
    Infinite,
}

impl TimeControl {
    pub fn new(seconds: f64, info: i32, more_info: i32) -> Self {
        let unit = CLOCK_UNIT_MS[(info >> 2 & 3 | info >> 4 & 1) as usize];
        let time = |units: u16| Duration::from_millis(u64::from(units) * unit);
        if unit != 0 {
            Self::Fischer {
                left: time((more_info >> 16) as u16),
                increment: time(more_info as u16),
            }
        } else if seconds >= INFINITE_SECONDS {
            Self::Infinite
        } else {
            Self::PerMove(Duration::try_from_secs_f64(seconds).unwrap_or_default())
        }
    }

    pub fn limits(self) -> Limits {
        match self {
            Self::PerMove(time) => Limits::move_time(time),
            Self::Fischer { left, increment } => {
                Limits::clock(Clock::new(left).increment(increment))
            }
            Self::Infinite => Limits::infinite().analysis(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: fn(u64) -> Duration = Duration::from_millis;

    #[test]
    fn a_clock_is_unpacked_in_each_unit_whatever_the_other_bits() {
        let packed = (60_000_u32 << 16 | 40_000) as i32;
        for (info, unit) in [(0b0100, 1), (0b1001, 10), (0b1111, 100), (0b10000, 1), (0b11000, 100)]
        {
            let clock =
                TimeControl::Fischer { left: MS(60_000 * unit), increment: MS(40_000 * unit) };
            assert_eq!(TimeControl::new(5.0, info, packed), clock);
        }
    }

    #[test]
    fn any_number_of_seconds_is_a_time_control() {
        assert_eq!(TimeControl::new(0.25, 0, 0), TimeControl::PerMove(MS(250)));
        for seconds in [0.0, -1.0, f64::NAN] {
            assert_eq!(TimeControl::new(seconds, 0, 0), TimeControl::PerMove(MS(0)));
        }
        for seconds in [8_600_000.0, f64::INFINITY] {
            assert_eq!(TimeControl::new(seconds, 0, 0), TimeControl::Infinite);
        }
    }
}
