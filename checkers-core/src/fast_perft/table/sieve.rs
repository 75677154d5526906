//! Merges equal positions that come close together, without leaving the processor's cache.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::entry::MAX_DIGIT;
use crate::fast_perft::batch::{Batch, Row};
use crate::fast_perft::lanes::{Kernel, Lanes, Supported};
use crate::{Bitboard, Color, Position};

/// A quarter of a MiB. One batch has room for them all.
const MAX_SLOTS: usize = 1 << 14;

/// A position stays in its slot, gathering the weights of its equals, until another displaces it.
pub(super) struct Sieve {
    lanes: Supported,
    /// One with no weight is empty.
    slots: Vec<Row>,
}

impl Sieve {
    pub(super) fn new(lanes: Supported) -> Self {
        Self { lanes, slots: Vec::new() }
    }

    /// Starts afresh, with room for about this many positions.
    pub(super) fn reset(&mut self, positions: usize) {
        self.slots.clear();
        self.slots.resize(positions.clamp(1, MAX_SLOTS), Row::default());
    }

    /// Takes in the batch's positions, and leaves in it those that they displace.
    pub(super) fn pass(&mut self, batch: &mut Batch<true>) {
        let slots = &mut self.slots[..];
        // Packing comes afterwards: a store whose address hangs on a slot would stall the next load.
        batch.replace_rows(|row| exchange(&mut slots[place_among(slots.len(), row)], row));
        self.lanes.run(Pack(batch));
    }

    /// Fills the batch with the positions that are left.
    pub(super) fn drain(&mut self, batch: &mut Batch<true>) {
        batch.clear();
        self.slots.drain(..).for_each(|row| batch.push_row(row));
        self.lanes.run(Pack(batch));
    }
}

#[inline]
fn place_among(slots: usize, [mover, other, kings, _]: Row) -> usize {
    let [mover, other, kings] = [mover, other, kings].map(Bitboard);
    // They all have the same turn, so any will do.
    let key = Position { mover, other, kings, turn: Color::Black }.key();
    ((u128::from(key) * slots as u128) >> u64::BITS) as usize
}

/// Puts a row in a slot, and returns the old one, with no weight if that went to the new.
#[inline]
fn exchange(slot: &mut Row, [mover, other, kings, weight]: Row) -> Row {
    let [old_mover, old_other, old_kings, old_weight] = *slot;
    // With no branch, which would be a coin toss.
    let difference = (old_mover ^ mover) | (old_other ^ other) | (old_kings ^ kings);
    let excess = (old_weight + weight) & !MAX_DIGIT;
    let gathered = select_unpredictable(difference | excess == 0, old_weight, 0);
    *slot = [mover, other, kings, weight + gathered];
    [old_mover, old_other, old_kings, old_weight - gathered]
}

/// Removes the positions that have no weight.
struct Pack<'a>(&'a mut Batch<true>);

impl Kernel for Pack<'_> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn run<V: Lanes>(self) {
        self.0.retain_weighted::<V>();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only a position with many parents, each with millions of paths, comes to this.
    #[test]
    fn a_weight_that_would_pass_a_digit_is_not_gathered() {
        let mut slot = [1, 2, 0, MAX_DIGIT - 1];
        assert_eq!(exchange(&mut slot, [1, 2, 0, 1]), [1, 2, 0, 0]);
        assert_eq!(exchange(&mut slot, [1, 2, 0, 1]), [1, 2, 0, MAX_DIGIT]);
        assert_eq!(slot, [1, 2, 0, 1]);
    }
}
