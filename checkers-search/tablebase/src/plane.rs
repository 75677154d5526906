//! Matrices of bits, one for each position of a tile.

use std::{
    array,
    ops::{BitAnd, BitOr, BitXor, Not, Range},
};

use fearless_simd::{Level, dispatch};
use rayon::prelude::*;

pub(crate) const LANE_WORDS: usize = 8;
pub(crate) const LANE_BITS: usize = 64 * LANE_WORDS;

/// How many rows are transposed together.
pub(crate) const BAND: usize = 64;

/// Up to this many bits of a band are quicker to copy one at a time than to transpose.
const FEW_BITS: u32 = 128;

/// A plane with more lanes than this is shared between threads.
const TASK_LANES: usize = 1 << 15;

/// A cache line of one row. The compiler keeps it in vector registers.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
pub(crate) struct Lane(pub [u64; LANE_WORDS]);

impl Lane {
    pub const ZERO: Self = Self([0; _]);

    #[inline(always)]
    pub fn from_fn(mut word: impl FnMut(usize) -> u64) -> Self {
        let mut lane = Self::ZERO;
        for place in 0..LANE_WORDS {
            lane.0[place] = word(place);
        }
        lane
    }

    #[inline(always)]
    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Visits the place of each bit that is set.
    #[inline(always)]
    pub fn each_bit(self, mut visit: impl FnMut(usize)) {
        for word in 0..LANE_WORDS {
            bits(self.0[word]).for_each(|bit| visit(64 * word + bit));
        }
    }

    #[inline(always)]
    pub fn any(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) != 0
    }
}

#[inline(always)]
pub(crate) fn bits(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as usize)?;
        word &= word - 1;
        Some(bit)
    })
}

macro_rules! word_by_word {
    ($($name:ident $method:ident),*) => {$(
        impl $name for Lane {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self::from_fn(|word| self.0[word].$method(other.0[word]))
            }
        }
    )*};
}
word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Lane {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self::from_fn(|word| !self.0[word])
    }
}

/// The rows and the columns in which one band of a strip has changed.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change {
    pub rows: u64,
    pub columns: Lane,
}

/// A matrix of bits, kept in *strips* one lane wide so that a strip's rows stay in the cache.
///
/// Each strip is padded with empty rows to whole bands, and then has one more.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Plane {
    rows: usize,
    columns: usize,
    pub lanes: Vec<Lane>,
}

impl Plane {
    pub fn new(rows: usize, columns: usize) -> Self {
        let mut plane = Self::default();
        plane.reset(rows, columns);
        plane
    }

    /// Empties it and gives it another shape, keeping its memory.
    pub fn reset(&mut self, rows: usize, columns: usize) {
        (self.rows, self.columns) = (rows, columns);
        self.lanes.clear();
        self.lanes.resize(self.strips() * self.height(), Lane::ZERO);
    }

    pub fn copy_from(&mut self, other: &Self) {
        (self.rows, self.columns) = (other.rows, other.columns);
        self.lanes.clone_from(&other.lanes);
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    #[inline(always)]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// How many words a row has.
    #[inline(always)]
    pub fn words(&self) -> usize {
        self.columns.div_ceil(64)
    }

    #[inline(always)]
    pub fn strips(&self) -> usize {
        self.columns.div_ceil(LANE_BITS)
    }

    /// How many lanes a strip has.
    #[inline(always)]
    pub fn height(&self) -> usize {
        self.rows.next_multiple_of(BAND) + 1
    }

    #[inline(always)]
    pub fn strip(&self, strip: usize) -> &[Lane] {
        &self.lanes[strip * self.height()..][..self.height()]
    }

    #[inline(always)]
    pub fn word(&self, row: usize, word: usize) -> u64 {
        self.lanes[word / LANE_WORDS * self.height() + row].0[word % LANE_WORDS]
    }

    #[cfg(test)]
    pub fn word_mut(&mut self, row: usize, word: usize) -> &mut u64 {
        let height = self.height();
        &mut self.lanes[word / LANE_WORDS * height + row].0[word % LANE_WORDS]
    }

    /// The place in `lanes` of each of these words, counting along one row after another.
    #[inline(always)]
    pub fn walk(&self, words: Range<usize>) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (width, height) = (self.words(), self.height());
        let mut next = (words.start / width, words.start % width);
        words.map(
            #[inline(always)]
            move |_| {
                let (row, word) = next;
                next = if word + 1 == width { (row + 1, 0) } else { (row, word + 1) };
                (word / LANE_WORDS * height + row, word % LANE_WORDS)
            },
        )
    }

    pub fn count(&self) -> u64 {
        let words = self.lanes.iter().flat_map(|lane| &lane.0);
        dispatch!(Level::new(), _ => words.map(|word| u64::from(word.count_ones())).sum())
    }

    /// Changes each lane, given the same lane of another plane.
    #[inline(always)]
    pub fn merge(&mut self, other: &Self, merged: impl Fn(Lane, Lane) -> Lane) {
        for (lane, &other) in self.lanes.iter_mut().zip(&other.lanes) {
            *lane = merged(*lane, other);
        }
    }

