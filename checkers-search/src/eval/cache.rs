//! Evaluations remembered, since transpositions and iterations bring most positions round again.

use crate::{Score, transposition::prefetch};

/// Small enough to stay in the processor's second cache, beside the network.
const SLOTS: usize = 1 << 15;

/// Each slot holds a score in its low 12 bits, and bits of its position's key above them.
#[derive(Debug)]
pub(crate) struct Cache(Box<[u32; SLOTS]>);

const SCORE_BITS: u32 = 12;
const LARGEST: i32 = (1 << (SCORE_BITS - 1)) - 1;

impl Cache {
    pub(crate) fn new() -> Self {
        Self(vec![0; SLOTS].try_into().expect("the length is right"))
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: u64) {
        prefetch(&self.0[key as usize % SLOTS]);
    }

    #[inline(always)]
    pub(crate) fn get_or(&mut self, key: u64, evaluate: impl FnOnce() -> Score) -> Score {
        let (slot, check) =
            (&mut self.0[key as usize % SLOTS], ((key >> 32) as u32 | 1 << 31) >> SCORE_BITS);
        if *slot >> SCORE_BITS != check {
            *slot = check << SCORE_BITS | (evaluate().0.clamp(-LARGEST, LARGEST) + LARGEST) as u32;
        }
        Score((*slot % (1 << SCORE_BITS)) as i32 - LARGEST)
    }
}
