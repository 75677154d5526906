//! Sixteen lanes on AVX-512, where every operation is one instruction.
#![allow(unsafe_code)]

use core::arch::x86_64::*;

use super::{Kernel, Lanes, MAX_WIDTH};
use crate::movegen::Word;

/// Proof that the processor has the features that [`enter`] enables.
#[derive(Clone, Copy, Debug)]
pub(in crate::fast_perft) struct Detected(());

impl Detected {
    pub(super) fn new() -> Option<Self> {
        let present = std::is_x86_feature_detected!("avx512f")
            && std::is_x86_feature_detected!("avx512vpopcntdq")
            && std::is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    pub(super) fn run(self, kernel: impl Kernel) {
        // SAFETY: `self` exists only if the features were detected.
        unsafe { enter(kernel) }
    }
}

#[target_feature(enable = "avx512f,avx512vpopcntdq,popcnt")]
fn enter(kernel: impl Kernel) {
    kernel.run::<Avx512>();
}

/// Private, and named only by [`enter`]: its methods never run without AVX-512.
#[derive(Clone, Copy)]
struct Avx512(__m512i);

bit_operators!(
    impl[] Avx512,
    |a, b|
    // SAFETY: see `Avx512`.
    unsafe { _mm512_and_si512(a, b) },
    // SAFETY: see `Avx512`.
    unsafe { _mm512_or_si512(a, b) },
    // SAFETY: see `Avx512`.
    unsafe { _mm512_xor_si512(a, b) }
);

impl Word for Avx512 {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn splat(bits: u32) -> Self {
        // SAFETY: see `Avx512`.
        Self(unsafe { _mm512_set1_epi32(bits.cast_signed()) })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn rotate_left(self, places: u32) -> Self {
        // SAFETY: see `Avx512`.
        Self(unsafe { _mm512_rolv_epi32(self.0, Self::splat(places).0) })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn count_both(self, other: Self) -> Self {
        // SAFETY: see `Avx512`.
        Self(unsafe { _mm512_add_epi32(_mm512_popcnt_epi32(self.0), _mm512_popcnt_epi32(other.0)) })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn wrapping_add(self, other: Self) -> Self {
        // SAFETY: see `Avx512`.
        Self(unsafe { _mm512_add_epi32(self.0, other.0) })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn unless(self, condition: Self) -> Self {
        // SAFETY: see `Avx512`.
        Self(unsafe { _mm512_maskz_mov_epi32(!condition.nonzero() as u16, self.0) })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn any(self) -> bool {
        self.nonzero() != 0
    }
}

impl Lanes for Avx512 {
    const WIDTH: usize = 16;

    #[cfg_attr(not(unoptimised), inline(always))]
    fn load(values: &[u32; MAX_WIDTH]) -> Self {
        // SAFETY: see `Avx512`. The array is as long as a vector, and need not be aligned.
        Self(unsafe { _mm512_loadu_si512(values.as_ptr().cast()) })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn store(self, values: &mut [u32; MAX_WIDTH]) {
        // SAFETY: see `Avx512`. The array is as long as a vector, and need not be aligned.
        unsafe { _mm512_storeu_si512(values.as_mut_ptr().cast(), self.0) }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn nonzero(self) -> u32 {
        // SAFETY: see `Avx512`.
        u32::from(unsafe { _mm512_test_epi32_mask(self.0, self.0) })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn compress(self, chosen: u32) -> Self {
        // The forms that zero the rest or write to memory are slow on Zen 4 and 5.
        // SAFETY: see `Avx512`.
        Self(unsafe { _mm512_mask_compress_epi32(self.0, chosen as u16, self.0) })
    }
}
