//! Where an army's placement stands in the tables of results.
//!
//! A *placement* is one side's men and kings, on squares that it ranks from its own end as in
//! [`ranks`]. Placements are ordered by *level*, how far the men have advanced between them,
//! then by the men's rank, and then by the kings' rank among the squares that the men leave free.
//! Putting the same piece on the same square of two placements keeps their order.
//!
//! A level is cut into *groups* of whole sets of men, so a king's step never leaves its group. A
//! group of one side's against a group of the other's is a *tile*.

use std::{ops::Range, sync::OnceLock};

use checkers_core::Position;

use crate::{
    material::{Army, MAX_SIDE},
    ranks::{self, MAN_SQUARES, SQUARES},
};

/// A group takes sets of men while they fit in this many placements. Part of the file format.
const GROUP: usize = 512;

/// One side's pieces, as bits in its own order of the squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    pub men: u32,
    pub kings: u32,
}

impl Placement {
    /// The mover's placement and the other side's.
    #[inline]
    pub fn both(position: &Position) -> [Self; 2] {
        let [men, kings, other_men, other_kings] = ranks::ordered(position);
        [Self { men, kings }, Self { men: other_men, kings: other_kings }]
    }

    #[inline]
    pub fn army(self) -> Army {
        Army { men: self.men.count_ones() as u8, kings: self.kings.count_ones() as u8 }
    }

    #[inline]
    pub fn occupied(self) -> u32 {
        self.men | self.kings
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Group {
    pub level: usize,
    /// How many placements come before it, and how many it has.
    pub first: usize,
    pub len: usize,
}

impl Group {
    /// How many words hold a bit for each placement.
    #[inline]
    pub fn words(self) -> usize {
        self.len.div_ceil(64)
    }
}

/// A placement's group, and its number within that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seat {
    pub group: usize,
    pub number: usize,
}

/// The order of one army's placements.
pub(crate) struct Layout {
    pub army: Army,
    pub groups: Vec<Group>,
    /// The groups of each level.
    pub levels: Vec<Range<usize>>,
    /// The sets of men, in order.
    men: Vec<u32>,
    /// By the men's rank, their group and the number in it of their first placement.
    seats: Vec<(u16, u16)>,
}

impl Layout {
    /// The layout of an army of up to [`MAX_SIDE`] pieces.
    #[inline]
    pub fn of(army: Army) -> &'static Self {
        static ALL: [[OnceLock<Layout>; MAX_SIDE + 1]; MAX_SIDE + 1] =
            [const { [const { OnceLock::new() }; _] }; _];
        ALL[usize::from(army.men)][usize::from(army.kings)].get_or_init(|| Self::new(army))
    }

    fn new(army: Army) -> Self {
        let level = |men: u32| ranks::places(men).map(ranks::row).sum::<usize>();
        let mut men = ranks::words(MAN_SQUARES, army.men);
        tiny_sort::stable::sort_by_key(&mut men, |&men| level(men));
        let per_men = ranks::choose(SQUARES - usize::from(army.men), army.kings) as usize;

        let (mut groups, mut levels) = (Vec::new(), Vec::new());
        let (mut seats, mut first) = (vec![(0, 0); men.len()], 0);
        for alike in men.chunk_by(|&one, &another| level(one) == level(another)) {
            let start = groups.len();
            for sets in alike.chunks((GROUP / per_men).max(1)) {
                for (number, &set) in (0..).step_by(per_men).zip(sets) {
                    seats[ranks::rank_of(set)] = (groups.len() as u16, number as u16);
                }
                groups.push(Group { level: levels.len(), first, len: sets.len() * per_men });
                first += sets.len() * per_men;
            }
            levels.push(start..groups.len());
        }
        Self { army, groups, levels, men, seats }
    }

    #[inline]
    pub fn seat(&self, Placement { mut men, mut kings }: Placement) -> Seat {
        let (group, first) = self.seats[ranks::rank_of(men)];
        while men != 0 {
            let below = (1 << men.ilog2()) - 1;
            (men, kings) = (men & below, kings & below | kings >> 1 & !below);
        }
        Seat { group: group.into(), number: usize::from(first) + ranks::rank_of(kings) }
    }

    /// Every placement, in order.
    pub fn placements(&self) -> Vec<Placement> {
        let sets = ranks::words(SQUARES, self.army.kings);
        let with_kings = |&men: &u32| {
            let free = sets.iter().filter(move |&kings| kings & men == 0);
            free.map(move |&kings| Placement { men, kings })
        };
        self.men.iter().flat_map(with_kings).collect()
    }

    /// The rows that the men have advanced at a level. The back row has room for only four.
    #[inline]
    pub fn advance(&self, level: usize) -> usize {
        level + usize::from(self.army.men.saturating_sub(4))
    }

    /// How many placements there are.
    pub fn len(&self) -> usize {
        self.groups.last().map_or(0, |last| last.first + last.len)
    }

    /// The placements of a level.
    pub fn span(&self, level: usize) -> Range<usize> {
        let Range { start, end } = self.levels[level];
        self.groups[start].first..self.groups[end - 1].first + self.groups[end - 1].len
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_placement_has_its_own_seat() {
        for army in (0..=MAX_SIDE as u8).flat_map(Army::all_of) {
            let layout = Layout::of(army);
            let placements = layout.placements();
            assert_eq!(placements.len(), layout.len());
            for (place, &placement) in placements.iter().enumerate() {
                let Seat { group, number } = layout.seat(placement);
                let group = layout.groups[group];
                assert!(number < group.len && group.first + number == place, "{placement:?}");
                assert_eq!(
                    ranks::places(placement.men).map(ranks::row).sum::<usize>(),
                    layout.advance(group.level)
                );
            }
        }
    }
}
