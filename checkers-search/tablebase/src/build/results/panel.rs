//! The part of a slice in which each side's men are at one level.

use std::ops::Range;

use crate::{layout::Layout, material::Material, plane::Plane};

/// The plane of the positions that the side to move loses.
pub(super) const LOST: usize = 0;
/// The plane of those that it loses or draws. A position that cannot be is in neither.
pub(super) const UNWON: usize = 1;

/// Wherever there are two levels or groups, the mover's comes first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct PanelId {
    pub material: Material,
    pub levels: [usize; 2],
}

impl PanelId {
    /// The same positions with the other side to move.
    pub fn swapped(self) -> Self {
        Self { material: self.material.swapped(), levels: [self.levels[1], self.levels[0]] }
    }

    /// Where a man's step leads, short of the last row.
    pub fn after_step(self) -> Option<Self> {
        let level = self.levels[0] + 1;
        let id = Self { levels: [level, self.levels[1]], ..self };
        (level < Layout::of(self.material.mover).levels.len()).then_some(id.swapped())
    }

    /// Where a man's step onto the last row leads.
    pub fn after_crowning(self) -> Option<Self> {
        const LAST_ROW_BUT_ONE: usize = 6;
        let material = Material { mover: self.material.mover.crowned()?, ..self.material };
        let advance = Layout::of(self.material.mover).advance(self.levels[0]);
        let levels = [advance.checked_sub(LAST_ROW_BUT_ONE)?, self.levels[1]];
        Some(Self { material, levels }.swapped())
    }

    fn groups(self) -> [Range<usize>; 2] {
        let groups = |army, level: usize| Layout::of(army).levels[level].clone();
        [groups(self.material.mover, self.levels[0]), groups(self.material.other, self.levels[1])]
    }

    /// The groups of each tile.
    pub fn tiles(self) -> Vec<[usize; 2]> {
        let [own, others] = self.groups();
        own.flat_map(|own| others.clone().map(move |other| [own, other])).collect()
    }
}

/// A tile's results, as the side that has just moved needs them: with a row for each of its
/// placements, and a column for each of the mover's.
pub(super) struct Tile {
    pub groups: [usize; 2],
    pub plain: [Plane; 2],
    /// Under the forty-move rule, if that may change any.
    pub ruled: Option<[Plane; 2]>,
}

impl Tile {
    #[inline(always)]
    pub fn results(&self, rule: bool) -> &[Plane; 2] {
        self.ruled.as_ref().filter(|_| rule).unwrap_or(&self.plain)
    }
}

/// A panel's results.
pub(super) struct Panel {
    pub id: PanelId,
    groups: [Range<usize>; 2],
    tiles: Vec<Tile>,
}

impl Panel {
    /// From every tile, in any order.
    pub fn new(id: PanelId, mut tiles: Vec<Tile>) -> Self {
        tiny_sort::stable::sort_by_key(&mut tiles, |tile| tile.groups);
        Self { id, groups: id.groups(), tiles }
    }

    /// The tiles of one group of the mover's.
    #[inline(always)]
    pub fn tiles_of(&self, own: usize) -> &[Tile] {
        let [owns, others] = &self.groups;
        &self.tiles[(own - owns.start) * others.len()..][..others.len()]
    }

    #[inline(always)]
    pub fn tile(&self, [own, other]: [usize; 2]) -> &Tile {
        &self.tiles_of(own)[other - self.groups[1].start]
    }
}
