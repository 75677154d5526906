//! Captures, played for a whole row of positions at once.
//!
//! A row is one placement of the mover against a level of the other side's. A jump leads to a row
//! of a smaller ending, whose bits only have to be spread out to the placements that have the
//! captured piece.

use rayon::prelude::*;

use super::{
    moves::Kind,
    panel::{Panel, PanelId},
    side::{Side, Sides, less, levels_lost},
};
use crate::tablebase::{
    Error,
    index::places,
    layout::{MAX_SIDE, Placement},
    material::{Army, Material},
    memory::reserve,
    plane::LANE_WORDS,
};

/// A word of each of the two planes of results.
pub(super) type Pair = [u64; 2];

/// How many rows a thread takes at a time.
const TASK_ROWS: usize = 64;

/// The slices that captures lead to, whole. By the level of the side to move, each has a row for
/// every placement of the side that has just captured.
pub(super) struct Targets(Vec<Vec<Vec<Pair>>>);

impl Targets {
    pub fn new() -> Self {
        Self(vec![Vec::new(); Material::KEYS])
    }

    pub fn allocate(&mut self, sides: &Sides, material: Material) -> Result<(), Error> {
        let rows = sides.of(material.other).placements.len();
        for columns in &sides.of(material.mover).levels {
            let mut pairs = reserve((rows * columns.words) as u64)?;
            pairs.resize(rows * columns.words, [0; 2]);
            self.0[material.key()].push(pairs);
        }
        Ok(())
    }

    /// Keeps a panel's results, if there is room for its slice.
    pub fn keep(&mut self, sides: &Sides, panel: &Panel) {
        let (mover, other) = (sides.of(panel.id.material.mover), sides.of(panel.id.material.other));
        let [level, other_level] = panel.id.levels;
        let Some(pairs) = self.0[panel.id.material.key()].get_mut(level) else { return };
        let (rows, words) = (other.layout.span(other_level), mover.levels[level].words);
        let pairs = pairs[rows.start * words..rows.end * words].par_chunks_mut(words);
        pairs.zip(&other.placements[rows]).with_min_len(TASK_ROWS).for_each(
            |(pairs, &placement)| {
                let seat = other.layout.seat(placement);
                for group in mover.layout.levels[level].clone() {
                    let planes = panel.tile([group, seat.group]);
                    for (word, pair) in
                        pairs[mover.starts[group]..][..planes[0].words()].iter_mut().enumerate()
                    {
                        *pair =
                            [planes[0].word(seat.number, word), planes[1].word(seat.number, word)];
                    }
                }
            },
        );
    }
}

/// For each position of a panel, the results that its captures lead to, joined by "or".
#[derive(Default)]
pub(super) struct Captures {
    pairs: Vec<Pair>,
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
        rows.with_min_len(TASK_ROWS).for_each_init(
            <[Vec<Pair>; MAX_SIDE]>::default,
            |spare, (row, &placement)| {
                row.fill([0; 2]);
                for kind in Kind::ALL {
                    for from in places(placement.of_kind(kind)) {
                        let jumper =
                            Jumper { sides, targets, mover, kind, rest: placement.without(from) };
                        jumper.jump(from, 0, (other, level), row, spare);
                    }
                }
            },
        );
    }

    /// A lane's worth of a placement's row, from this word on.
    #[inline(always)]
    pub fn pairs(&self, row: usize, word: usize) -> &[Pair; LANE_WORDS] {
        let pairs = &self.pairs[(row - self.first_row) * self.words + word..];
        pairs.first_chunk().expect("there is a lane to spare")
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
            let number = if victim.layout.army.pieces() > 1 { side.number(after) } else { 0 };
            // A man that has reached the last row has no jumps, so crowning ends the move.
            let onward = moves.jumps(self.kind, jump.to, self.rest.occupied() | taken);
            for kind in Kind::ALL {
                let shifts = &victim.levels[level].insertions[kind as usize][jump.over];
                let Some(army) = less(victim.layout.army, kind).filter(|_| !shifts.is_empty())
                else {
                    continue;
                };
                let (left, level) = (self.sides.of(army), level - levels_lost(kind, jump.over));
                let columns = &left.levels[level];
                let mut results =
                    self.results(army, level, side.layout.army, number, columns.words);
                if army.pieces() > 0 && onward.clone().next().is_some() {
                    buffer.clear();
                    buffer.extend_from_slice(results);
                    // Where the piece can jump on, it must.
                    for next in onward.clone() {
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
    fn results(&self, mover: Army, level: usize, other: Army, row: usize, words: usize) -> &[Pair] {
        if mover.pieces() == 0 {
            // A side with no pieces has lost, and so has not won.
            return &[[1, 1]];
        }
        &self.targets.0[Material { mover, other }.key()][level][row * words..][..words]
    }
}

#[inline(always)]
fn clear(pairs: &mut [Pair], masks: impl Iterator<Item = u64>) {
    for (pair, mask) in pairs.iter_mut().zip(masks) {
        *pair = [pair[0] & !mask, pair[1] & !mask];
    }
}
