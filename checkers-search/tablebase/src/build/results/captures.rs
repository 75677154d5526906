//! Captures, played for a whole row of positions at once.
//!
//! A row is one placement of the mover against a level of the other side's. A jump leads to a row
//! of a smaller ending, whose bits only have to be spread out to the placements that have the
//! captured piece.

use std::{cell::Cell, ops::Range};

use arrayvec::ArrayVec;
use rayon::prelude::*;

use super::{
    moves::Kind,
    panel::PanelId,
    side::{Side, Sides, less, levels_lost},
    targets::{Pair, Targets},
};
use crate::{
    layout::Placement,
    material::{MAX_SIDE, Material},
    plane::LANE_WORDS,
    ranks::places,
};

/// The only row of a side with no pieces, which has lost and so has not won.
const ALL_LOST: Pair = [1, 1];

/// How many rows a thread takes at a time.
const TASK_ROWS: usize = 64;

/// For each position of a panel, the results that its captures lead to, joined by "or".
#[derive(Default)]
pub(super) struct Captures {
    pairs: Vec<Pair>,
    /// Each row under the forty-move rule, if that changes it.
    ruled: Vec<Option<Vec<Pair>>>,
    words: usize,
    first_row: usize,
}

impl Captures {
    pub fn play(&mut self, sides: &Sides, targets: &Targets, id: PanelId) {
        let (mover, other) = (sides.of(id.material.mover), sides.of(id.material.other));
        let (rows, level) = (mover.layout.span(id.levels[0]), id.levels[1]);
        (self.words, self.first_row) = (other.levels[level].words, rows.start);
        // The last row's last lane may be read past its end.
        let len = rows.len() * self.words + LANE_WORDS;
        self.pairs.reserve_exact(len.saturating_sub(self.pairs.len()));
        self.pairs.resize(len.max(self.pairs.len()), [0; 2]);

        let rows = self.pairs.par_chunks_mut(self.words).zip(&mover.placements[rows]);
        let rows = rows.with_min_len(TASK_ROWS).map_init(
            <[Vec<Pair>; MAX_SIDE]>::default,
            |spare, (row, &placement)| {
                let met_ruled = Cell::new(false);
                let mut play = |rule, row: &mut [Pair]| {
                    for kind in Kind::ALL {
                        for from in places(placement.of_kind(kind)) {
                            let (rest, met_ruled) = (placement.without(from), &met_ruled);
                            let jumper =
                                Jumper { sides, targets, mover, kind, rest, rule, met_ruled };
                            jumper.jump(from, 0, (other, level), row, spare);
                        }
                    }
                };
                row.fill([0; 2]);
                play(false, row);
                let mut ruled = met_ruled.get().then(|| vec![[0; 2]; row.len() + LANE_WORDS])?;
                play(true, &mut ruled);
                (ruled[..row.len()] != *row).then_some(ruled)
            },
        );
        rows.collect_into_vec(&mut self.ruled);
    }

    /// Whether the rule changes these words of any of these rows.
    pub fn is_ruled(&self, rows: Range<usize>, words: Range<usize>) -> bool {
        (rows.start - self.first_row..rows.end - self.first_row).any(|row| {
            self.ruled[row].as_ref().is_some_and(|ruled| {
                ruled[words.clone()] != self.pairs[row * self.words..][words.clone()]
            })
        })
    }

    /// A lane's worth of a placement's row, from this word on.
    #[inline(always)]
    pub fn pairs(&self, row: usize, word: usize, rule: bool) -> &[Pair; LANE_WORDS] {
        let row = row - self.first_row;
        let pairs = match &self.ruled[row] {
            Some(ruled) if rule => ruled,
            _ => &self.pairs[row * self.words..],
        };
        pairs[word..].first_chunk().expect("there is a lane to spare")
    }
}

/// One piece on its way through a capture.
struct Jumper<'a> {
    sides: &'a Sides,
    targets: &'a Targets,
    mover: &'a Side,
    kind: Kind,
    /// The mover's other pieces.
    rest: Placement,
    rule: bool,
    /// Set once it has led to a row that the rule changes.
    met_ruled: &'a Cell<bool>,
}

impl Jumper<'_> {
    /// Adds to a row the results of every capture that goes on from a square.
    fn jump(
        &self,
        from: usize,
        taken: u32,
        (victim, level): (&Side, usize),
        row: &mut [Pair],
        spare: &mut [Vec<Pair>],
    ) {
        let Some((buffer, spare)) = spare.split_first_mut() else { return };
        let moves = &self.sides.moves;
        for jump in moves.jumps(self.kind, from, self.rest.occupied() | taken) {
            let (after, taken) = (self.rest.with(self.kind, jump.to), taken | 1 << jump.over);
            let is_crowned = self.kind == Kind::Man && after.men == self.rest.men;
            let side = if is_crowned { self.sides.of(after.army()) } else { self.mover };
            let mut number = None;
            // A man that has reached the last row has no jumps, so crowning ends the move.
            let onward: ArrayVec<_, 4> =
                moves.jumps(self.kind, jump.to, self.rest.occupied() | taken).collect();
            for kind in Kind::ALL {
                let shifts = &victim.levels[level].insertions[kind as usize][jump.over];
                let Some(army) = less(victim.layout.army, kind).filter(|_| !shifts.is_empty())
                else {
                    continue;
                };
                let (left, level) = (
                    self.sides.of(army),
                    victim.layout.advance(level) - levels_lost(kind, jump.over),
                );
                let columns = &left.levels[level];
                let mut results = match army.pieces() {
                    0 => &[ALL_LOST],
                    _ => {
                        let number = *number.get_or_insert_with(|| side.number(after));
                        self.results(
                            Material { mover: army, other: side.layout.army },
                            level,
                            number,
                        )
                    }
                };
                let last;
                if army.pieces() == 1 {
                    // A lone piece's row is one word, and taking it too ends the game.
                    let occupied = |square: usize| columns.occupied[square][0];
                    let taken = onward.iter().fold(0, |taken, next| taken | occupied(next.over));
                    last = [results[0].map(|word| (word | taken) & !occupied(jump.to))];
                    results = &last;
                } else if army.pieces() > 1 && !onward.is_empty() {
                    buffer.clear();
                    buffer.extend_from_slice(results);
                    // Where the piece can jump on, it must.
                    for next in &onward {
                        let (over, to) = (&columns.occupied[next.over], &columns.occupied[next.to]);
                        clear(buffer, over.iter().zip(to).map(|(over, to)| over & !to));
                    }
                    self.jump(jump.to, taken, (left, level), buffer, spare);
                    clear(buffer, columns.occupied[jump.to].iter().copied());
                    results = buffer;
                }
                for shift in shifts {
                    let (source, target) =
                        (results[usize::from(shift.from)], &mut row[usize::from(shift.to)]);
                    target[0] |= source[0].rotate_left(shift.rotation) & shift.mask;
                    target[1] |= source[1].rotate_left(shift.rotation) & shift.mask;
                }
            }
        }
    }

    #[inline(always)]
    fn results(&self, material: Material, level: usize, row: usize) -> &[Pair] {
        let rows = self.targets.rows(material, level);
        if rows.is_ruled(row) {
            self.met_ruled.set(true);
            if self.rule {
                return rows.ruled(row);
            }
        }
        rows.plain(row)
    }
}

#[inline(always)]
fn clear(pairs: &mut [Pair], masks: impl Iterator<Item = u64>) {
    for (pair, mask) in pairs.iter_mut().zip(masks) {
        *pair = [pair[0] & !mask, pair[1] & !mask];
    }
}
