//! Plays several pairs at once, and hands them on in the openings' order. So the number of jobs
//! changes no result, and short games do not decide a sequential test.

use std::{ops::ControlFlow, sync::atomic::Ordering::Relaxed};

use anyhow::Result;
use checkers_core::Game;
use checkers_core::unstable::{map_in_order, room_for};
use checkers_search::matches::Pair;

use super::note;
use super::seat::{Pace, Seat};

/// A job's own, and one that listens to each engine.
const THREADS_PER_JOB: usize = 3;
/// So that one long game does not leave the other jobs idle.
const PAIRS_AHEAD_PER_JOB: usize = 64;

pub struct Finished {
    pub pair: Pair<anyhow::Error>,
    /// The first engine's, and the second's.
    pub paces: [Pace; 2],
}

pub fn play(
    openings: &[&Game],
    seats: [Seat; 2],
    jobs: usize,
    mut take: impl FnMut(&Game, Finished) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let wanted = jobs.min(openings.len());
    let jobs = (room_for(THREADS_PER_JOB * wanted, 0) / THREADS_PER_JOB).max(1);
    if jobs < wanted {
        note(&format!("there is memory for only {jobs} of {wanted} jobs"));
    }
    let dismissals = seats.each_ref().map(Seat::dismissal);
    let mut tables = vec![seats];
    tables.extend((1..jobs).map(|_| tables[0].each_ref().map(Seat::twin)).collect::<Vec<_>>());
    let play = |[first, second]: &mut [Seat; 2], index: usize| {
        let pair = Pair::play(openings[index], first, second);
        (index, Finished { pair, paces: [first.take_pace(), second.take_pace()] })
    };
    let hand_on = |(index, finished): (usize, _)| match take(openings[index], finished) {
        Ok(ControlFlow::Continue(())) => ControlFlow::Continue(()),
        end => {
            dismissals.iter().for_each(|dismissal| dismissal.store(true, Relaxed));
            ControlFlow::Break(end.map(drop))
        }
    };
    let ahead = PAIRS_AHEAD_PER_JOB * jobs;
    map_in_order(&mut tables, ahead, 0..openings.len(), play, hand_on)
        .break_value()
        .unwrap_or(Ok(()))
}
