//! Goes down the tree a ply at a time, on all the threads.

use alloc::{vec, vec::Vec};
use core::iter;
use std::sync::Mutex;

use super::entry::{self, Entry, PLACES, ROOTS, add};
use super::generation::Generation;
use super::sort::sort;
use super::worker::Worker;
use super::{Method, PerftError};
use crate::fast_perft::threads::{self, Workers, lock};
use crate::list;

/// The most entries that one position's children can take, for one root.
const MOST_CHILDREN: usize = list::CAPACITY * PLACES as usize;
/// Runs differ in their work, so each thread gets several.
const RUNS_PER_THREAD: usize = 8;
/// Children are merged within a run, so a shorter one would merge few.
const SHORTEST_RUN: usize = 256;
/// The children of a run wait in their thread's own memory.
const LONGEST_RUN_TO_EXPAND: usize = 1 << 14;
const LONGEST_RUN_TO_COUNT: usize = 1 << 17;

pub(super) struct Walk<'a> {
    workers: Workers<Worker>,
    /// The paths found so far from each root.
    pub(super) totals: [u128; ROOTS],
    /// The share of the work that is over.
    done: f64,
    progress: &'a mut dyn FnMut(f64),
}

/// The part of the table that is being filled with children.
struct Room<'a> {
    free: &'a mut [Entry],
    /// How many parents have their children in it.
    parents: usize,
    is_full: bool,
}

impl<'a> Room<'a> {
    /// Where this many children of these parents go, if they fit.
    fn take(&mut self, parents: usize, children: usize) -> Option<&'a mut [Entry]> {
        let place = self.free.split_off_mut(..children);
        match place {
            Some(_) => self.parents += parents,
            None => self.is_full = true,
        }
        place
    }
}

impl<'a> Walk<'a> {
    pub(super) fn new(method: Method, progress: &'a mut dyn FnMut(f64)) -> Self {
        Self { workers: Workers::new(method, Worker::new), totals: [0; ROOTS], done: 0.0, progress }
    }

    /// Adds the paths to all the leaves below a generation. The rest of the table is free to use.
    pub(super) fn count(
        &mut self,
        table: &mut [Entry],
        mut generation: Generation,
    ) -> Result<(), PerftError> {
        let (parents, free) = table.split_at_mut(generation.len);
        sort(parents, self.workers.threads());
        let mut waiting = vec![&*parents];
        while !waiting.is_empty() {
            let room = generation.room_for_children(free.len());
            if room < MOST_CHILDREN {
                return self.count_directly(&waiting, generation);
            }
            let children = self.expand(&mut waiting, generation, &mut free[..room])?;
            if waiting.is_empty() {
                table.copy_within(generation.len..generation.len + children.len, 0);
                return self.count(table, children);
            }
            self.count(free, children)?;
            generation.is_whole = false;
        }
        Ok(())
    }

    /// Fills the room with children for as long as they fit, and takes their parents from `waiting`.
    fn expand(
        &mut self,
        waiting: &mut Vec<&[Entry]>,
        generation: Generation,
        free: &mut [Entry],
    ) -> Result<Generation, PerftError> {
        let size = free.len();
        // Any one run's children fit, so there is always headway.
        let runs = self.cut(waiting, LONGEST_RUN_TO_EXPAND.min(size / MOST_CHILDREN));
        let room = Mutex::new(Room { free, parents: 0, is_full: false });
        let work = |parents: usize| parents as f64 * generation.work_to_expand_each();
        let fitted = threads::share(
            self.workers.enough_for(runs.len()),
            runs.iter(),
            |worker, run| expand_into(&room, worker, run, generation),
            |_| {
                // Read first, so that the other threads do not wait for the caller's code.
                let parents = lock(&room).parents;
                (self.progress)(self.done + work(parents));
            },
        );
        waiting.clear();
        for (run, fitted) in runs.into_iter().zip(fitted) {
            waiting.extend((!fitted?).then_some(run));
        }
        let Room { free, parents, .. } = &*lock(&room);
        self.done += work(*parents);
        Ok(generation.children(*parents, size - free.len()))
    }

    /// Counts without the table: only the children are merged.
    fn count_directly(
        &mut self,
        parents: &[&[Entry]],
        Generation { turn, depth, work_each, .. }: Generation,
    ) -> Result<(), PerftError> {
        let runs = self.cut(parents, LONGEST_RUN_TO_COUNT);
        let work = total_len(parents) as f64 * work_each;
        let counts = threads::share(
            self.workers.enough_for(runs.len()),
            runs.into_iter(),
            |worker, run| worker.count(run, turn, depth),
            |share| (self.progress)(self.done + share * work),
        );
        self.done += work;
        for counts in counts {
            for (total, count) in self.totals.iter_mut().zip(counts?) {
                *total = add(*total, count)?;
            }
        }
        Ok(())
    }

    fn cut<'e>(&self, pieces: &[&'e [Entry]], longest: usize) -> Vec<&'e [Entry]> {
        let even = total_len(pieces) / (RUNS_PER_THREAD * self.workers.threads());
        let len = even.max(SHORTEST_RUN).min(longest);
        pieces.iter().flat_map(|piece| runs_of(len, piece)).collect()
    }
}

/// Whether the run's children fitted.
fn expand_into(
    room: &Mutex<Room>,
    worker: &mut Worker,
    run: &[Entry],
    generation: Generation,
) -> Result<bool, PerftError> {
    if lock(room).is_full {
        return Ok(false);
    }
    let children = worker.expand(run, generation.turn)?;
    // Copied with the lock released, for the first touch of a page is slow.
    let place = lock(room).take(run.len(), children.len());
    Ok(place.map(|place| place.copy_from_slice(&children)).is_some())
}

/// Runs of at most `len` positions. A position's entries for a root stay together, so that they
/// are merged.
fn runs_of(len: usize, mut entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    iter::from_fn(move || {
        let (run, rest) = entries.split_at(len.min(entries.len()));
        let last = run.last()?;
        let is_equal =
            |next| entry::is_same_position(last, next) && entry::root(last) == entry::root(next);
        let equals = rest.iter().take_while(|&next| is_equal(next)).count();
        entries.split_off(..run.len() + equals)
    })
}

fn total_len(pieces: &[&[Entry]]) -> usize {
    pieces.iter().map(|piece| piece.len()).sum()
}
