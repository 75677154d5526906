//! Plays several pairs at once, and hands them on in the openings' order. So the number of jobs
//! changes no result, and short games do not decide a sequential test.

use std::{
    collections::BTreeMap,
    ops::ControlFlow,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    sync::mpsc,
    thread,
};

use anyhow::{Result, ensure};
use checkers_core::Game;
use checkers_search::matches::Pair;

use super::note;
use super::seat::{Pace, Seat};

/// The address space that a job's three threads may take, nearly all of it for glibc's heaps.
const JOB_BYTES: usize = 400 << 20;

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
    let dismissals = seats.each_ref().map(Seat::dismissal);
    let twins: Vec<_> = (1..crate::memory::affordable(wanted, JOB_BYTES))
        .map(|_| seats.each_ref().map(Seat::twin))
        .collect();
    let next = &AtomicUsize::new(0);
    thread::scope(|scope| {
        let (sender, receiver) = mpsc::channel();
        let start = |[mut first, mut second]: [Seat; 2]| {
            let sender = sender.clone();
            let work = move || {
                loop {
                    let index = next.fetch_add(1, Relaxed);
                    let pair = Pair::play(openings.get(index)?, &mut first, &mut second);
                    let paces = [first.take_pace(), second.take_pace()];
                    sender.send((index, Finished { pair, paces })).ok()?;
                }
            };
            thread::Builder::new().spawn_scoped::<_, Option<()>>(scope, work).ok()
        };
        let started = [seats].into_iter().chain(twins).map_while(start).count();
        drop(sender);
        ensure!(started > 0, "the system refused a thread to play on");
        if started < wanted {
            note(&format!("there is memory for only {started} of {wanted} jobs"));
        }

        let mut early = BTreeMap::new();
        let hand_on = || {
            for (index, opening) in openings.iter().enumerate() {
                while !early.contains_key(&index) {
                    early.extend([receiver.recv()?]);
                }
                let finished = early.remove(&index).expect("it has just come");
                if take(opening, finished)?.is_break() {
                    break;
                }
            }
            Ok(())
        };
        let result = { hand_on }();
        dismissals.iter().for_each(|dismissal| dismissal.store(true, Relaxed));
        result
    })
}
