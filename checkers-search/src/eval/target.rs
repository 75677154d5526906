//! The instructions that a search is compiled for.
//!
//! The search counts and scans bits at every node, which the first x86-64 processors cannot do in
//! one instruction. So it is compiled again for AVX2, with which those instructions come.

use fearless_simd::Simd;

/// A set of instructions that this processor is known to have.
pub trait Target: Copy {
    /// Runs `step`, and whatever is inlined into it, with those instructions.
    fn run<R>(self, step: impl FnOnce() -> R) -> R;
}

/// What the whole program is compiled for.
#[derive(Clone, Copy, Debug)]
pub struct Baseline;

impl Target for Baseline {
    #[inline(always)]
    fn run<R>(self, step: impl FnOnce() -> R) -> R {
        step()
    }
}

impl<S: Simd> Target for S {
    #[inline(always)]
    fn run<R>(self, step: impl FnOnce() -> R) -> R {
        self.vectorize(step)
    }
}
