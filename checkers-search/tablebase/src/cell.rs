//! A position's value while its slice is in memory.

use fearless_simd::{i16x8, i16x32, prelude::*};

use crate::{Verdict, Wdl};

/// A score for the side to move, and in the lowest bit whether it is *settled* whatever the kings'
/// steps lead to. In a solved slice that marks the captures and the holes.
///
/// A win in `n` plies is `WON - n * PLY`, a loss is its negative and a draw is zero, so the best
/// move is the one to the least cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(i16);

const SETTLED: i16 = 1;
const PLY: i16 = 2;
const WON: i16 = 32_000;

impl Cell {
    pub const DRAW: Self = Self(0);
    /// Where the search for the least successor starts. It backs up to a loss in no plies.
    pub const NO_MOVE: Self = Self(WON + PLY);
    /// Greater than all else, so that a step onto an occupied square is never chosen.
    pub const HOLE: Self = Self((WON + 2 * PLY) | SETTLED);

    #[inline]
    pub fn new(verdict: Verdict) -> Self {
        Self(match verdict {
            Verdict::Win(plies) => WON - plies as i16 * PLY,
            Verdict::Draw => 0,
            Verdict::Loss(plies) => plies as i16 * PLY - WON,
        })
    }

    #[inline]
    pub fn wdl(self) -> Wdl {
        if self.is_loss() {
            Wdl::Loss
        } else if self.is_win() {
            Wdl::Win
        } else {
            Wdl::Draw
        }
    }

    #[inline]
    pub fn is_win(self) -> bool {
        (PLY..=WON).contains(&self.0)
    }

    #[inline]
    pub fn is_loss(self) -> bool {
        self.0 < 0
    }

    /// The distance of a win or a loss.
    #[inline]
    pub fn plies(self) -> u16 {
        (WON - self.score().abs()) as u16 / PLY as u16
    }

    #[inline]
    fn score(self) -> i16 {
        self.0 & !SETTLED
    }

    #[inline]
    pub fn is_settled(self) -> bool {
        self.0 & SETTLED != 0
    }

    #[inline]
    pub fn with_settled(self, settled: bool) -> Self {
        Self(self.score() | i16::from(settled))
    }

    #[inline]
    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    /// The value of a position whose least successor this is.
    #[inline]
    pub fn backed_up(self) -> Self {
        Self(self.score().clamp(-PLY, PLY) - self.score())
    }

    /// This cell if it is settled, or else `least` backed up.
    #[inline]
    pub fn or_backed_up(self, least: Self) -> Self {
        if self.is_settled() { self } else { least.backed_up() }
    }
}

/// Lowers each cell to the successor beside it, where that is less.
#[inline(always)]
pub(crate) fn lower(cells: &mut [Cell], successors: &[Cell]) {
    for (cell, successor) in cells.iter_mut().zip(successors) {
        *cell = cell.min(*successor);
    }
}

/// Cells side by side in vector registers.
#[derive(Clone, Copy)]
pub(crate) struct Lanes<S: Simd>(i16x32<S>);

/// How many cells are in [`Lanes`]: one cache line.
pub(crate) const LANES: usize = 32;

/// How many rows are transposed together.
pub(crate) const BAND: usize = 8;

impl<S: Simd> Lanes<S> {
    /// The first of these cells.
    #[inline(always)]
    pub fn load(simd: S, cells: &[Cell]) -> Self {
        let cells = &cells[..LANES];
        Self(i16x32::from_fn(simd, |lane| cells[lane].0))
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    /// As [`Cell::or_backed_up`].
    #[inline(always)]
    pub fn or_backed_up(self, least: Self) -> Self {
        let score = least.0 & !SETTLED;
        let backed_up = score.max(-PLY).min(PLY) - score;
        Self((self.0 & SETTLED).simd_eq(0).select(backed_up, self.0))
    }

    /// Writes a band's columns to every `stride`th place in `out`, and says whether that changed
    /// anything. If there is no room for them all, the first are left out.
    #[inline(always)]
    pub fn transpose_into(band: [Self; BAND], out: &mut [[Cell; BAND]], stride: usize) -> bool {
        let simd = band[0].0.simd;
        let mut changes = i16x8::splat(simd, 0);
        let tiles = out.len().div_ceil(BAND * stride);
        for (tile, out) in (LANES / BAND - tiles..).zip(out.chunks_mut(BAND * stride)) {
            let mut rows = [changes; BAND];
            for (row, lanes) in rows.iter_mut().zip(&band) {
                *row = i16x8::from_slice(simd, &lanes.0.as_slice()[tile * BAND..][..BAND]);
            }
            // Each round moves one bit of a cell's row number into its column number.
            for _ in 0..BAND.ilog2() {
                let old = rows;
                for row in 0..BAND / 2 {
                    (rows[2 * row], rows[2 * row + 1]) = old[row].interleave(old[row + BAND / 2]);
                }
            }
            for (column, new) in rows.into_iter().enumerate() {
                let cells = &mut out[column * stride];
                changes |= i16x8::from_fn(simd, |lane| cells[lane].0) ^ new;
                *cells = <[i16; BAND]>::from(new).map(Cell);
            }
        }
        changes.simd_eq(0).any_false()
    }
}
