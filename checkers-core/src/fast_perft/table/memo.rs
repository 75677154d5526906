//! Counts equal positions that come close together only once.

use alloc::vec::Vec;
use core::{hint::select_unpredictable, ops::Range};

use super::slots::Slots;
use crate::Color;
use crate::fast_perft::batch::{Batch, CAPACITY, CHUNK};
use crate::fast_perft::counter::Counter;
use crate::fast_perft::kernel::Supported;

/// A ticket's count is kept until its low 16 bits come round again, which a batch may bring about.
const TICKETS_KEPT: u32 = (1 << u16::BITS) - CAPACITY as u32;

/// Each new position gets the next ticket, which is its label while it is counted.
pub(super) struct Memo {
    /// The last position in each, and its ticket.
    slots: Slots,
    next_ticket: u32,
    /// For each child in a batch, its parent's place and its own ticket.
    links: Vec<[u16; 2]>,
}

impl Memo {
    pub(super) fn new(lanes: Supported) -> Self {
        Self { slots: Slots::new(lanes), next_ticket: 1, links: Vec::new() }
    }

    /// Starts afresh, with room for the children of about this many parents.
    pub(super) fn reset(&mut self, parents: usize) {
        self.slots.reset(parents);
        self.next_ticket = 1;
    }

    /// The leaves `depth` plies below the children of each parent, whose place is their label.
    pub(super) fn count(
        &mut self,
        counter: &mut Counter<true>,
        children: &mut Batch<true>,
        turn: Color,
        depth: u8,
    ) -> [u64; CHUNK] {
        for ticket in self.keep_new(children) {
            counter.leaves[usize::from(ticket as u16)] = 0;
        }
        counter.count(children, turn, depth);
        let mut leaves = [0; CHUNK];
        for &[parent, ticket] in &self.links {
            leaves[usize::from(parent) % CHUNK] += counter.leaves[usize::from(ticket)];
        }
        leaves
    }

    /// Leaves in the batch only the positions that need a ticket, and returns their tickets.
    fn keep_new(&mut self, children: &mut Batch<true>) -> Range<u32> {
        let (first, mut next) = (self.next_ticket, self.next_ticket);
        let oldest = first.saturating_sub(TICKETS_KEPT).max(1);
        self.links.resize(children.len(), [0; 2]);
        let mut links = self.links.iter_mut();
        self.slots.pass(children, |slot, [mover, other, kings, parent]| {
            let difference = (slot[0] ^ mover) | (slot[1] ^ other) | (slot[2] ^ kings);
            let is_new = (difference != 0) | (slot[3] < oldest);
            let ticket = select_unpredictable(is_new, next, slot[3]);
            *slot = [mover, other, kings, ticket];
            next += u32::from(is_new);
            if let Some(link) = links.next() {
                *link = [parent as u16, ticket as u16];
            }
            [mover, other, kings, select_unpredictable(is_new, ticket, 0)]
        });
        self.next_ticket = next;
        first..next
    }
}
