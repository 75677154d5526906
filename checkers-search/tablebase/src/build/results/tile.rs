//! Retrograde analysis of one tile, in which only kings move.
//!
//! A king's step turns one row into another, so one ply is the "or" of a few whole rows, and the
//! transpose gives the other side its rows. A step onto an occupied square needs no test, because
//! it finds a position that is in neither plane.

use std::mem;

use fearless_simd::{Level, dispatch};

use super::{
    panel::{LOST, UNWON},
    seed::{Seeds, Sources},
};
use crate::{
    format::results::{self, Encoder, Part, Sheet},
    material::Material,
    plane::{BAND, Change, LANE_BITS, LANE_WORDS, Lane, Plane, bits},
};

/// One side's half of a tile: the positions in which it is to move, with a row for each of its
/// placements.
#[derive(Default)]
pub(super) struct Half<'a> {
    steps: &'a [u32],
    seeds: Seeds,
    results: [Plane; 2],
    /// The results with the other side to move.
    replies: [Plane; 2],
    /// The digits of each loss's stage, in Gray code.
    stages: Vec<Plane>,
}

/// The last rounds in which losses and wins were found, if any were.
#[derive(Clone, Copy, Default)]
pub(super) struct Rounds {
    pub lost: Option<usize>,
    pub won: Option<usize>,
}

impl<'a> Half<'a> {
    /// Says whether the seeds' results are others than before.
    pub fn seed_under_rule(&mut self, sources: &Sources<'a>, groups: [usize; 2]) -> bool {
        sources.is_ruled(groups) && {
            let plain = mem::take(&mut self.seeds.results);
            sources.seed(groups, true, &mut self.seeds);
            self.seeds.results != plain
        }
    }

    pub fn seed(&mut self, sources: &Sources<'a>, groups: [usize; 2]) {
        sources.seed(groups, false, &mut self.seeds);
        let group = sources.mover.layout.groups[groups[0]];
        let each = 4 * usize::from(sources.mover.layout.army.kings);
        self.steps = &sources.mover.steps[group.first * each..][..group.len * each];
    }

    pub fn stuck(&self, sources: &Sources, groups: [usize; 2]) -> Plane {
        sources.stuck(groups, &self.seeds.quiet)
    }

    /// Finds this side's losses and the other's wins, stopping with the losses of the `last` round.
    ///
    /// Round `r` finds the losses with a phase of up to `2r + 1` plies, and the wins of up to
    /// `2r + 2`. Started from only the positions that are `stuck`, it finds those of one ply less.
    pub fn lose_to(&mut self, winner: &mut Self, stuck: Option<Plane>, last: usize) -> Rounds {
        // Until it is shown otherwise, everything is drawn.
        let (rows, columns) = (self.seeds.legal.rows(), self.seeds.legal.columns());
        self.results[LOST].reset(rows, columns);
        winner.replies[LOST].reset(columns, rows);
        self.replies[UNWON].copy_from(&self.seeds.legal);
        winner.results[UNWON].copy_from(&winner.seeds.legal);
        self.stages.clear();

        let (mut rounds, mut stage) = (Rounds::default(), 0);
        let is_stuck = stuck.is_some();
        if let Some(stuck) = stuck {
            stuck.transpose_into(&mut winner.replies[LOST], None);
            self.results[LOST] = stuck;
        } else if self.sweep(LOST, &mut winner.replies[LOST], None).is_some() {
            rounds.lost = Some(0);
        }
        let mut losses = None;
        for round in 0..last {
            let wins = winner.sweep(UNWON, &mut self.replies[UNWON], losses.as_deref());
            if wins.is_some() {
                rounds.won = Some(round);
            } else if round > 0 || !is_stuck {
                break;
            }
            if round == results::last_round(stage) {
                stage += 1;
                self.raise_stage(stage);
            }
            let wins = wins.filter(|_| round > 0 || !is_stuck);
            losses = self.sweep(LOST, &mut winner.replies[LOST], wins.as_deref());
            if losses.is_none() {
                break;
            }
            rounds.lost = Some(round + 1);
        }
        rounds
    }

    /// The same, where a phase may have at most `limit` plies, an even number.
    pub fn lose_within(
        &mut self,
        winner: &mut Self,
        stuck: impl FnOnce(&Self) -> Plane,
        limit: usize,
    ) {
        if self.lose_to(winner, None, limit / 2).lost == Some(limit / 2) {
            // Some of the last round's losses may be one ply too long.
            let wins = [&mut winner.results[UNWON], &mut self.replies[UNWON]].map(mem::take);
            let stages = mem::take(&mut self.stages);
            self.lose_to(winner, Some(stuck(self)), limit / 2);
            ([winner.results[UNWON], self.replies[UNWON]], self.stages) = (wins, stages);
        }
    }

