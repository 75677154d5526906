//! One ply of kings' steps, backed up for a whole block at once.
//!
//! A row holds one set of the mover's kings against every set of the other side's. A step turns
//! one row into another, so a row's least successors are the minimum of a few whole rows, and a
//! step onto an occupied square needs no test, because it finds a hole. The result is stored
//! transposed, which gives the other side its rows.

use fearless_simd::{Level, Simd, dispatch};
use rayon::prelude::*;

use super::sets::{Sets, TASK_CELLS};
use crate::cell::{BAND, Cell, LANES, Lanes};

pub(super) struct Sweep<'a> {
    /// The mover's kings.
    pub kings: &'a Sets,
    pub seeds: &'a [Cell],
    /// The best known values with the other side to move.
    pub replies: &'a [Cell],
}

impl Sweep<'_> {
    /// Brings the mover's values up to date, and says whether any changed.
    pub fn run(&self, values: &mut [Cell]) -> bool {
        let rows = self.kings.len();
        if rows == 1 || rows == values.len() {
            return self.line(values);
        }
        let sweep = |(number, values): (usize, &mut [Cell])| dispatch!(Level::new(), simd => self.strip(simd, number * LANES, values));
        let (strip, either) = (LANES * rows, |one, another| one | another);
        if values.len() > TASK_CELLS {
            let strips = values.par_chunks_mut(strip).with_min_len(TASK_CELLS / strip);
            strips.enumerate().map(sweep).reduce(|| false, either)
        } else {
            values.chunks_mut(strip).enumerate().map(sweep).fold(false, either)
        }
    }

    /// Sweeps a block with a single row or column, which is its own transpose.
    fn line(&self, values: &mut [Cell]) -> bool {
        let mut changed = false;
        for (at, (value, &seed)) in values.iter_mut().zip(self.seeds).enumerate() {
            let steps = if self.kings.len() == 1 { &[] } else { self.kings.steps(at) };
            let replies = steps.iter().map(|step| self.replies[step.rank as usize]);
            let new = seed.or_backed_up(replies.fold(seed, Cell::min));
            changed |= std::mem::replace(value, new) != new;
        }
        changed
    }

    /// Sweeps up to [`LANES`] columns, from `first` on, into as many rows of the transpose.
    #[inline(always)]
    fn strip<S: Simd>(&self, simd: S, first: usize, values: &mut [Cell]) -> bool {
        // From one king to five, the number of sets is a whole number of bands.
        let (bands, width) = (self.kings.len() / BAND, self.seeds.len() / self.kings.len());
        // A narrow last strip works out some columns again, but does not store them.
        let first = first.min(width - LANES);
        let (seeds, replies) = (&self.seeds[first..], &self.replies[first..]);
        let (values, _) = values.as_chunks_mut();
        let mut changed = false;
        let mut rows = [Lanes::load(simd, seeds); BAND];
        for band in 0..bands {
            for (row, lanes) in (band * BAND..).zip(&mut rows) {
                let seeds = Lanes::load(simd, &seeds[row * width..]);
                let mut least = seeds;
                for step in self.kings.steps(row) {
                    least = least.min(Lanes::load(simd, &replies[step.rank as usize * width..]));
                }
                *lanes = seeds.or_backed_up(least);
            }
            changed |= Lanes::transpose_into(rows, &mut values[band..], bands);
        }
        changed
    }
}
