//! How one side's pieces move, on the squares as that side ranks them.

use arrayvec::ArrayVec;
use checkers_core::{Color, Direction};

use crate::{
    layout::Placement,
    ranks::{self, MAN_SQUARES, SQUARES, places},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Man,
    King,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Man, Self::King];
}

/// The square that a piece passes over, and the one on which it lands.
#[derive(Clone, Copy)]
pub(super) struct Jump {
    pub over: usize,
    pub to: usize,
}

impl Placement {
    #[inline(always)]
    pub(super) fn of_kind(self, kind: Kind) -> u32 {
        if kind == Kind::Man { self.men } else { self.kings }
    }

    #[inline(always)]
    pub(super) fn without(self, place: usize) -> Self {
        Self { men: self.men & !(1 << place), kings: self.kings & !(1 << place) }
    }

    /// With a piece that has come to this square, and been crowned if it is a man on the last row.
    #[inline(always)]
    pub(super) fn with(self, kind: Kind, place: usize) -> Self {
        if kind == Kind::Man && place < MAN_SQUARES {
            Self { men: self.men | 1 << place, ..self }
        } else {
            Self { kings: self.kings | 1 << place, ..self }
        }
    }
}

/// By kind and square, where a piece can go on an empty board.
pub(super) struct Moves {
    steps: [[u32; SQUARES]; 2],
    jumps: [[ArrayVec<Jump, 4>; SQUARES]; 2],
}

impl Moves {
    pub fn new() -> Self {
        let mut moves = Self { steps: Default::default(), jumps: Default::default() };
        let forwards = Direction::forwards(Color::Black);
        for (kind, directions) in [&forwards[..], &Direction::ALL].into_iter().enumerate() {
            for from in 0..SQUARES {
                for &direction in directions {
                    let Some(over) = ranks::step(from, direction) else { continue };
                    moves.steps[kind][from] |= 1 << over;
                    let jump = ranks::step(over, direction).map(|to| Jump { over, to });
                    moves.jumps[kind][from].extend(jump);
                }
            }
        }
        moves
    }

    /// What a step by a piece of this kind can make of a placement.
    #[inline(always)]
    pub fn each_step(&self, placement: Placement, kind: Kind, mut visit: impl FnMut(Placement)) {
        for from in places(placement.of_kind(kind)) {
            for to in places(self.steps[kind as usize][from] & !placement.occupied()) {
                visit(placement.without(from).with(kind, to));
            }
        }
    }

    /// The placements from which a man's step has crowned one of this placement's kings.
    #[inline(always)]
    pub fn each_uncrowning(&self, placement: Placement, mut visit: impl FnMut(Placement)) {
        for to in places(placement.kings >> MAN_SQUARES << MAN_SQUARES) {
            for from in places(self.steps[Kind::King as usize][to] & !placement.occupied()) {
                visit(placement.without(to).with(Kind::Man, from));
            }
        }
    }

    /// A piece's jumps that these squares do not obstruct.
    #[inline(always)]
    pub fn jumps(
        &self,
        kind: Kind,
        from: usize,
        closed: u32,
    ) -> impl Iterator<Item = Jump> + Clone {
        let jumps = self.jumps[kind as usize][from].iter().copied();
        jumps.filter(move |jump| closed & (1 << jump.over | 1 << jump.to) == 0)
    }
}
