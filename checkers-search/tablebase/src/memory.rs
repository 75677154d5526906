//! Whole slices in memory, a cell for each index, as building and verifying need them.

use std::collections::HashMap;

use checkers_core::Position;
use rayon::prelude::*;

use crate::{
    Error,
    cell::Cell,
    index,
    material::{Ending, Material},
};

/// The slices at hand, by [`Material::key`].
pub(crate) struct Memory(Vec<Vec<Cell>>);

impl Memory {
    pub fn new() -> Self {
        Self(vec![Vec::new(); Material::KEYS])
    }

    /// Makes room for an ending, with every cell a hole.
    pub fn allocate(&mut self, ending: Ending) -> Result<(), Error> {
        for material in ending.slices() {
            let mut cells = reserve(material.len())?;
            cells.par_extend(rayon::iter::repeat_n(Cell::HOLE, material.len() as usize));
            self.0[material.key()] = cells;
        }
        Ok(())
    }

    pub fn release(&mut self, endings: &[Ending]) {
        for material in endings.iter().flat_map(|ending| ending.slices()) {
            self.0[material.key()] = Vec::new();
        }
    }

    /// A slice's cells, or none if it is not at hand.
    #[inline]
    pub fn cells(&self, material: Material) -> &[Cell] {
        &self.0[material.key()]
    }

    pub fn cells_mut(&mut self, material: Material) -> &mut [Cell] {
        &mut self.0[material.key()]
    }

    /// What a position's successors make it worth.
    #[inline]
    pub fn back_up(&self, position: &Position) -> Cell {
        let mut least = Cell::NO_MOVE;
        for &m in &position.legal_moves() {
            least = least.min(self.cell(&position.play_unchecked(m)));
        }
        least.backed_up()
    }

    #[inline]
    fn cell(&self, position: &Position) -> Cell {
        if position.pieces(position.turn()).is_empty() {
            return Cell::NO_MOVE.backed_up();
        }
        let (material, index) = index::locate(position);
        self.cells(material)[index as usize]
    }
}

/// Room for this many items, if the system can give it.
pub(crate) fn reserve<T>(len: u64) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    match usize::try_from(len).map(|len| items.try_reserve_exact(len)) {
        Ok(Ok(())) => Ok(items),
        _ => Err(Error::Memory(len * size_of::<T>() as u64)),
    }
}

/// The size of this many cells.
pub(crate) fn bytes(len: u64) -> u64 {
    len * size_of::<Cell>() as u64
}

/// When each of a series of endings can leave memory.
pub(crate) struct Schedule {
    /// For each ending, those that nothing after it reads.
    pub releases: Vec<Vec<Ending>>,
    /// The most bytes held at once.
    pub peak: u64,
}

impl Schedule {
    pub fn new(endings: &[Ending]) -> Self {
        let mut last_use = HashMap::new();
        for (step, &ending) in endings.iter().enumerate() {
            last_use.extend(ending.sequels().chain([ending]).map(|read| (read, step)));
        }
        let mut releases = vec![Vec::new(); endings.len()];
        for ending in endings {
            releases[last_use[ending]].push(*ending);
        }
        let (mut held, mut peak) = (0, 0);
        for (ending, released) in endings.iter().zip(&releases) {
            held += ending.len();
            peak = peak.max(held);
            held -= released.iter().map(|ending| ending.len()).sum::<u64>();
        }
        Self { releases, peak: bytes(peak) }
    }
}
