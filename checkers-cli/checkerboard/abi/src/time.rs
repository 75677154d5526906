//! The time controls packed into `getmove`'s arguments.

use std::{ffi::c_int, time::Duration};

/// The level "Infinite" is sent as 8,600,000 s.
const INFINITE_SECONDS: f64 = 1e6;
/// Bits 2 and 3 of `info` give a Fischer clock's unit, or 0 for no clock. pydraughts sets bit 4
/// where CheckerBoard sets bit 2, and CheckerBoard never sets bit 4.
const CLOCK_UNIT_MS: [u64; 4] = [0, 1, 10, 100];
const CLOCK_IN_MS: c_int = 1 << 2;

/// `getmove`'s three arguments for the time.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Time {
    /// The time for this move, which is all that older engines read.
    pub seconds: f64,
    /// Flags, among them the clock's unit.
    pub info: c_int,
    /// The time left in the upper 16 bits, and the increment in the lower.
    pub more_info: c_int,
}

/// What a [`Time`] asks of an engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    /// This long for the move, on average or exactly.
    PerMove(Duration),
    /// A game clock.
    Fischer {
        /// The time in hand.
        left: Duration,
        /// What is added after the move.
        increment: Duration,
    },
    /// Until it is told to play.
    Infinite,
}

impl Time {
    /// This long for the move, and no clock.
    pub const fn per_move(time: Duration) -> Self {
        Self { seconds: time.as_secs_f64(), info: 0, more_info: 0 }
    }

    /// The same with a clock, if that fits 16 bits in milliseconds. The coarser units are never
    /// sent, since they set the bit that Cake reads as "score every move".
    #[must_use]
    pub fn with_clock(self, left: Duration, increment: Duration) -> Self {
        match [left, increment].map(|time| u16::try_from(time.as_millis()).map(c_int::from)) {
            [Ok(left), Ok(increment)] => {
                Self { info: self.info | CLOCK_IN_MS, more_info: left << 16 | increment, ..self }
            }
            _ => self,
        }
    }

    /// Unpacks it. Any numbers mean something.
    pub fn control(self) -> TimeControl {
        let Self { seconds, info, more_info } = self;
        let unit = CLOCK_UNIT_MS[(info >> 2 & 3 | info >> 4 & 1) as usize];
        let time = |units: c_int| Duration::from_millis(u64::from(units as u16) * unit);
        if unit != 0 {
            TimeControl::Fischer { left: time(more_info >> 16), increment: time(more_info) }
        } else if seconds >= INFINITE_SECONDS {
            TimeControl::Infinite
        } else {
            TimeControl::PerMove(Duration::try_from_secs_f64(seconds).unwrap_or_default())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const MS: fn(u64) -> Duration = Duration::from_millis;

    #[test]
    fn a_clock_is_unpacked_in_each_unit_whatever_the_other_bits() {
        let more_info = (60_000_u32 << 16 | 40_000) as i32;
        for (info, unit) in [(0b0100, 1), (0b1001, 10), (0b1111, 100), (0b10000, 1), (0b11000, 100)]
        {
            let clock =
                TimeControl::Fischer { left: MS(60_000 * unit), increment: MS(40_000 * unit) };
            assert_eq!(Time { seconds: 5.0, info, more_info }.control(), clock);
        }
    }

    #[test]
    fn a_clock_is_sent_only_in_milliseconds() {
        let (time, left, increment) = (Time::per_move(MS(3000)), MS(65_535), MS(500));
        let sent = time.with_clock(left, increment);
        assert_eq!((sent.seconds, sent.info), (3.0, 0b100));
        assert_eq!(sent.control(), TimeControl::Fischer { left, increment });
        assert_eq!(time.with_clock(MS(65_536), increment), time);
    }

    #[test]
    fn any_number_of_seconds_is_a_time_control() {
        let control = |seconds| Time { seconds, ..Time::default() }.control();
        assert_eq!(control(0.25), TimeControl::PerMove(MS(250)));
        assert_eq!([0.0, -1.0, f64::NAN].map(control), [TimeControl::PerMove(MS(0)); 3]);
        assert_eq!([8_600_000.0, f64::INFINITY].map(control), [TimeControl::Infinite; 2]);
    }
}
