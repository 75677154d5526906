//! The slices that captures lead to, which stay in memory whole.

use std::collections::HashMap;

use rayon::prelude::*;

use super::{panel::Panel, side::Sides};
use crate::{Error, layout::Seat, material::Material, memory::reserve};

/// A word of each of the two planes of results.
pub(super) type Pair = [u64; 2];

/// How many rows a thread takes at a time.
const TASK_ROWS: usize = 64;

/// By slice, and then by the level of the side to move.
pub(super) struct Targets(Vec<Vec<Rows>>);

/// A row for every placement of the side that has just captured.
pub(super) struct Rows {
    pairs: Vec<Pair>,
    words: usize,
    /// The few rows that the forty-move rule changes, and a bit for each row that is among them.
    ruled: HashMap<usize, Vec<Pair>>,
    marks: Vec<u64>,
}

impl Rows {
    #[inline(always)]
    pub fn is_ruled(&self, row: usize) -> bool {
        self.marks.get(row / 64).is_some_and(|marks| marks >> (row % 64) & 1 == 1)
    }

    #[inline(always)]
    pub fn plain(&self, row: usize) -> &[Pair] {
        &self.pairs[row * self.words..][..self.words]
    }

    pub fn ruled(&self, row: usize) -> &[Pair] {
        &self.ruled[&row]
    }
}

impl Targets {
    pub fn new() -> Self {
        Self((0..Material::KEYS).map(|_| Vec::new()).collect())
    }

    pub fn allocate(&mut self, sides: &Sides, material: Material) -> Result<(), Error> {
        let rows = sides.of(material.other).placements.len();
        for words in sides.of(material.mover).levels.iter().map(|columns| columns.words) {
            let mut pairs = reserve((rows * words) as u64)?;
            pairs.resize(rows * words, [0; 2]);
            self.0[material.key()].push(Rows {
                pairs,
                words,
                ruled: HashMap::new(),
                marks: Vec::new(),
            });
        }
        Ok(())
    }

    pub fn release(&mut self, material: Material) {
        self.0[material.key()].clear();
    }

    #[inline(always)]
    pub fn rows(&self, material: Material, level: usize) -> &Rows {
        &self.0[material.key()][level]
    }

    /// Keeps a panel's results, if there is room for its slice.
    pub fn keep(&mut self, sides: &Sides, panel: &Panel) {
        let (mover, other) = (sides.of(panel.id.material.mover), sides.of(panel.id.material.other));
        let [level, other_level] = panel.id.levels;
        let Some(kept) = self.0[panel.id.material.key()].get_mut(level) else { return };
        // Says whether the rule may change the row.
        let copy = |seat: Seat, rule: bool, pairs: &mut [Pair]| {
            let mut is_ruled = false;
            for group in mover.layout.levels[level].clone() {
                let tile = panel.tile([group, seat.group]);
                let planes = tile.results(rule);
                let pairs = &mut pairs[mover.starts[group]..][..planes[0].words()];
                for (word, pair) in pairs.iter_mut().enumerate() {
                    *pair = [planes[0].word(seat.number, word), planes[1].word(seat.number, word)];
                }
                is_ruled |= tile.ruled.is_some();
            }
            is_ruled
        };
        let (rows, words) = (other.layout.span(other_level), kept.words);
        let pairs = kept.pairs[rows.start * words..rows.end * words].par_chunks_mut(words);
        let ruled = pairs.zip(rows).with_min_len(TASK_ROWS).filter_map(|(pairs, row)| {
            let seat = other.layout.seat(other.placements[row]);
            let mut ruled = copy(seat, false, pairs).then(|| pairs.to_vec())?;
            copy(seat, true, &mut ruled);
            (ruled != pairs).then_some((row, ruled))
        });
        for (row, pairs) in ruled.collect::<Vec<_>>() {
            kept.marks.resize(kept.marks.len().max(row / 64 + 1), 0);
            kept.marks[row / 64] |= 1 << (row % 64);
            kept.ruled.insert(row, pairs);
        }
    }
}
