//! What is known of a block before its kings take a step.
//!
//! A capture or a man's step cannot be undone, so it leads to a block that is solved already.

use checkers_core::Bitboard;
use rayon::prelude::*;

use super::sets::{Sets, Step, TASK_CELLS};
use crate::{
    cell::{Cell, lower},
    index,
    material::{Army, Material},
    memory::Memory,
    ranks,
};

/// An army and all its placements.
pub(super) struct Side {
    pub army: Army,
    pub men: Sets,
    pub kings: Sets,
}

impl Side {
    pub fn new(army: Army) -> Self {
        Self { army, men: Sets::men(army.men), kings: Sets::kings(army.kings) }
    }
}

/// The positions with one placement of the men and one side, taken to be Black, to move.
#[derive(Clone, Copy)]
pub(super) struct Block<'a> {
    pub mover: &'a Side,
    pub other: &'a Side,
    /// The ranks of the mover's men and the other side's.
    pub men: [usize; 2],
}

impl Block<'_> {
    /// The same men with the other side to move.
    pub fn swapped(self) -> Self {
        Self { mover: self.other, other: self.mover, men: [self.men[1], self.men[0]] }
    }

    pub fn material(self) -> Material {
        Material { mover: self.mover.army, other: self.other.army }
    }

    pub fn len(self) -> usize {
        self.mover.kings.len() * self.other.kings.len()
    }

    /// Where the block lies in its slice.
    pub fn range(self) -> std::ops::Range<usize> {
        let start = (self.men[0] * self.other.men.len() + self.men[1]) * self.len();
        start..start + self.len()
    }

    fn squares_of_men(self) -> [Bitboard; 2] {
        [self.mover.men.black[self.men[0]], self.other.men.white[self.men[1]]]
    }

    /// Whether two men share a square, so that the block is all holes.
    pub fn is_void(self) -> bool {
        let [ours, theirs] = self.squares_of_men();
        !(ours & theirs).is_empty()
    }

    /// Fills a row for each set of the mover's kings, with a column for each of the other side's.
    ///
    /// A capture or a hole gets its settled value, and any other position the least successor that
    /// a man's step reaches.
    pub fn seed(self, memory: &Memory, seeds: &mut [Cell]) {
        seeds.fill(Cell::NO_MOVE);
        let [_, theirs] = self.squares_of_men();
        for &step in self.mover.men.steps(self.men[0]) {
            match step {
                _ if theirs.contains(step.to) => {}
                Step { crowns: true, .. } => self.crown(memory, step, seeds),
                Step { rank, .. } => {
                    let next = Self { men: [rank as usize, self.men[1]], ..self }.swapped();
                    lower(seeds, &memory.cells(next.material())[next.range()]);
                }
            }
        }
        let columns = self.other.kings.len();
        let settle = |(row, seeds): (usize, &mut [Cell])| self.settle(memory, row, seeds);
        if seeds.len() > TASK_CELLS {
            let rows = seeds.par_chunks_mut(columns).with_min_len(TASK_CELLS / columns);
            rows.enumerate().for_each(settle);
        } else {
            seeds.chunks_mut(columns).enumerate().for_each(settle);
        }
    }

    fn crown(self, memory: &Memory, step: Step, seeds: &mut [Cell]) {
        let army = self.mover.army.crowned().expect("there is a man to crown");
        let sequel = Material { mover: self.other.army, other: army };
        let cells = memory.cells(sequel);
        let block = self.men[1] * army.men_sets() as usize + step.rank as usize;
        let (start, columns) = (block * sequel.block_len() as usize, self.other.kings.len());
        for (seeds, &kings) in seeds.chunks_mut(columns).zip(&self.mover.kings.black) {
            if kings.contains(step.to) {
                continue;
            }
            if cells.is_empty() {
                // The plan wants only this ending's stored losses, and a draw here adds none.
                seeds.iter_mut().for_each(|seed| *seed = Cell::DRAW.min(*seed));
            } else {
                lower(seeds, &cells[start + ranks::rank(kings | step.to.into()) * columns..]);
            }
        }
    }

    #[inline]
    fn settle(self, memory: &Memory, row: usize, seeds: &mut [Cell]) {
        let ([ours, theirs], kings) = (self.squares_of_men(), self.mover.kings.black[row]);
        let assemble = |other_kings| index::assemble([ours, kings, theirs, other_kings]);
        // This loop has no branch, so that it runs on vector instructions.
        for (seed, &other_kings) in seeds.iter_mut().zip(&self.other.kings.white) {
            let (position, hole) = assemble(other_kings);
            let marked = seed.with_settled(position.has_capture());
            *seed = if hole { Cell::HOLE } else { marked };
        }
        for (seed, &other_kings) in seeds.iter_mut().zip(&self.other.kings.white) {
            if seed.is_settled() & (*seed != Cell::HOLE) {
                *seed = memory.back_up(&assemble(other_kings).0).with_settled(true);
            }
        }
    }

    /// Settles the seeds of the losses that have been loaded from the ending's file.
    pub fn recall_losses(self, memory: &Memory, seeds: &mut [Cell]) {
        let loaded = &memory.cells(self.material())[self.range()];
        for (row, seeds) in seeds.chunks_mut(self.other.kings.len()).enumerate() {
            let loaded = loaded[row..].iter().step_by(self.mover.kings.len());
            for (seed, cell) in seeds.iter_mut().zip(loaded) {
                let recalled = !seed.is_settled() & cell.is_loss();
                *seed = if recalled { cell.with_settled(true) } else { *seed };
            }
        }
    }
}
