//! Runs a loop on the chosen instruction set.

use fearless_simd::{Level, Simd};

use super::InstructionSet;

/// Work that is written once, for any kind of vector.
pub(super) trait Kernel {
    fn run<S: Simd>(self, simd: S);
}

/// An instruction set, with the proof that this processor has it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Supported(Level);

impl InstructionSet {
    /// The fastest one that this processor has.
    pub fn fastest() -> Self {
        Self::ALL.iter().copied().rfind(|set| set.is_supported()).unwrap_or(Self::Portable)
    }

    /// Whether this processor has it.
    pub fn is_supported(self) -> bool {
        Supported::detect(self).is_some()
    }
}

impl Supported {
    pub(super) fn detect(set: InstructionSet) -> Option<Self> {
        let level = match set {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Portable => Level::Sse2(Level::new().as_sse2()?),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => Level::Avx2(Level::new().as_avx2()?),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => Level::Avx512(Level::new().as_avx512()?),
            #[cfg(not(target_arch = "x86_64"))]
            InstructionSet::Portable => Level::baseline(),
            #[cfg(not(target_arch = "x86_64"))]
            InstructionSet::Avx2 | InstructionSet::Avx512 => return None,
        };
        Some(Self(level))
    }

    /// Not by `dispatch!`, which would compile the loops for SSE4.2 too.
    #[cfg(target_arch = "x86_64")]
    pub(super) fn run(self, kernel: impl Kernel) {
        match self.0 {
            Level::Avx512(simd) => enter(simd, kernel),
            Level::Avx2(simd) => enter(simd, kernel),
            level => enter(level.as_sse2().expect("every x86-64 processor has SSE2"), kernel),
        }
    }

    #[cfg(not(target_arch = "x86_64"))]
    pub(super) fn run(self, kernel: impl Kernel) {
        fearless_simd::dispatch!(self.0, simd => enter(simd, kernel));
    }
}

fn enter<S: Simd>(simd: S, kernel: impl Kernel) {
    simd.vectorize(
        #[inline(always)]
        || kernel.run(simd),
    );
}
