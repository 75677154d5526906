//! Eight lanes on AVX2.
#![allow(unsafe_code)]

use core::arch::x86_64::*;

use super::{Kernel, Lanes, MAX_WIDTH};
use crate::movegen::Word;

/// Proof that the processor has the features that [`enter`] enables.
#[derive(Clone, Copy, Debug)]
pub(in crate::fast_perft) struct Detected(());

impl Detected {
    pub(super) fn new() -> Option<Self> {
        let present =
            std::is_x86_feature_detected!("avx2") && std::is_x86_feature_detected!("popcnt");
        present.then_some(Self(()))
    }

    pub(super) fn run(self, kernel: impl Kernel) {
        // SAFETY: `self` exists only if the features were detected.
        unsafe { enter(kernel) }
    }
}

#[target_feature(enable = "avx2,popcnt")]
fn enter(kernel: impl Kernel) {
    kernel.run::<Avx2>();
}

/// Private, and named only by [`enter`]: its methods never run without AVX2.
#[derive(Clone, Copy)]
struct Avx2(__m256i);

/// For each set of lanes, their numbers in order: AVX2 compresses by a permutation.
static LANES_IN: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut set = 0;
    while set < table.len() {
        let (mut rest, mut place) = (set, 0);
        while rest != 0 {
            table[set][place] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            place += 1;
        }
        set += 1;
    }
    table
};

impl Avx2 {
    /// All ones in the lanes that are zero.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn is_zero(self) -> Self {
        // SAFETY: see `Avx2`.
        Self(unsafe { _mm256_cmpeq_epi32(self.0, _mm256_setzero_si256()) })
    }

    /// Counts each byte's bits by looking up its two halves.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn ones_in_each_byte(self) -> Self {
        // SAFETY: see `Avx2`.
        Self(unsafe {
            let ones = _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4);
            let ones = _mm256_broadcastsi128_si256(ones);
            let nibble = _mm256_set1_epi8(0xf);
            let low = _mm256_and_si256(self.0, nibble);
            let high = _mm256_and_si256(_mm256_srli_epi32::<4>(self.0), nibble);
            _mm256_add_epi8(_mm256_shuffle_epi8(ones, low), _mm256_shuffle_epi8(ones, high))
        })
    }
}

bit_operators!(
    impl[] Avx2,
    |a, b|
    // SAFETY: see `Avx2`.
    unsafe { _mm256_and_si256(a, b) },
    // SAFETY: see `Avx2`.
    unsafe { _mm256_or_si256(a, b) },
    // SAFETY: see `Avx2`.
    unsafe { _mm256_xor_si256(a, b) }
);

impl Word for Avx2 {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn splat(bits: u32) -> Self {
        // SAFETY: see `Avx2`.
        Self(unsafe { _mm256_set1_epi32(bits.cast_signed()) })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn rotate_left(self, places: u32) -> Self {
        // SAFETY: see `Avx2`.
        Self(unsafe {
            let raised = _mm256_sllv_epi32(self.0, Self::splat(places).0);
            let wrapped = _mm256_srlv_epi32(self.0, Self::splat(u32::BITS - places).0);
            _mm256_or_si256(raised, wrapped)
        })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn count_both(self, other: Self) -> Self {
        let bytes = self.ones_in_each_byte().wrapping_add(other.ones_in_each_byte());
        // SAFETY: see `Avx2`.
        Self(unsafe {
            let halves = _mm256_maddubs_epi16(bytes.0, _mm256_set1_epi8(1));
            _mm256_madd_epi16(halves, _mm256_set1_epi16(1))
        })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn wrapping_add(self, other: Self) -> Self {
        // SAFETY: see `Avx2`.
        Self(unsafe { _mm256_add_epi32(self.0, other.0) })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn unless(self, condition: Self) -> Self {
        self & condition.is_zero()
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn any(self) -> bool {
        // SAFETY: see `Avx2`.
        unsafe { _mm256_testz_si256(self.0, self.0) == 0 }
    }
}

impl Lanes for Avx2 {
    const WIDTH: usize = 8;

    #[cfg_attr(not(unoptimised), inline(always))]
    fn load(values: &[u32; MAX_WIDTH]) -> Self {
        // SAFETY: see `Avx2`. The array is longer than a vector, and need not be aligned.
        Self(unsafe { _mm256_loadu_si256(values.as_ptr().cast()) })
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn store(self, values: &mut [u32; MAX_WIDTH]) {
        // SAFETY: see `Avx2`. The array is longer than a vector, and need not be aligned.
        unsafe { _mm256_storeu_si256(values.as_mut_ptr().cast(), self.0) }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn nonzero(self) -> u32 {
        // SAFETY: see `Avx2`.
        let zero = unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(self.is_zero().0)) };
        zero.cast_unsigned() ^ 0xff
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn compress(self, chosen: u32) -> Self {
        let order = i64::from_le_bytes(LANES_IN[(chosen & 0xff) as usize]);
        // SAFETY: see `Avx2`.
        Self(unsafe {
            _mm256_permutevar8x32_epi32(self.0, _mm256_cvtepu8_epi32(_mm_cvtsi64_si128(order)))
        })
    }
}
