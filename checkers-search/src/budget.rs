//! Turning limits and a clock into the moment to stop.

use std::time::Duration;

use crate::{Clock, Limits, Stop, timer::Stopwatch, tuning::Tuning};

/// A clock is shared out as if this many moves were left.
const PLANNED_MOVES: u32 = 30;
/// The part of each increment that is spent. The rest builds a reserve against lag.
const INCREMENT_SPENT: f64 = 0.75;
/// The seconds, and the most of a clock, that are never planned with: a busy machine can stall a
/// program for a tenth of a second or two.
const RESERVE: f64 = 0.4;
const RESERVE_SHARE: f64 = 0.75;
/// How far one move may overrun its share.
const LONGEST_OVERRUN: f64 = 4.0;
/// What is left of the soft limit's extension for a new best move, after each iteration that agrees.
const EXTENSION_KEPT: f64 = 0.6;
const NODES_PER_SECOND: f64 = 8e6;

/// What one search may spend.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget<'a> {
    pub(crate) stop: &'a Stop,
    stopwatch: Stopwatch,
    /// Its reading when the time limits began to run; none while pondering.
    since: Option<Duration>,
    /// In seconds, as is the deadline.
    share: f64,
    deadline: f64,
    pub(crate) nodes: u64,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(
        limits: &Limits,
        overhead: Duration,
        stop: &'a Stop,
        stopwatch: Stopwatch,
    ) -> Self {
        let unlimited = (f64::INFINITY, f64::INFINITY);
        let (share, longest) = limits.clock.map_or(unlimited, |clock| share_out(clock, overhead));
        Self {
            stop,
            stopwatch,
            since: (!limits.pondering).then_some(Duration::ZERO),
            share,
            deadline: limits.move_time.map_or(longest, |time| longest.min(time.as_secs_f64())),
            nodes: limits.nodes.unwrap_or(u64::MAX),
        }
    }

    /// A helper thread's budget: when to stop early is the main thread's choice. It minds the
    /// deadline itself, since it may be holding the core that the main thread needs to answer.
    pub(crate) const fn for_helper(self) -> Self {
        Self { share: f64::INFINITY, ..self }
    }

    /// Whether to give up reading the tables at the root. A warm disk has done by the time of grace,
    /// so even a search with no time at all plays by them.
    pub(crate) fn is_late(&mut self) -> bool {
        const GRACE: Duration = Duration::from_millis(10);
        self.elapsed(0) > GRACE && self.is_out_of_time()
    }

    /// Like [`is_spent`](Self::is_spent), but for the nodes.
    pub(crate) fn is_out_of_time(&mut self) -> bool {
        self.stop.is_stopped()
            || (self.deadline.is_finite() && self.seconds_used(0) >= self.deadline)
    }

    /// Whether the search must end at once.
    pub(crate) fn is_spent(&mut self, nodes: u64) -> bool {
        nodes >= self.nodes || self.stop.is_stopped() || self.seconds_used(nodes) >= self.deadline
    }

    /// Whether to go one ply deeper, when the best move has stood for `agreeing` iterations.
    pub(crate) fn allows_iteration(&mut self, nodes: u64, agreeing: i32, tuning: &Tuning) -> bool {
        let extra = f64::from(tuning.soft_limit_extension) * EXTENSION_KEPT.powi(agreeing);
        self.seconds_used(nodes) < self.share * (f64::from(tuning.soft_limit) + extra) / 100.0
    }

    /// About how many nodes one thread can search before the deadline, on a fast machine.
    pub(crate) fn nodes_in_time(&self) -> u64 {
        (self.deadline * NODES_PER_SECOND) as u64
    }

    /// The same for the time that it expects to use.
    #[cfg(feature = "book")]
    pub(crate) fn usual_nodes(&self) -> u64 {
        (self.deadline.min(self.share) * NODES_PER_SECOND) as u64
    }

    /// The limit for another search that must end by the same deadline.
    #[cfg(feature = "solve")]
    pub(crate) fn time_left(&mut self, nodes: u64) -> Limits {
        let left = Duration::try_from_secs_f64((self.deadline - self.seconds_used(nodes)).max(0.0));
        left.map_or(Limits::infinite(), Limits::move_time)
    }

    pub(crate) fn elapsed(&self, nodes: u64) -> Duration {
        self.stopwatch.elapsed(nodes)
    }

    fn seconds_used(&mut self, nodes: u64) -> f64 {
        let now = self.elapsed(nodes);
        if self.since.is_none() && self.stop.is_ponder_hit() {
            self.since = Some(now);
        }
        self.since.map_or(f64::NEG_INFINITY, |since| now.saturating_sub(since).as_secs_f64())
    }
}

/// A move's share of the clock and the longest that it may take, in seconds.
fn share_out(clock: Clock, overhead: Duration) -> (f64, f64) {
    let left = clock.left.saturating_sub(overhead).as_secs_f64();
    let usable = left - RESERVE.min(left * RESERVE_SHARE);
    let income = clock.increment.saturating_sub(overhead).as_secs_f64();
    let moves = clock.moves_to_go.filter(|&moves| moves > 0).unwrap_or(u32::MAX).min(PLANNED_MOVES);
    let share = usable / f64::from(moves) + INCREMENT_SPENT * income;
    let most_of_clock = usable * if moves == 1 { 0.9 } else { 0.5 };
    (share, (share * LONGEST_OVERRUN).min(most_of_clock))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_outlasts_a_game_in_which_every_move_takes_its_longest() {
        let (increment, lag) = (Duration::from_millis(10), Duration::from_millis(5));
        let mut left = Duration::from_secs(1);
        for _ in 0..500 {
            let (_, longest) = share_out(Clock::new(left).increment(increment), lag);
            let used = Duration::from_secs_f64(longest) + lag;
            assert!(longest > 0.0 && used < left);
            left = left - used + increment;
        }
    }

    #[test]
    fn the_last_move_before_the_control_may_use_most_of_the_clock() {
        let clock = Clock::new(Duration::from_secs(10));
        assert_eq!(share_out(clock.moves_to_go(1), Duration::ZERO).1, (10.0 - RESERVE) * 0.9);
        assert!(share_out(clock, Duration::ZERO).1 < 2.0);
    }

    #[test]
    fn time_runs_only_from_the_ponder_hit() {
        let (stop, limits) = (Stop::new(), Limits::move_time(Duration::ZERO).pondering());
        let mut budget = Budget::new(&limits, Duration::ZERO, &stop, Stopwatch::start(None));
        assert!(!budget.is_spent(1));
        stop.ponder_hit();
        assert!(budget.is_spent(1));
    }
}
