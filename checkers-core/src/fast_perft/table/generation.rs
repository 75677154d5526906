//! One ply's entries: how much of the table they may pass on, and how much of the work they are.

use crate::Color;

/// The last ply to be stored is this far from the leaves. One more would halve the counting, but
/// sorting it takes back most of that on AVX2, and does not get faster with wider vectors.
pub(super) const LAST_DEPTH: u8 = 5;
/// What counting an entry of that ply costs, if making and sorting its children would cost 1.
const COUNTING_COST: f64 = 5.0;

/// The entries at the start of a table.
#[derive(Clone, Copy)]
pub(super) struct Generation {
    pub(super) len: usize,
    pub(super) turn: Color,
    /// Plies from here to the leaves.
    pub(super) depth: u8,
    /// Whether these are all the ply's positions, and none is yet counted.
    pub(super) is_whole: bool,
    /// The share of all the work that each entry and its descendants are.
    pub(super) work_each: f64,
    /// Entries for each of their parents.
    growth: f64,
}

impl Generation {
    pub(super) fn roots(len: usize, turn: Color, depth: u8, work_each: f64) -> Self {
        const MOVES_AT_THE_START: f64 = 7.0;
        Self { len, turn, depth, is_whole: true, work_each, growth: MOVES_AT_THE_START }
    }

    /// The `len` children of this many of the entries.
    pub(super) fn children(self, parents: usize, len: usize) -> Self {
        let work = (self.work_each - self.work_to_expand_each()) * parents as f64;
        Self {
            len,
            turn: !self.turn,
            depth: self.depth - 1,
            is_whole: self.is_whole && parents == self.len,
            work_each: work / len.max(1) as f64,
            growth: len as f64 / parents.max(1) as f64,
        }
    }

    /// How many of the free entries the children may take.
    ///
    /// A whole ply replaces its parents, so it may take half, or all if it is the last. Once plies
    /// must be made in parts, a part of each is held at once, and they share alike.
    pub(super) fn room_for_children(self, free: usize) -> usize {
        let plies = usize::from(self.plies_to_store());
        free.checked_div(if self.is_whole { plies.min(2) } else { plies }).unwrap_or(0)
    }

    /// An estimate, which supposes that the plies go on growing as this one did.
    pub(super) fn work_to_expand_each(self) -> f64 {
        let cost =
            (0..self.plies_to_store()).fold(COUNTING_COST, |cost, _| 1.0 + self.growth * cost);
        self.work_each / cost
    }

    fn plies_to_store(self) -> u8 {
        self.depth.saturating_sub(LAST_DEPTH)
    }
}
