//! Retrograde analysis of one tile, in which only kings move.
//!
//! A king's step turns one row into another, so one ply is the "or" of a few whole rows, and the
//! transpose gives the other side its rows. A step onto an occupied square needs no test, because
//! it finds a position that is in neither plane.

use fearless_simd::{Level, dispatch};

use super::{
    panel::{LOST, UNWON},
    seed::{Seeds, Sources},
};
use crate::tablebase::{
    format::results::{self, Encoder, Part, Sheet},
    material::Material,
    plane::{BAND, Lane, Plane},
};

/// One side's half of a tile: the positions in which it is to move, with a row for each of its
/// placements.
#[derive(Default)]
pub(super) struct Half<'a> {
    steps: &'a [u16],
    seeds: Seeds,
    results: [Plane; 2],
    /// The results with the other side to move.
    replies: [Plane; 2],
    /// The digits of each loss's stage, in Gray code.
    stages: Vec<Plane>,
}

impl<'a> Half<'a> {
    pub fn seed(&mut self, sources: &Sources<'a>, groups: [usize; 2]) {
        sources.seed(groups, &mut self.seeds);
        let group = sources.mover.layout.groups[groups[0]];
        let each = 4 * usize::from(sources.mover.layout.army.kings);
        self.steps = &sources.mover.steps[group.first * each..][..group.len * each];
        // Until it is shown otherwise, everything is drawn.
        for planes in [&mut self.results, &mut self.replies] {
            planes[LOST].reset(group.len, sources.other.layout.groups[groups[1]].len);
            planes[UNWON].copy_from(&self.seeds.legal);
        }
        self.stages.clear();
    }

    /// Finds this side's losses and the other's wins. Those of the first round have no king's step,
    /// and each round's can put off a capture or a man's move for one step more.
    pub fn lose_to(&mut self, winner: &mut Self) {
        let mut stage = 0;
        for round in 0.. {
            if !self.sweep(LOST, &mut winner.replies[LOST]) && round > 0 {
                break;
            }
            if !winner.sweep(UNWON, &mut self.replies[UNWON]) {
                break;
            }
            if round == results::last_round(stage) {
                stage += 1;
                self.raise_stage(stage);
            }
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

    /// Brings one plane and its transpose up to date, and says whether it changed.
    fn sweep(&mut self, plane: usize, transposed: &mut Plane) -> bool {
        let (seeds, replies, steps) = (&self.seeds, &self.replies[1 - plane], self.steps);
        let changed = self.results[plane].map_strips(|strip, results| {
            let strip = Strip {
                seeds: seeds.results[plane].strip(strip),
                quiet: seeds.quiet.strip(strip),
                replies: replies.strip(strip),
            };
            let results = &mut results[..replies.rows()];
            dispatch!(Level::new(), _ => match steps.len() / results.len() {
                0 => strip.sweep::<0>(steps, results),
                4 => strip.sweep::<4>(steps, results),
                8 => strip.sweep::<8>(steps, results),
                12 => strip.sweep::<12>(steps, results),
                _ => strip.sweep::<16>(steps, results),
            })
        });
        self.results[plane].transpose_into(transposed, |strip, band| changed[strip][band]);
        changed.iter().any(|bands| bands.contains(&true))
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
        let results = std::mem::take(&mut other.replies);
        (
            Sheet { material, groups, counts, stored, results: &results, stages }.encode(encoder),
            results,
        )
    }
}

struct Strip<'a> {
    seeds: &'a [Lane],
    quiet: &'a [Lane],
    replies: &'a [Lane],
}

impl Strip<'_> {
    /// Takes out of the seeds each position with a step into the replies. Says which bands changed.
    #[inline(always)]
    fn sweep<const STEPS: usize>(&self, steps: &[u16], results: &mut [Lane]) -> Vec<bool> {
        let mut changed = Vec::with_capacity(results.len().div_ceil(BAND));
        for (band, results) in results.chunks_mut(BAND).enumerate() {
            let mut changes = Lane::ZERO;
            for (row, result) in (band * BAND..).zip(results) {
                let mut reached = Lane::ZERO;
                for &step in &steps[row * STEPS..][..STEPS] {
                    reached = reached | self.replies[usize::from(step)];
                }
                let new = self.seeds[row] & !(self.quiet[row] & reached);
                changes = changes | new ^ *result;
                *result = new;
            }
            changed.push(changes.any());
        }
        changed
    }
}
