//! The part of a slice in which each side's men are at one level.

use std::ops::Range;

use crate::tablebase::{layout::Layout, material::Material, plane::Plane};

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
        let levels = [self.levels[0].checked_sub(LAST_ROW_BUT_ONE)?, self.levels[1]];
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

/// A panel's results, as the side that has just moved needs them: with a row for each of its
/// placements, and a column for each of the mover's.
pub(super) struct Panel {
    pub id: PanelId,
    groups: [Range<usize>; 2],
    tiles: Vec<[Plane; 2]>,
}

impl Panel {
    /// From the results of every tile, in any order.
    pub fn new(id: PanelId, mut tiles: Vec<([usize; 2], [Plane; 2])>) -> Self {
        tiles.sort_unstable_by_key(|&(groups, _)| groups);
        Self {
            id,
            groups: id.groups(),
            tiles: tiles.into_iter().map(|(_, planes)| planes).collect(),
        }
    }

    #[inline(always)]
    pub fn tile(&self, [own, other]: [usize; 2]) -> &[Plane; 2] {
        let [owns, others] = &self.groups;
        &self.tiles[(own - owns.start) * others.len() + other - others.start]
    }
}
