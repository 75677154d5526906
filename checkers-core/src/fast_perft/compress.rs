//! Packs some of a vector's lanes at its front, in the way that is quickest on each processor.

use fearless_simd::prelude::*;

use super::lanes::{Lanes, MAX_WIDTH};

impl<S: Simd> Lanes<S> {
    /// Writes the chosen lanes to the front of `values`, and anything to the rest of `WIDTH`.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn compress(self, chosen: S::mask32s, values: &mut [u32; MAX_WIDTH]) {
        let values = &mut values[..Self::WIDTH];
        if Self::IS_AVX512 {
            // The form that zeroes the rest is slow on Zen 4 and 5.
            self.0.compress_merge(chosen, self.0).store_slice(values);
        } else if const { Self::WIDTH == 8 && cfg!(target_arch = "x86_64") } {
            // The library's own takes two more instructions, to zero the rest.
            #[cfg(target_arch = "x86_64")]
            {
                let avx2 = self.0.token().level().as_avx2().expect("only AVX2 has eight lanes");
                let lanes = SimdBase::from_slice(avx2, self.values());
                avx2::compress(avx2, lanes, chosen.to_bitmask() as u8).store_slice(values);
            }
        } else if Self::CAN_SHUFFLE {
            self.0.compress(chosen).store_slice(values);
        } else {
            let (chosen, mut next) = (chosen.to_bitmask() as usize, 0);
            for (lane, &value) in self.values().iter().enumerate() {
                values[next] = value;
                next += chosen >> lane & 1;
            }
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use core::arch::x86_64::_mm256_permutevar8x32_epi32;

    use fearless_simd::{Avx2, SimdInto, u32x8};

    /// For each set of eight lanes, their numbers in order.
    const LANES_IN: &[[u32; 8]; 256] = &{
        let mut table = [[0; 8]; 256];
        let mut set = 1;
        while set < table.len() {
            let [a, b, c, d, e, f, g, _] = table[set & (set - 1)];
            table[set] = [set.trailing_zeros(), a, b, c, d, e, f, g];
            set += 1;
        }
        table
    };

    fearless_simd::kernel!(
        #[inline(always)]
        pub(super) fn compress(avx2: Avx2, lanes: u32x8<Avx2>, chosen: u8) -> u32x8<Avx2> {
            let order: u32x8<Avx2> = LANES_IN[usize::from(chosen)].simd_into(avx2);
            _mm256_permutevar8x32_epi32(lanes.into(), order.into()).simd_into(avx2)
        }
    );
}
