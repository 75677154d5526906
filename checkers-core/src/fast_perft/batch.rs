//! Positions stored column by column, so that a vector loads several at once.

use alloc::{boxed::Box, vec};

use fearless_simd::prelude::*;

use super::boards::{Army, Boards};
use super::lanes::{Lanes, MAX_WIDTH};
use super::layout::Words;
use crate::{Color, list, movegen::Word};

/// Positions expanded at a time: enough to fill the lanes, few enough to keep their children in
/// the cache.
pub(super) const CHUNK: usize = 512;
/// Room for a chunk's children, and for a whole vector written after the last of them.
pub(super) const CAPACITY: usize = CHUNK * list::CAPACITY + 5 * MAX_WIDTH;

const MOVER: usize = 0;
const OTHER: usize = 1;
const KINGS: usize = 2;
const LABEL: usize = 3;

/// The mover's pieces, the other side's, the kings and the label.
pub(super) type Row = [u32; 4];
pub(super) type Columns = [[u32; CAPACITY]; 4];

/// Positions with the same side to move, each with a label if `LABELLED`.
pub(super) struct Batch<const LABELLED: bool> {
    columns: Box<Columns>,
    len: usize,
}

impl<const LABELLED: bool> Batch<LABELLED> {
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
    pub(super) fn push(&mut self, [mover, other, kings]: Words, label: u32) {
        self.push_row([mover, other, kings, label]);
    }

    #[inline]
    pub(super) fn push_row(&mut self, row: Row) {
        let end = self.end();
        for (column, value) in self.columns.iter_mut().zip(row) {
            column[end] = value;
        }
        self.len = end + 1;
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (Words, u32)> {
        (0..self.len).map(|index| {
            let words = [MOVER, OTHER, KINGS].map(|column| self.columns[column][index]);
            (words, if LABELLED { self.columns[LABEL][index] } else { 0 })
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
    pub(super) fn load<S: Simd>(&self, simd: S, index: usize, turn: Color) -> Boards<S> {
        assert!(index <= CAPACITY - MAX_WIDTH);
        let [mover, other, kings, label] = &*self.columns;
        let mover = Lanes::load(simd, &mover[index..]);
        let other = Lanes::load(simd, &other[index..]);
        let kings = Lanes::load(simd, &kings[index..]);
        Boards {
            mover: Army { pieces: mover, kings: kings & mover },
            other: Army { pieces: other, kings: kings & other },
            label: if LABELLED { Lanes::load(simd, &label[index..]) } else { mover.splat(0) },
            turn,
        }
    }

    /// Appends the chosen lanes.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn extend<S: Simd>(&mut self, boards: Boards<S>, chosen: S::mask32s) {
        let end = self.end();
        let [mover, other, kings, label] = &mut *self.columns;
        boards.mover.pieces.compress(chosen, room(mover, end));
        boards.other.pieces.compress(chosen, room(other, end));
        (boards.mover.kings | boards.other.kings).compress(chosen, room(kings, end));
        if LABELLED {
            boards.label.compress(chosen, room(label, end));
        }
        self.len = end + chosen.to_bitmask().count_ones() as usize;
    }
}

impl Batch<true> {
    #[inline]
    pub(super) fn replace_rows(&mut self, mut replace: impl FnMut(Row) -> Row) {
        let [mover, other, kings, label] = &mut *self.columns;
        for index in 0..self.len.min(CAPACITY) {
            let row = [mover[index], other[index], kings[index], label[index]];
            [mover[index], other[index], kings[index], label[index]] = replace(row);
        }
    }

    /// Removes the positions whose label is zero.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn retain_labelled<S: Simd>(&mut self, simd: S) {
        self.pad();
        for index in (0..core::mem::take(&mut self.len)).step_by(Lanes::<S>::WIDTH) {
            // They are only moved, so the turn does not matter.
            let boards = self.load(simd, index, Color::Black);
            self.extend(boards, boards.label.nonzero());
        }
    }
}

#[cfg_attr(not(unoptimised), inline(always))]
fn room(column: &mut [u32; CAPACITY], end: usize) -> &mut [u32; MAX_WIDTH] {
    column[end..].first_chunk_mut().expect("the end leaves room")
}
