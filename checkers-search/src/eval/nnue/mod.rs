//! The evaluation of `expert`: an NNUE, or efficiently updatable network, trained
//! on the engine's own games and tables.

#[cfg(feature = "solve")]
pub mod costs;
pub mod features;
mod layers;
pub(crate) mod network;
pub mod parts;
pub mod weights;

use std::sync::Arc;

use checkers_core::Position;
use fearless_simd::{Level, Simd, dispatch};

use self::{layers::Accumulator, network::Network, weights::Weights};
use super::{Evaluator, Target};
use crate::Score;

/// Hundredths of a man for each unit of the logit: being one man up then comes to about 100.
pub const POINTS_PER_LOGIT: f32 = 75.0;

/// The learned evaluation.
#[derive(Clone, Debug)]
pub struct Nnue {
    network: Network,
    level: Level,
    /// Those that have been used.
    parts: [Option<Box<Running>>; parts::PARTS.len()],
}

/// Weights at work.
#[derive(Clone, Debug)]
struct Running {
    weights: Arc<Weights>,
    /// The last position that they saw, with each side to move. The next is nearly always close to
    /// it, so the search need not tell the evaluation of its moves.
    last: [Accumulator; 2],
}

impl Running {
    #[cold]
    fn new(weights: &Arc<Weights>) -> Box<Self> {
        Box::new(Self { last: [Accumulator::new(&weights.bias); 2], weights: weights.clone() })
    }

    #[inline(always)]
    fn logit<S: Simd>(&mut self, simd: S, position: &Position, head: usize) -> f32 {
        let last = &mut self.last[position.turn() as usize];
        last.update(simd, &self.weights.rows, features::features(position));
        last.logit(simd, &self.weights.heads[head])
    }
}

impl Nnue {
    /// The evaluation with these weights.
    pub fn new(network: Network) -> Self {
        Self { network, level: Level::new(), parts: Default::default() }
    }

    #[inline(always)]
    fn score<S: Simd>(&mut self, simd: S, position: &Position) -> Score {
        let (part, phase) = parts::part_and_phase(position);
        let running = self.parts[part].get_or_insert_with(|| Running::new(self.network.part(part)));
        Score::estimate((running.logit(simd, position, phase) * POINTS_PER_LOGIT) as i32)
    }
}

impl Default for Nnue {
    fn default() -> Self {
        Self::new(Network::embedded())
    }
}

impl Evaluator for Nnue {
    const IS_WORTH_CACHING: bool = true;

    #[inline]
    fn evaluate(&mut self, position: &Position) -> Score {
        dispatch!(self.level, simd => self.score(simd, position))
    }
}

/// The learned evaluation, with its instructions chosen once for a whole search.
#[derive(Clone, Debug)]
#[cfg_attr(not(target_arch = "x86_64"), expect(dead_code))]
pub(crate) struct NnueOn<S>(pub(crate) S, pub(crate) Nnue);

impl<S: Simd> Evaluator for NnueOn<S> {
    const IS_WORTH_CACHING: bool = true;

    #[inline(never)]
    fn evaluate(&mut self, position: &Position) -> Score {
        let Self(simd, nnue) = self;
        simd.vectorize(
            #[inline(always)]
            || nnue.score(*simd, position),
        )
    }

    #[inline(always)]
    fn target(&self) -> impl Target + use<S> {
        self.0
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    fn levels() -> Vec<Level> {
        let best = Level::new();
        let mut levels = vec![Level::baseline()];
        #[cfg(target_arch = "x86_64")]
        levels.extend(
            [best.as_sse4_2().map(Level::Sse4_2), best.as_avx2().map(Level::Avx2)]
                .into_iter()
                .flatten(),
        );
        levels.push(best);
        levels
    }

    #[test]
    fn the_score_is_the_same_on_every_path_from_either_side_and_after_any_history() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut running: Vec<_> =
            levels().into_iter().map(|level| Nnue { level, ..Nnue::default() }).collect();
        let mut position = Position::START;
        for _ in 0..3000 {
            let fresh = Nnue::default().evaluate(&position.flipped());
            running
                .iter_mut()
                .for_each(|nnue| assert_eq!(nnue.evaluate(&position), fresh, "{position}"));
            position = position
                .random_move(&mut rng)
                .map_or(Position::START, |m| position.play_unchecked(m));
        }
    }
}