    /// Works on each strip, given its number. A large plane's strips are shared between threads.
    pub fn map_strips<T: Send>(&mut self, work: impl Fn(usize, &mut [Lane]) -> T + Sync) -> Vec<T> {
        let (height, work) = (self.height(), |(strip, lanes)| work(strip, lanes));
        if self.lanes.len() > TASK_LANES {
            let strips = self.lanes.par_chunks_mut(height).enumerate();
            strips.with_min_len(TASK_LANES / 4 / height).map(work).collect()
        } else {
            self.lanes.chunks_mut(height).enumerate().map(work).collect()
        }
    }

    pub fn transposed(&self) -> Self {
        let mut out = Self::new(self.columns, self.rows);
        self.transpose_into(&mut out, None);
        out
    }

    /// Brings the transpose up to date, given what has changed in each strip, if not everything.
    pub fn transpose_into(&self, out: &mut Self, changes: Option<&[Vec<Change>]>) {
        out.map_strips(|out_strip, out| {
            let bands = self.rows.div_ceil(BAND).min((out_strip + 1) * LANE_WORDS);
            for (strip, out) in out.chunks_mut(LANE_BITS).enumerate().take(self.strips()) {
                for band in out_strip * LANE_WORDS..bands {
                    let (rows, word) = (&self.strip(strip).as_chunks().0[band], band % LANE_WORDS);
                    let change = changes.map(|changes| &changes[strip][band]);
                    if change.is_none_or(|change| change.rows != 0) {
                        dispatch!(Level::new(), _ => match change {
                            Some(change) if change.rows.count_ones() * change.columns.count() <= FEW_BITS => {
                                copy_bits(rows, change, out, word)
                            }
                            _ => transpose_band(rows, out, word),
                        });
                    }
                }
            }
        });
    }
}

/// Like [`transpose_band`], for only the bits that may have changed.
#[inline(always)]
fn copy_bits(rows: &[Lane; BAND], change: &Change, out: &mut [Lane], word: usize) {
    change.columns.each_bit(|column| {
        let bit = |row: usize| (rows[row].0[column / 64] >> (column % 64) & 1) << row;
        let word = &mut out[column].0[word];
        *word = bits(change.rows).fold(*word & !change.rows, |word, row| word | bit(row));
    });
}

/// Writes a band's columns to one word of as many lanes as `out` has.
#[inline(always)]
fn transpose_band(rows: &[Lane; BAND], out: &mut [Lane], word: usize) {
    // Each exchange swaps one bit of the row's number with the same bit of the column's. Three of
    // them involve eight rows, which fit in the registers.
    let mut squares = [Lane::ZERO; BAND];
    for low in 0..8 {
        let eight = exchange::<8>(array::from_fn(|high| rows[8 * high + low]));
        for high in 0..8 {
            squares[8 * high + low] = eight[high];
        }
    }
    for eight in squares.as_chunks_mut().0 {
        *eight = exchange::<1>(*eight);
    }
    for (square, out) in out.as_chunks_mut::<BAND>().0.iter_mut().enumerate().take(LANE_WORDS) {
        for (out, lane) in out.iter_mut().zip(&squares) {
            out.0[word] = lane.0[square];
        }
    }
}

/// Transposes each square of eight rows by eight runs of `RUN` bits.
#[inline(always)]
fn exchange<const RUN: usize>(mut rows: [Lane; 8]) -> [Lane; 8] {
    macro_rules! swap {
        ($apart:literal: $($low:literal)*) => {$({
            let (shift, low, high) = (RUN * $apart, rows[$low], rows[$low + $apart]);
            let mask = u64::MAX / ((1 << shift) + 1);
            let moved = Lane::from_fn(|word| (low.0[word] >> shift ^ high.0[word]) & mask);
            rows[$low] = Lane::from_fn(|word| low.0[word] ^ moved.0[word] << shift);
            rows[$low + $apart] = high ^ moved;
        })*};
    }
    swap!(4: 0 1 2 3);
    swap!(2: 0 1 4 5);
    swap!(1: 0 2 4 6);
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn transposing_swaps_rows_and_columns() {
        for (rows, columns) in [(1, 1), (435, 29), (64, 512), (600, 1100)] {
            let is_set = |row: usize, column: usize| (row * row + 3 * column) % 7 < 3;
            let cells = || (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
            let mut plane = Plane::new(rows, columns);
            for (row, column) in cells() {
                *plane.word_mut(row, column / 64) |=
                    u64::from(is_set(row, column)) << (column % 64);
            }
            let transposed = plane.transposed();
            assert_eq!(transposed.count(), plane.count());
            for (row, column) in cells() {
                assert_eq!(
                    transposed.word(column, row / 64) >> (row % 64) & 1 == 1,
                    is_set(row, column)
                );
            }
        }
    }
}