    /// Moves on to this stage all that is not lost yet, which in Gray code changes one digit.
    fn raise_stage(&mut self, stage: usize) {
        let (digit, lost) = (stage.trailing_zeros() as usize, &self.results[LOST]);
        if digit == self.stages.len() {
            self.stages.push(Plane::new(lost.rows(), lost.columns()));
        }
        self.stages[digit].merge(lost, |digit, lost| digit ^ !lost);
    }

    /// Brings one plane and its transpose up to date, given what the other side's last sweep changed
    /// if that is all that is new. Gives each strip's changes, if there are any.
    fn sweep(
        &mut self,
        plane: usize,
        transposed: &mut Plane,
        news: Option<&[Vec<Change>]>,
    ) -> Option<Vec<Vec<Change>>> {
        let (seeds, replies, steps) = (&self.seeds, &self.replies[1 - plane], self.steps);
        let changes = self.results[plane].map_strips(|number, results| {
            let strip = Strip {
                number,
                news,
                seeds: seeds.results[plane].strip(number),
                quiet: seeds.quiet.strip(number),
                replies: replies.strip(number),
            };
            let results = &mut results[..replies.rows()];
            dispatch!(Level::new(), _ => match steps.len() / results.len() {
                0 => strip.sweep::<0>(steps, results),
                4 => strip.sweep::<4>(steps, results),
                8 => strip.sweep::<8>(steps, results),
                12 => strip.sweep::<12>(steps, results),
                16 => strip.sweep::<16>(steps, results),
                20 => strip.sweep::<20>(steps, results),
                _ => unreachable!("a side has at most five kings"),
            })
        });
        self.results[plane].transpose_into(transposed, Some(&changes));
        changes.iter().flatten().any(|change| change.rows != 0).then_some(changes)
    }

    /// This side's part of its file, and its results as the other side needs them.
    pub fn finish(
        &self,
        other: &mut Half,
        material: Material,
        groups: [usize; 2],
        encoder: &Encoder,
    ) -> (Part, [Plane; 2]) {
        let [lost, unwon] = self.results.each_ref().map(Plane::count);
        let counts = [lost, unwon - lost, self.seeds.legal.count() - unwon];
        let mut stored = self.seeds.quiet.transposed();
        stored.merge(&other.seeds.calm, |quiet, calm| quiet & calm);
        let stages = self.stages.iter().map(Plane::transposed).collect();
        let results = mem::take(&mut other.replies);
        (
            Sheet { material, groups, counts, stored, results: &results, stages }.encode(encoder),
            results,
        )
    }
}

/// Finding the rows that step to the changed ones pays while at most one in this many has changed.
const SPARSE: usize = 6;

struct Strip<'a> {
    number: usize,
    /// What has changed in the replies, by the strips and bands of their transpose.
    news: Option<&'a [Vec<Change>]>,
    seeds: &'a [Lane],
    quiet: &'a [Lane],
    replies: &'a [Lane],
}

impl Strip<'_> {
    /// Takes out of the seeds each position with a step into the replies.
    #[inline(always)]
    fn sweep<const STEPS: usize>(&self, steps: &[u32], results: &mut [Lane]) -> Vec<Change> {
        let due = self.due::<STEPS>(steps, results.len());
        let mut changes = Vec::with_capacity(results.len().div_ceil(BAND));
        for (band, results) in results.chunks_mut(BAND).enumerate() {
            let mut change = Change::default();
            for place in bits(due[band] & u64::MAX >> (BAND - results.len())) {
                let (row, mut reached) = (band * BAND + place, Lane::ZERO);
                for &step in &steps[row * STEPS..][..STEPS] {
                    reached = reached | self.replies[step as usize];
                }
                let new = self.seeds[row] & !(self.quiet[row] & reached);
                let changed = new ^ mem::replace(&mut results[place], new);
                change.rows |= u64::from(changed.any()) << place;
                change.columns = change.columns | changed;
            }
            changes.push(change);
        }
        changes
    }

    /// By band, the rows that may change. A king can step back, so they are the steps of the news.
    #[inline(always)]
    fn due<const STEPS: usize>(&self, steps: &[u32], rows: usize) -> Vec<u64> {
        let mut due = vec![u64::MAX; rows.div_ceil(BAND) + 1];
        let Some(news) = self.news else { return due };
        let (mut changed, mut count) = (Vec::with_capacity(news.len()), 0);
        for bands in news {
            let mut lane = Lane::ZERO;
            for band in
                &bands[self.number * LANE_WORDS..bands.len().min((self.number + 1) * LANE_WORDS)]
            {
                lane = lane | band.columns;
            }
            count += lane.count() as usize;
            changed.push(lane);
        }
        if count * SPARSE <= rows {
            due.fill(0);
            for (lane, changed) in changed.into_iter().enumerate() {
                changed.each_bit(|bit| {
                    for &step in &steps[(lane * LANE_BITS + bit) * STEPS..][..STEPS] {
                        due[step as usize / BAND] |= 1 << (step as usize % BAND);
                    }
                });
            }
        }
        due
    }
}
