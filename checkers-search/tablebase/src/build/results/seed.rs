//! What is known of a tile before any king steps: its captures, and its men's steps.

use std::array;

use fearless_simd::{Level, dispatch};

use super::{
    captures::Captures,
    moves::{Kind, Moves},
    panel::{LOST, Panel, UNWON},
    side::Side,
};
use crate::{
    layout::{Layout, Placement},
    plane::{LANE_WORDS, Lane, Plane},
    ranks::{SQUARES, places},
};

/// What the tiles of one panel start from.
pub(super) struct Sources<'a> {
    pub moves: &'a Moves,
    pub mover: &'a Side,
    pub other: &'a Side,
    pub captures: &'a Captures,
    /// Where men's steps lead. A panel that is only being read back has neither.
    pub stepped: Option<&'a Panel>,
    pub crowned: Option<&'a Panel>,
}

/// A tile's planes, with a row for each of the mover's placements.
#[derive(Default)]
pub(super) struct Seeds {
    /// The positions in which no two pieces share a square.
    pub legal: Plane,
    /// Those in which the mover has no capture.
    pub quiet: Plane,
    /// Those in which no piece of the mover's could capture, or in which a king that could has
    /// just been crowned by a quiet step. With the other side to move, a file holds only these.
    pub calm: Plane,
    /// The results, if no king could step.
    pub results: [Plane; 2],
}

/// The other side's placements in one strip.
struct Strip {
    all: Lane,
    occupied: [Lane; SQUARES],
}

impl Strip {
    /// The placements that leave room for the mover's, and those of them that it cannot capture.
    #[inline(always)]
    fn legal_and_quiet(&self, moves: &Moves, placement: Placement) -> (Lane, Lane) {
        let (mut legal, mut captures) = (self.all, Lane::ZERO);
        for kind in Kind::ALL {
            for from in places(placement.of_kind(kind)) {
                legal = legal & !self.occupied[from];
                for jump in moves.jumps(kind, from, placement.occupied()) {
                    captures = captures | self.occupied[jump.over] & !self.occupied[jump.to];
                }
            }
        }
        (legal, legal & !captures)
    }
}

impl Sources<'_> {
    /// Whether the forty-move rule may change what a tile starts from.
    pub fn is_ruled(&self, [own, other]: [usize; 2]) -> bool {
        let (rows, word) = (self.mover.layout.groups[own], self.other.starts[other]);
        let words = word..word + self.other.layout.groups[other].words();
        let mut tiles =
            self.stepped.iter().chain(&self.crowned).flat_map(|panel| panel.tiles_of(other));
        tiles.any(|tile| tile.ruled.is_some())
            || self.captures.is_ruled(rows.first..rows.first + rows.len, words)
    }

    /// A tile's positions with no move at all, given those with no capture.
    pub fn stuck(&self, groups: [usize; 2], quiet: &Plane) -> Plane {
        let (rows, mut stuck) = (self.mover.layout.groups[groups[0]], quiet.clone());
        stuck.map_strips(|strip, lanes| {
            let columns = self.strip(groups[1], strip);
            for (lane, &placement) in
                lanes.iter_mut().zip(&self.mover.placements[rows.first..][..rows.len])
            {
                for kind in Kind::ALL {
                    self.moves.each_step(placement, kind, |next| {
                        let to = (next.occupied() & !placement.occupied()).trailing_zeros();
                        *lane = *lane & columns.occupied[to as usize];
                    });
                }
            }
        });
        stuck
    }

    pub fn seed(&self, groups: [usize; 2], rule: bool, seeds: &mut Seeds) {
        let (rows, columns) =
            (self.mover.layout.groups[groups[0]], self.other.layout.groups[groups[1]]);
        let Seeds { legal, quiet, calm, results: [lost, unwon] } = seeds;
        for plane in [legal, quiet, calm, lost, unwon] {
            plane.reset(rows.len, columns.len);
        }
        for strip in 0..seeds.legal.strips() {
            dispatch!(Level::new(), _ => self.seed_strip(groups, strip, rule, seeds));
        }
    }

    #[inline(always)]
    fn seed_strip(&self, groups: [usize; 2], strip: usize, rule: bool, seeds: &mut Seeds) {
        let (rows, columns) = (self.mover.layout.groups[groups[0]], self.strip(groups[1], strip));
        let word = self.other.starts[groups[1]] + strip * LANE_WORDS;
        let panels = [self.stepped, self.crowned]
            .map(|panel| Some((panel?, Layout::of(panel?.id.material.other))));
        // Rows of captures lie far apart. In a loop of their own, many are fetched at once.
        let first = strip * seeds.legal.height();
        let [lost, unwon] =
            seeds.results.each_mut().map(|plane| &mut plane.lanes[first..][..rows.len]);
        for row in 0..rows.len {
            let pairs = self.captures.pairs(rows.first + row, word, rule);
            (lost[row], unwon[row]) =
                (Lane::from_fn(|word| pairs[word][UNWON]), Lane::from_fn(|word| pairs[word][LOST]));
        }
        for (number, at) in (rows.first..rows.first + rows.len).zip(first..) {
            let placement = self.mover.placements[number];
            let (legal, quiet) = columns.legal_and_quiet(self.moves, placement);
            let (mut calm, mut reached) = (quiet, [Lane::ZERO; 2]);
            self.moves.each_uncrowning(
                placement,
                #[inline(always)]
                |before| {
                    calm = calm | columns.legal_and_quiet(self.moves, before).1;
                },
            );
            self.moves.each_step(
                placement,
                Kind::Man,
                #[inline(always)]
                |next| {
                    let Some((panel, layout)) = panels[usize::from(next.kings != placement.kings)]
                    else {
                        return;
                    };
                    let seat = layout.seat(next);
                    let tile = panel.tile([groups[1], seat.group]).results(rule);
                    for plane in [LOST, UNWON] {
                        reached[plane] = reached[plane] | tile[plane].strip(strip)[seat.number];
                    }
                },
            );
            for (plane, reply) in [(LOST, UNWON), (UNWON, LOST)] {
                let lane = &mut seeds.results[plane].lanes[at];
                *lane = legal & !(*lane | quiet & reached[reply]);
            }
            (seeds.legal.lanes[at], seeds.quiet.lanes[at], seeds.calm.lanes[at]) =
                (legal, quiet, calm);
        }
    }

    fn strip(&self, group: usize, strip: usize) -> Strip {
        let (start, group) = (self.other.starts[group], self.other.layout.groups[group]);
        let occupied = array::from_fn(|square| {
            let words = &self.other.levels[group.level].occupied[square][start..][..group.words()];
            Lane::from_fn(|word| words.get(strip * LANE_WORDS + word).copied().unwrap_or(0))
        });
        Strip { all: occupied.iter().fold(Lane::ZERO, |all, &lane| all | lane), occupied }
    }
}
