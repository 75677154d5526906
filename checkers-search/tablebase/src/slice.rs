//! A slice's totals.

use rayon::prelude::*;

use crate::{Wdl, cell::Cell, material::Material};

/// The totals for all positions with the same men and kings on each side, and one side to move.
///
/// Positions with a capture count. A position and its flipped twin count as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slice {
    pub(crate) material: Material,
    /// Indexed by [`Wdl`].
    pub(crate) counts: [u64; 3],
    /// The plies in the longest win and loss, if the table has distances.
    pub(crate) longest: Option<[u16; 2]>,
    /// The cursed wins and the longest phase, if there is a table under the forty-move rule.
    pub(crate) rule: Option<(u64, u16)>,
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

    /// The plies in the longest win, which is 0 if there is none. `None` in a table of results alone.
    pub fn longest_win(&self) -> Option<u16> {
        self.longest.map(|[win, _]| win)
    }

    /// The plies in the longest loss, likewise.
    pub fn longest_loss(&self) -> Option<u16> {
        self.longest.map(|[_, loss]| loss)
    }

    /// How many of its wins the forty-move rule makes draws, even with the count at zero. `None`
    /// without the table for the rule.
    pub fn cursed_wins(&self) -> Option<u64> {
        self.rule.map(|(cursed, _)| cursed)
    }

    /// The most plies that a win or a loss takes to its next capture or man's move, that included,
    /// if the winner hurries there and ignores the rule. `None` without the table for the rule.
    pub fn longest_phase(&self) -> Option<u16> {
        self.rule.map(|(_, longest)| longest)
    }

    pub(crate) fn count(material: Material, cells: &[Cell]) -> Self {
        let parts = cells.par_chunks(CHUNK).map(|cells| Self::count_chunk(material, cells));
        parts.reduce(|| Self::count_chunk(material, &[]), Self::merged)
    }

    fn count_chunk(material: Material, cells: &[Cell]) -> Self {
        let (wins, longest_win) = tally(cells, Cell::is_win);
        let (losses, longest_loss) = tally(cells, Cell::is_loss);
        let draws = cells.len() as u64 - wins - losses - tally(cells, |cell| cell == Cell::HOLE).0;
        Self {
            material,
            counts: [losses, draws, wins],
            longest: Some([longest_win, longest_loss]),
            rule: None,
        }
    }

    fn merged(self, other: Self) -> Self {
        Self {
            material: self.material,
            rule: None,
            counts: std::array::from_fn(|wdl| self.counts[wdl] + other.counts[wdl]),
            longest: self.longest.zip(other.longest).map(|([a, b], [c, d])| [a.max(c), b.max(d)]),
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
