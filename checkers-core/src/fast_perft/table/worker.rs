//! What one thread does with a run of sorted entries.

use alloc::vec::Vec;

use super::entry::{self, Entry, PLACE_BITS, PLACES, add, at_place};
use super::sieve::Sieve;
use super::{Method, PerftError};
use crate::Color;
use crate::fast_perft::batch::{Batch, CHUNK};
use crate::fast_perft::counter::Counter;

/// Enough that few children are displaced before their equals come.
const SLOTS_PER_PARENT: usize = 16;

/// One thread's buffers.
pub(super) struct Worker {
    counter: Counter<true>,
    sieve: Sieve,
    parents: Batch<true>,
    children: Batch<true>,
}

impl Worker {
    pub(super) fn new(method: Method) -> Self {
        let (counter, sieve) = (Counter::new(method), Sieve::new(method.lanes));
        Self { counter, sieve, parents: Batch::new(), children: Batch::new() }
    }

    /// The children's entries.
    pub(super) fn expand(&mut self, run: &[Entry], turn: Color) -> Result<Vec<Entry>, PerftError> {
        let mut entries = Vec::new();
        self.each_batch(run, turn, |_, children, place| {
            let new_entry = |(child, digit)| entry::new(child, place, digit);
            entries.extend(children.iter(!turn).map(new_entry));
            Ok(())
        })?;
        Ok(entries)
    }

    /// The paths to all the leaves `depth` plies below. The depth must be at least two.
    pub(super) fn count(
        &mut self,
        run: &[Entry],
        turn: Color,
        depth: u8,
    ) -> Result<u128, PerftError> {
        let mut total = 0;
        self.each_batch(run, turn, |counter, children, place| {
            total = add(total, at_place(counter.count(children, !turn, depth - 1), place)?)?;
            Ok(())
        })?;
        Ok(total)
    }

    /// Visits the children, mostly merged. A batch's weights are digits, all of the place given.
    fn each_batch(
        &mut self,
        run: &[Entry],
        turn: Color,
        mut visit: impl FnMut(&mut Counter<true>, &mut Batch<true>, u32) -> Result<(), PerftError>,
    ) -> Result<(), PerftError> {
        let Self { counter, sieve, parents, children } = self;
        for place in 0..PLACES {
            sieve.reset(run.len() * SLOTS_PER_PARENT);
            let mut higher_digits = 0;
            let mut positions = run.chunk_by(entry::is_same_position).peekable();
            while positions.peek().is_some() {
                parents.clear();
                for equals in positions.by_ref().take(CHUNK) {
                    let digits = entry::paths(equals)? >> (place * PLACE_BITS);
                    higher_digits |= digits >> PLACE_BITS;
                    let digit = digits as u32 % (1 << PLACE_BITS);
                    if digit != 0 {
                        parents.push(entry::position(&equals[0], turn), digit);
                    }
                }
                counter.make_children(parents, turn, children);
                sieve.pass(children);
                visit(counter, children, place)?;
            }
            sieve.drain(children);
            visit(counter, children, place)?;
            if higher_digits == 0 {
                break;
            }
        }
        Ok(())
    }
}
