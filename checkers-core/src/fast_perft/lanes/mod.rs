//! Vectors of 32-bit lanes: the few operations that the batched generator is written in.
//!
//! Everything that takes a [`Lanes`] type is always inlined when optimising. It must end up inside
//! the one function that [`Supported::run`] enters, or it is compiled without the vector instructions.

/// Implements `&`, `|`, `^` and `!` from an expression for each of the first three.
macro_rules! bit_operators {
    (impl[$($generics:tt)*] $Vector:ty, |$a:ident, $b:ident| $and:expr, $or:expr, $xor:expr) => {
        bit_operators!(BitAnd::bitand [$($generics)*] $Vector, |$a, $b| $and);
        bit_operators!(BitOr::bitor [$($generics)*] $Vector, |$a, $b| $or);
        bit_operators!(BitXor::bitxor [$($generics)*] $Vector, |$a, $b| $xor);

        impl<$($generics)*> core::ops::Not for $Vector {
            type Output = Self;

            #[cfg_attr(not(unoptimised), inline(always))]
            fn not(self) -> Self {
                self ^ Self::splat(u32::MAX)
            }
        }
    };
    ($Op:ident::$op:ident [$($generics:tt)*] $Vector:ty, |$a:ident, $b:ident| $result:expr) => {
        impl<$($generics)*> core::ops::$Op for $Vector {
            type Output = Self;

            #[cfg_attr(not(unoptimised), inline(always))]
            fn $op(self, other: Self) -> Self {
                let (Self($a), Self($b)) = (self, other);
                Self($result)
            }
        }
    };
}

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod portable;

use super::InstructionSet;
use crate::movegen::Word;
use portable::Portable;

/// The most lanes that any vector has.
pub(super) const MAX_WIDTH: usize = 16;

/// A [`Word`] that is a vector, and the operations that look across its lanes.
pub(super) trait Lanes: Word {
    const WIDTH: usize;

    /// The first `WIDTH` values.
    fn load(values: &[u32; MAX_WIDTH]) -> Self;
    /// Overwrites the first `WIDTH` values.
    fn store(self, values: &mut [u32; MAX_WIDTH]);
    /// Bit `i` tells whether lane `i` is not zero.
    fn nonzero(self) -> u32;
    /// Moves the lanes named by the bits of `chosen` to the front. The rest hold anything.
    fn compress(self, chosen: u32) -> Self;

    /// `self` where `condition` is not zero, and zero elsewhere.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn when(self, condition: Self) -> Self {
        self & !Self::splat(u32::MAX).unless(condition)
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn to_array(self) -> [u32; MAX_WIDTH] {
        let mut values = [0; MAX_WIDTH];
        self.store(&mut values);
        values
    }
}

/// Work that is written once, for any kind of vector.
pub(super) trait Kernel {
    fn run<V: Lanes>(self);
}

/// An instruction set, with the proof that this processor has it.
#[derive(Clone, Copy, Debug)]
pub(super) enum Supported {
    Portable,
    /// As wide as AVX-512, so that any machine can test that width.
    #[cfg(test)]
    PortableWide,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Detected),
}

impl Supported {
    pub(super) fn detect(set: InstructionSet) -> Option<Self> {
        match set {
            InstructionSet::Portable => Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2 => avx2::Detected::new().map(Self::Avx2),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512 => avx512::Detected::new().map(Self::Avx512),
            #[cfg(not(target_arch = "x86_64"))]
            InstructionSet::Avx2 | InstructionSet::Avx512 => None,
        }
    }

    pub(super) fn run(self, kernel: impl Kernel) {
        match self {
            Self::Portable => kernel.run::<Portable<4>>(),
            #[cfg(test)]
            Self::PortableWide => kernel.run::<Portable<MAX_WIDTH>>(),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(detected) => detected.run(kernel),
            #[cfg(target_arch = "x86_64")]
            Self::Avx512(detected) => detected.run(kernel),
        }
    }
}
