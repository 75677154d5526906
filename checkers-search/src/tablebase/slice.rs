//! A slice's totals.

use rayon::prelude::*;

use super::{Wdl, cell::Cell, material::Material};

/// The totals for all positions with the same men and kings on each side, and one side to move.
///
/// Positions with a capture count. A position and its flipped twin count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice {
    pub(super) material: Material,
    /// Indexed by [`Wdl`].
    pub(super) counts: [u64; 3],
    /// The plies in the longest win and loss, if the table has distances.
    pub(super) longest: Option<[u16; 2]>,
}

/// Few enough cells to count in 16-bit lanes.
const CHUNK: usize = 1 << 15;

impl Slice {
    /// The mover's men and kings, then the other side's men and kings.
    pub fn material(&self) -> [usize; 4] {
        self.material.counts().map(usize::from)
    }

    /// How many positions the side to move wins.
    pub fn wins(&self) -> u64 {
        self.counts[Wdl::Win as usize]
    }

    /// How many positions the side to move loses.
    pub fn losses(&self) -> u64 {
        self.counts[Wdl::Loss as usize]
    }

    /// How many positions are drawn.
    pub fn draws(&self) -> u64 {
        self.counts[Wdl::Draw as usize]
    }

    /// Whether its table has distances, and not results alone.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// let tables = checkers_search::tablebase::Build::new(&folder, 2)?.run(|_| {})?;
    /// assert!(tables.slices().all(|slice| slice.has_distances()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn has_distances(&self) -> bool {
        self.longest.is_some()
    }

    /// The plies in the longest win, or 0 if there is none or the table has no distances.
    pub fn longest_win(&self) -> u16 {
        self.longest.map_or(0, |[win, _]| win)
    }

    /// The plies in the longest loss, or 0 if there is none or the table has no distances.
    pub fn longest_loss(&self) -> u16 {
        self.longest.map_or(0, |[_, loss]| loss)
    }

    pub(super) fn count(material: Material, cells: &[Cell]) -> Self {
        let parts = cells.par_chunks(CHUNK).map(|cells| Self::count_chunk(material, cells));
        parts.reduce(|| Self::count_chunk(material, &[]), Self::merged)
    }

    fn count_chunk(material: Material, cells: &[Cell]) -> Self {
        let (wins, longest_win) = tally(cells, Cell::is_win);
        let (losses, longest_loss) = tally(cells, Cell::is_loss);
        let draws = cells.len() as u64 - wins - losses - tally(cells, |cell| cell == Cell::HOLE).0;
        Self { material, counts: [losses, draws, wins], longest: Some([longest_win, longest_loss]) }
    }

    fn merged(self, other: Self) -> Self {
        Self {
            material: self.material,
            counts: std::array::from_fn(|wdl| self.counts[wdl] + other.counts[wdl]),
            longest: Some([
                self.longest_win().max(other.longest_win()),
                self.longest_loss().max(other.longest_loss()),
            ]),
        }
    }
}

/// How many of a chunk's cells are of a kind, and the longest distance among them.
fn tally(cells: &[Cell], is_of_kind: impl Fn(Cell) -> bool) -> (u64, u16) {
    let (mut count, mut longest) = (0, 0);
    for &cell in cells {
        count += u16::from(is_of_kind(cell));
        longest = longest.max(cell.plies() as i16 * i16::from(is_of_kind(cell)));
    }
    (count.into(), longest as u16)
}
