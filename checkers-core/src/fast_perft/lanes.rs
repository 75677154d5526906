//! A vector with a bitboard in each lane: the few operations that the batched generator needs.
//!
//! Everything that takes a [`Simd`] is always inlined when optimising. It must end up inside the
//! one function that `vectorize` enters, or it is compiled without the vector instructions.

use core::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;

use super::layout;
use crate::{Direction, movegen::Word};

/// The most lanes that any vector has.
pub(super) const MAX_WIDTH: usize = 16;

/// The orders of bytes that rotate each lane left by none to three of them.
const ROTATIONS: [[u8; 4 * MAX_WIDTH]; 4] = {
    let mut orders = [[0; 4 * MAX_WIDTH]; 4];
    let mut entry = 0;
    while entry < 4 * 4 * MAX_WIDTH {
        let (bytes, byte) = (entry % 4, entry / 4);
        orders[bytes][byte] = (byte % 16 / 4 * 4 + (byte + 4 - bytes) % 4) as u8;
        entry += 1;
    }
    orders
};

#[derive(Clone, Copy)]
pub(super) struct Lanes<S: Simd>(pub(super) S::u32s);

impl<S: Simd> Lanes<S> {
    pub(super) const WIDTH: usize = S::u32s::LEN;
    /// AVX-512 rotates and counts a lane's bits in one instruction.
    pub(super) const IS_AVX512: bool = Self::WIDTH == MAX_WIDTH;
    /// Whether one instruction puts a vector's bytes in any order, as on all but SSE2. These are
    /// constants so that the code for other processors is never inlined, which takes minutes.
    pub(super) const CAN_SHUFFLE: bool =
        Self::WIDTH > 4 || cfg!(any(target_arch = "aarch64", target_feature = "simd128"));

    /// The first `WIDTH` values.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn load(simd: S, values: &[u32]) -> Self {
        Self(S::u32s::from_slice(simd, &values[..Self::WIDTH]))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn values(&self) -> &[u32] {
        self.0.as_slice()
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn nonzero(self) -> S::mask32s {
        self.0.simd_ne(0)
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn zero(self) -> S::mask32s {
        self.0.simd_eq(0)
    }

    /// `self` where `condition` is not zero, and zero elsewhere.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn when(self, condition: Self) -> Self {
        Self(self.0 & condition.nonzero().to_vector().cast_unsigned())
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn lowest_bit(self) -> Self {
        Self(self.0 & (self.splat(0).0 - self.0))
    }

    /// The number that a sum of [counts](Word::count_both) stands for.
    #[cfg_attr(not(unoptimised), inline(always))]
    pub(super) fn total(self) -> Self {
        if Self::IS_AVX512 { self } else { Self((self.0 & 0xffff) + (self.0 >> 16)) }
    }

    /// The number of bits in each four.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn ones_in_nibbles(self) -> S::u32s {
        let pairs = self.0 - (self.0 >> 1 & 0x5555_5555);
        (pairs & 0x3333_3333) + (pairs >> 2 & 0x3333_3333)
    }
}

impl<S: Simd> Word for Lanes<S> {
    const ORIGINS: [u32; 4] = layout::ORIGINS;

    #[cfg_attr(not(unoptimised), inline(always))]
    fn splat(self, bits: u32) -> Self {
        Self(S::u32s::splat(self.0.token(), bits))
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn moved(self, direction: Direction, steps: u32) -> Self {
        let is_down = matches!(direction, Direction::DownLeft | Direction::DownRight);
        let mut bits = self.0;
        if matches!(direction, Direction::DownRight | Direction::UpLeft) {
            if const { Self::CAN_SHUFFLE && !Self::IS_AVX512 } {
                let order = &ROTATIONS[if is_down { steps } else { 4 - steps } as usize];
                let order = S::u8s::from_slice(bits.token(), &order[..S::u8s::LEN]);
                bits = bits.swizzle_dyn_within_blocks(order);
            } else {
                let places = if is_down { 9 * steps } else { u32::BITS - 9 * steps };
                return Self(bits << places | bits >> (u32::BITS - places));
            }
        }
        // The shift comes last, so that the union of two directions can share it.
        Self(if is_down { bits << steps } else { bits >> steps })
    }

    /// Each half of a lane keeps its own count, until [`Self::total`].
    #[cfg_attr(not(unoptimised), inline(always))]
    fn count_both(self, other: Self) -> Self {
        if Self::IS_AVX512 {
            Self(self.0.count_ones() + other.0.count_ones())
        } else if Self::CAN_SHUFFLE {
            let bytes = self.0.to_bytes().count_ones() + other.0.to_bytes().count_ones();
            Self(bytes.pairwise_widening_add().bitcast())
        } else {
            let nibbles = self.ones_in_nibbles() + other.ones_in_nibbles();
            let bytes = (nibbles & 0x0f0f_0f0f) + (nibbles >> 4 & 0x0f0f_0f0f);
            Self((bytes + (bytes >> 8)) & 0x00ff_00ff)
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn wrapping_add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn unless(self, condition: Self) -> Self {
        Self(self.0 & condition.zero().to_vector().cast_unsigned())
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn any(self) -> bool {
        self.zero().any_false()
    }
}

macro_rules! bit_operators {
    ($($Op:ident::$op:ident),*) => {$(
        impl<S: Simd> $Op for Lanes<S> {
            type Output = Self;

            #[cfg_attr(not(unoptimised), inline(always))]
            fn $op(self, other: Self) -> Self {
                Self(self.0.$op(other.0))
            }
        }
    )*};
}

bit_operators!(BitAnd::bitand, BitOr::bitor, BitXor::bitxor);

impl<S: Simd> Not for Lanes<S> {
    type Output = Self;

    #[cfg_attr(not(unoptimised), inline(always))]
    fn not(self) -> Self {
        Self(!self.0)
    }
}
