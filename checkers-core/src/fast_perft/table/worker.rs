//! What one thread does with a run of sorted entries.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::entry::{self, Entry, MAX_DIGIT, PLACE_BITS, PLACES, ROOTS, add, at_place};
use super::memo::Memo;
use super::slots::Slots;
use super::{Method, PerftError};
use crate::Color;
use crate::fast_perft::batch::{Batch, CHUNK, Row};
use crate::fast_perft::counter::Counter;

/// One thread's buffers.
pub(super) struct Worker {
    counter: Counter<true>,
    /// A child stays in its slot, gathering the paths of its equals, until another displaces it.
    sieve: Slots,
    memo: Memo,
    parents: Batch<true>,
    children: Batch<true>,
}

impl Worker {
    pub(super) fn new(method: Method) -> Self {
        let (sieve, memo) = (Slots::new(method.lanes), Memo::new(method.lanes));
        let (parents, children) = (Batch::new(), Batch::new());
        Self { counter: Counter::new(method), sieve, memo, parents, children }
    }

    /// The children's entries, mostly merged.
    pub(super) fn expand(&mut self, run: &[Entry], turn: Color) -> Result<Vec<Entry>, PerftError> {
        let mut entries = Vec::new();
        let roots = run.iter().fold(0_u32, |roots, entry| roots | 1 << entry::root(entry));
        for root in (0..ROOTS).filter(|root| roots >> root & 1 == 1) {
            let own: Vec<Entry>;
            let run = if roots.is_power_of_two() {
                run
            } else {
                own = run.iter().copied().filter(|entry| entry::root(entry) == root).collect();
                &own
            };
            for place in 0..PLACES {
                if !self.expand_digits(run, turn, root, place, &mut entries)? {
                    break;
                }
            }
        }
        Ok(entries)
    }

    /// Passes on one digit of each number of paths, and says whether any has a higher one.
    fn expand_digits(
        &mut self,
        run: &[Entry],
        turn: Color,
        root: usize,
        place: u32,
        entries: &mut Vec<Entry>,
    ) -> Result<bool, PerftError> {
        let Self { counter, sieve, parents, children, .. } = self;
        let new_entry = |(child, digit)| entry::new(child, root, place, digit);
        sieve.reset(run.len());
        let mut higher_digits = 0;
        let mut positions = run.chunk_by(entry::is_same_position).peekable();
        while positions.peek().is_some() {
            parents.clear();
            for equals in positions.by_ref().take(CHUNK) {
                let digits = entry::paths(equals)? >> (place * PLACE_BITS);
                higher_digits |= digits >> PLACE_BITS;
                let digit = digits as u32 % (1 << PLACE_BITS);
                if digit != 0 {
                    parents.push(entry::position(&equals[0]), digit);
                }
            }
            counter.make_children(parents, turn, children);
            sieve.pass(children, gather);
            entries.extend(children.iter().map(new_entry));
        }
        sieve.drain(children);
        entries.extend(children.iter().map(new_entry));
        Ok(higher_digits != 0)
    }

    /// The paths from each root to the leaves `depth` plies below. The depth must be at least two.
    pub(super) fn count(
        &mut self,
        mut run: &[Entry],
        turn: Color,
        depth: u8,
    ) -> Result<[u128; ROOTS], PerftError> {
        let Self { counter, memo, parents, children, .. } = self;
        let mut totals = [0; ROOTS];
        memo.reset(run.len());
        while !run.is_empty() {
            parents.clear();
            for (equals, place) in run.chunk_by(entry::is_same_position).zip(0..CHUNK as u32) {
                parents.push(entry::position(&equals[0]), place);
            }
            counter.make_children(parents, turn, children);
            let leaves = memo.count(counter, children, !turn, depth - 1);
            for (equals, leaves) in run.chunk_by(entry::is_same_position).zip(leaves) {
                for entry in equals {
                    let ((place, digit), total) =
                        (entry::digit(entry), &mut totals[entry::root(entry)]);
                    *total = add(*total, at_place(u128::from(leaves) * u128::from(digit), place)?)?;
                }
                run = &run[equals.len()..];
            }
        }
        Ok(totals)
    }
}

/// Puts a row in a slot, and returns the old one, with no paths if those went to the new.
#[inline]
fn gather(slot: &mut Row, [mover, other, kings, paths]: Row) -> Row {
    let [old_mover, old_other, old_kings, old_paths] = *slot;
    // With no branch, which would be a coin toss.
    let difference = (old_mover ^ mover) | (old_other ^ other) | (old_kings ^ kings);
    let excess = (old_paths + paths) & !MAX_DIGIT;
    let gathered = select_unpredictable(difference | excess == 0, old_paths, 0);
    *slot = [mover, other, kings, paths + gathered];
    [old_mover, old_other, old_kings, old_paths - gathered]
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only a position with many parents, each with millions of paths, comes to this.
    #[test]
    fn paths_that_would_pass_a_digit_are_not_gathered() {
        let mut slot = [1, 2, 0, MAX_DIGIT - 1];
        assert_eq!(gather(&mut slot, [1, 2, 0, 1]), [1, 2, 0, 0]);
        assert_eq!(gather(&mut slot, [1, 2, 0, 1]), [1, 2, 0, MAX_DIGIT]);
        assert_eq!(slot, [1, 2, 0, 1]);
    }
}
