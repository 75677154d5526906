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
const WEIGHT: usize = 3;

/// The mover's pieces, the other side's, the kings and the weight.
pub(super) type Row = [u32; 4];
pub(super) type Columns = [[u32; CAPACITY]; 4];

/// Positions with the same side to move, each with a weight, which is 1 unless `WEIGHTED`.
pub(super) struct Batch<const WEIGHTED: bool> {
    columns: Box<Columns>,
    len: usize,
}

impl<const WEIGHTED: bool> Batch<WEIGHTED> {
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

    #[inline]
    pub(super) fn push(&mut self, position: Position, weight: u32) {
        self.push_row([position.mover.0, position.other.0, position.kings.0, weight]);
    }

    #[inline]
    pub(super) fn push_row(&mut self, row: Row) {
        let end = self.end();
        for (column, value) in self.columns.iter_mut().zip(row) {
            column[end] = value;
        }
        self.len = end + 1;
    }

    pub(super) fn iter(&self, turn: Color) -> impl Iterator<Item = (Position, u32)> {
        (0..self.len).map(move |index| {
            let set = |column: usize| Bitboard(self.columns[column][index]);
            let position =
                Position { mover: set(MOVER), other: set(OTHER), kings: set(KINGS), turn };
            (position, if WEIGHTED { self.columns[WEIGHT][index] } else { 1 })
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
            weight: if WEIGHTED { self.vector(WEIGHT, index) } else { V::splat(1) },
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
        let [mover, other, kings, weight] = &mut *self.columns;
        write(mover, end, boards.mover.pieces.compress(chosen));
        write(other, end, boards.other.pieces.compress(chosen));
        write(kings, end, (boards.mover.kings | boards.other.kings).compress(chosen));
        if WEIGHTED {
            write(weight, end, boards.weight.compress(chosen));
        }
        self.len = end + chosen.count_ones() as usize;
    }
}

impl Batch<true> {
    #[inline]
    pub(super) fn replace_rows(&mut self, mut replace: impl FnMut(Row) -> Row) {
        let [mover, other, kings, weight] = &mut *self.columns;
        for index in 0..self.len.min(CAPACITY) {
            let row = [mover[index], other[index], kings[index], weight[index]];
            [mover[index], other[index], kings[index], weight[index]] = replace(row);
        }
    }

    /// Removes the positions whose weight is zero.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn retain_weighted<V: Lanes>(&mut self) {
        self.pad();
        for index in (0..core::mem::take(&mut self.len)).step_by(V::WIDTH) {
            // They are only moved, so the turn does not matter.
            let boards = self.load::<V>(index, Color::Black);
            self.extend(boards, boards.weight.nonzero());
        }
    }
}

#[cfg_attr(not(unoptimised), inline(always))]
fn write<V: Lanes>(column: &mut [u32; CAPACITY], index: usize, values: V) {
    values.store(column[index..].first_chunk_mut().expect("the end leaves room"));
}
