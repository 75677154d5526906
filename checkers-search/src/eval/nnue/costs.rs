//! A second, small network, for the solver: how large a claim's proof will be.
//!
//! It has the shape of one part of the evaluation, with a head for each claim. Its file is only the
//! weights, since it is never read from outside.

use std::sync::Arc;

use checkers_core::Position;
use fearless_simd::{Level, dispatch};

use super::{Running, weights::Weights};

/// That the side to move wins, and holds; that the other side wins, and holds.
pub const CLAIMS: usize = 4;
/// The bits of a proof's size that a head's output of 0 and of 1 stand for.
pub const BITS: [f32; 2] = [-2.0, 34.0];
/// It has learned how proofs end in tables of this many pieces.
const TABLE_PIECES: usize = 8;

static EMBEDDED: &[u8] = include_bytes!("costs.bin");

#[derive(Clone, Debug)]
pub(crate) struct ProofCosts {
    running: Box<Running>,
    level: Level,
}

impl ProofCosts {
    pub(crate) fn new(weights: Arc<Weights>) -> Self {
        Self { running: Running::new(&weights), level: Level::new() }
    }

    /// The embedded one, if it suits tables of this many pieces.
    pub(crate) fn for_tables(pieces: usize) -> Option<Self> {
        let file = (cfg!(feature = "tablebase") && pieces == TABLE_PIECES).then_some(EMBEDDED)?;
        Weights::read(CLAIMS, &mut &file[..]).map(|weights| Self::new(weights.into()))
    }

    /// The logarithm of the nodes in a claim's proof. It is large if the claim is likely to be false.
    #[inline]
    pub(crate) fn bits(&mut self, position: &Position, claim: usize) -> f32 {
        let logit = dispatch!(self.level, simd => self.running.logit(simd, position, claim));
        BITS[0] + (BITS[1] - BITS[0]) / (1.0 + exp2(-logit * std::f32::consts::LOG2_E))
    }
}

/// Close to `f32::exp2`, but quicker and the same on every machine.
#[inline]
pub(crate) fn exp2(x: f32) -> f32 {
    let biased = x.clamp(-60.0, 60.0) + 127.0;
    let part = biased - biased as u32 as f32;
    f32::from_bits((biased as u32) << 23)
        * (1.0 + part * (0.6951 + part * (0.2262 + part * 0.0787)))
}

#[cfg(all(test, feature = "tablebase"))]
mod tests {
    use super::*;

    #[test]
    fn a_side_that_is_far_ahead_holds_more_easily_than_its_opponent() {
        let mut costs = ProofCosts::for_tables(TABLE_PIECES).unwrap();
        let ahead = "B:W26,28,30,31:B1,2,3,6,7,10".parse().unwrap();
        let [wins, holds, other_wins, other_holds] =
            [0, 1, 2, 3].map(|claim| costs.bits(&ahead, claim));
        assert!(holds < 8.0 && holds < wins && wins < other_holds && other_wins > 25.0);
        assert!(ProofCosts::for_tables(6).is_none());
    }
}
