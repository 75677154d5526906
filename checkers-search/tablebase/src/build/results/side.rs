//! What the builder works out once about each army.

use std::{array, sync::OnceLock};

use super::moves::{Kind, Moves};
use crate::{
    layout::{Layout, Placement, Seat},
    material::{Army, MAX_SIDE},
    plane::BAND,
    ranks::{self, HALF_TURN, SQUARES, places},
};

/// Every army, each worked out when it is first needed.
pub(super) struct Sides {
    pub moves: Moves,
    sides: [[OnceLock<Side>; MAX_SIDE + 1]; MAX_SIDE + 1],
}

impl Sides {
    pub fn new() -> Self {
        Self { moves: Moves::new(), sides: Default::default() }
    }

    #[inline(always)]
    pub fn of(&self, army: Army) -> &Side {
        let side = &self.sides[usize::from(army.men)][usize::from(army.kings)];
        side.get_or_init(|| Side::new(army, &self.moves))
    }
}

pub(super) struct Side {
    pub layout: &'static Layout,
    pub placements: Vec<Placement>,
    /// For each placement, the numbers in its group of those that a king's step leads to. Each has
    /// four for every king, made up with the number of an empty row, so that no loop mispredicts.
    pub steps: Vec<u32>,
    /// The word at which each group starts in its level's [`Columns`].
    pub starts: Vec<usize>,
    pub levels: Vec<Columns>,
}

/// One level's placements as the bits of a row. Squares are as the *opponent* ranks them.
pub(super) struct Columns {
    pub words: usize,
    /// By square, the placements with a piece on it.
    pub occupied: [Vec<u64>; SQUARES],
    /// By kind and square, how a row for the army without that piece becomes a row for this one.
    pub insertions: [[Vec<Shift>; SQUARES]; 2],
}

/// Bits that go together from a word of one row to a word of another.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    pub from: u16,
    pub to: u16,
    pub rotation: u32,
    /// The bits, after the rotation.
    pub mask: u64,
}

impl Side {
    fn new(army: Army, moves: &Moves) -> Self {
        let layout = Layout::of(army);
        let (placements, mut steps) = (layout.placements(), Vec::new());
        let mut levels: Vec<_> = layout
            .levels
            .iter()
            .map(|groups| {
                Columns::new(layout.groups[groups.clone()].iter().map(|group| group.words()).sum())
            })
            .collect();
        let starts = group_starts(layout);
        let smaller = Kind::ALL.map(|kind| {
            let layout = Layout::of(less(army, kind)?);
            Some((layout, group_starts(layout)))
        });
        for (group, start) in layout.groups.iter().zip(&starts) {
            for (bit, &placement) in (64 * start..).zip(&placements[group.first..][..group.len]) {
                let end = steps.len() + 4 * usize::from(army.kings);
                moves.each_step(placement, Kind::King, |next| {
                    steps.push(layout.seat(next).number as u32)
                });
                steps.resize(end, group.len.next_multiple_of(BAND) as u32);

                for (kind, smaller) in Kind::ALL.into_iter().zip(&smaller) {
                    let Some((smaller, starts)) = smaller else { continue };
                    for place in places(placement.of_kind(kind)) {
                        let Seat { group: source, number } = smaller.seat(placement.without(place));
                        levels[group.level].add(kind, place, 64 * starts[source] + number, bit);
                    }
                }
            }
        }
        Self { layout, placements, steps, starts, levels }
    }

    /// The number among all the army's placements of one of them.
    #[inline(always)]
    pub fn number(&self, placement: Placement) -> usize {
        let Seat { group, number } = self.layout.seat(placement);
        self.layout.groups[group].first + number
    }
}

impl Columns {
    fn new(words: usize) -> Self {
        Self { words, occupied: array::from_fn(|_| vec![0; words]), insertions: Default::default() }
    }

    /// Notes that the placement at bit `to` has this piece, and without it is at bit `from`.
    fn add(&mut self, kind: Kind, place: usize, from: usize, to: usize) {
        let (square, mask) = (place ^ HALF_TURN as usize, 1 << (to % 64));
        self.occupied[square][to / 64] |= mask;
        let rotation = (to.wrapping_sub(from) % 64) as u32;
        let (from, to) = ((from / 64) as u16, (to / 64) as u16);
        let shifts = &mut self.insertions[kind as usize][square];
        match shifts.last_mut() {
            Some(last) if (last.from, last.to, last.rotation) == (from, to, rotation) => {
                last.mask |= mask
            }
            _ => shifts.push(Shift { from, to, rotation, mask }),
        }
    }
}

/// The army after it has lost a piece of this kind.
#[inline(always)]
pub(super) fn less(army: Army, kind: Kind) -> Option<Army> {
    Some(match kind {
        Kind::Man => Army { men: army.men.checked_sub(1)?, ..army },
        Kind::King => Army { kings: army.kings.checked_sub(1)?, ..army },
    })
}

/// The levels that an army loses with a piece on this square of its opponent's.
#[inline(always)]
pub(super) fn levels_lost(kind: Kind, square: usize) -> usize {
    if kind == Kind::Man { ranks::row(square ^ HALF_TURN as usize) } else { 0 }
}

fn group_starts(layout: &Layout) -> Vec<usize> {
    let mut starts = Vec::new();
    for groups in &layout.levels {
        let mut start = 0;
        for group in &layout.groups[groups.clone()] {
            starts.push(start);
            start += group.words();
        }
    }
    starts
}
