//! Positions stored column by column, so that a vector loads several at once.

use alloc::{boxed::Box, vec};

use super::boards::{Army, Boards};
use super::lanes::{Lanes, MAX_WIDTH};
use crate::{Bitboard, Color, Position, list};

/// Positions expanded at a time: enough to fill the lanes, few enough to keep their children in
/// the cache.
pub(super) const CHUNK: usize = 512;
/// Room for a chunk's children, and for a whole vector written after the last of them.
const CAPACITY: usize = CHUNK * list::CAPACITY + 5 * MAX_WIDTH;

const MOVER: usize = 0;
const OTHER: usize = 1;
const KINGS: usize = 2;
const TAG: usize = 3;

type Columns = [[u32; CAPACITY]; 4];

/// Positions with the same side to move, each with a tag if `TAGGED`.
pub(super) struct Batch<const TAGGED: bool> {
    columns: Box<Columns>,
    len: usize,
}

impl<const TAGGED: bool> Batch<TAGGED> {
    pub(super) fn new() -> Self {
        let columns = vec![[0; CAPACITY]; 4].try_into().expect("there are four columns");
        Self { columns, len: 0 }
    }

    pub(super) fn len(&self) -> usize {
        self.len
    }

    /// Where to write next. Only a position made by misusing `play_unchecked` can fill a batch, and
    /// that must not panic.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn end(&self) -> usize {
        self.len.min(CAPACITY - 2 * MAX_WIDTH)
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    pub(super) fn push(&mut self, position: Position, tag: u32) {
        let end = self.end();
        let values = [position.mover.0, position.other.0, position.kings.0, tag];
        for (column, value) in self.columns.iter_mut().zip(values) {
            column[end] = value;
        }
        self.len = end + 1;
    }

    pub(super) fn iter(&self, turn: Color) -> impl Iterator<Item = (Position, u32)> {
        (0..self.len).map(move |index| {
            let set = |column: usize| Bitboard(self.columns[column][index]);
            let position =
                Position { mover: set(MOVER), other: set(OTHER), kings: set(KINGS), turn };
            (position, self.columns[TAG][index])
        })
    }

    /// Fills the last vector with empty boards, which have no moves.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn pad(&mut self) {
        for column in self.columns.iter_mut() {
            column[self.len..][..MAX_WIDTH].fill(0);
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn load<V: Lanes>(&self, index: usize, turn: Color) -> Boards<V> {
        let (mover, other) = (self.vector::<V>(MOVER, index), self.vector::<V>(OTHER, index));
        let kings = self.vector::<V>(KINGS, index);
        Boards {
            mover: Army { pieces: mover, kings: kings & mover },
            other: Army { pieces: other, kings: kings & other },
            tag: if TAGGED { self.vector(TAG, index) } else { V::splat(0) },
            turn,
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn vector<V: Lanes>(&self, column: usize, index: usize) -> V {
        assert!(index <= CAPACITY - MAX_WIDTH);
        V::load(self.columns[column][index..].first_chunk().expect("checked above"))
    }

    /// Appends the lanes named by the bits of `chosen`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn extend<V: Lanes>(&mut self, boards: Boards<V>, chosen: u32) {
        let end = self.end();
        let [mover, other, kings, tag] = &mut *self.columns;
        write(mover, end, boards.mover.pieces.compress(chosen));
        write(other, end, boards.other.pieces.compress(chosen));
        write(kings, end, (boards.mover.kings | boards.other.kings).compress(chosen));
        if TAGGED {
            write(tag, end, boards.tag.compress(chosen));
        }
        self.len = end + chosen.count_ones() as usize;
    }
}

#[cfg_attr(not(unoptimised), inline(always))]
fn write<V: Lanes>(column: &mut [u32; CAPACITY], index: usize, values: V) {
    values.store(column[index..].first_chunk_mut().expect("the end leaves room"));
}
