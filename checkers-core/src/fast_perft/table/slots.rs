//! Lets equal positions that come close together meet, without leaving the processor's cache.

use alloc::vec::Vec;

use fearless_simd::Simd;

use crate::fast_perft::batch::{Batch, Row};
use crate::fast_perft::kernel::{Kernel, Supported};

/// A quarter of a MiB. One batch has room for them all.
const MAX_SLOTS: usize = 1 << 14;
/// Enough that few children are displaced before their equals come.
const SLOTS_PER_PARENT: usize = 16;

pub(super) struct Slots {
    lanes: Supported,
    /// One whose label is 0 is empty.
    rows: Vec<Row>,
}

impl Slots {
    pub(super) fn new(lanes: Supported) -> Self {
        Self { lanes, rows: Vec::new() }
    }

    /// Starts afresh, with room for the children of about this many parents.
    pub(super) fn reset(&mut self, parents: usize) {
        self.rows.clear();
        self.rows.resize((parents * SLOTS_PER_PARENT).clamp(1, MAX_SLOTS), Row::default());
    }

    /// Replaces each row by what comes of its meeting its slot, unless that has the label 0.
    #[inline]
    pub(super) fn pass(
        &mut self,
        batch: &mut Batch<true>,
        mut meet: impl FnMut(&mut Row, Row) -> Row,
    ) {
        let slots = &mut self.rows[..];
        // Packing comes afterwards: a store whose address hangs on a slot would stall the next load.
        batch.replace_rows(|row| meet(&mut slots[place_among(slots.len(), row)], row));
        self.lanes.run(Pack(batch));
    }

    /// Fills the batch with the rows that are left.
    pub(super) fn drain(&mut self, batch: &mut Batch<true>) {
        batch.clear();
        self.rows.drain(..).for_each(|row| batch.push_row(row));
        self.lanes.run(Pack(batch));
    }
}

#[inline]
fn place_among(slots: usize, [mover, other, kings, _]: Row) -> usize {
    let rest =
        (u64::from(kings) << u32::BITS | u64::from(other)).wrapping_mul(0xd6e8_feb8_6659_fd93);
    let key = (rest ^ u64::from(mover)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    ((u128::from(key) * slots as u128) >> u64::BITS) as usize
}

/// Removes the rows whose label is 0.
struct Pack<'a>(&'a mut Batch<true>);

impl Kernel for Pack<'_> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn run<S: Simd>(self, simd: S) {
        self.0.retain_labelled(simd);
    }
}
