//! Lanes as a plain array, which the compiler turns into whatever vectors the target always has.

use super::{Lanes, MAX_WIDTH};
use crate::movegen::Word;

#[derive(Clone, Copy)]
#[repr(align(16))]
pub(super) struct Portable<const WIDTH: usize>([u32; WIDTH]);

// The tests also make this sixteen lanes wide, which inlined takes a minute to compile.
#[cfg_attr(test, inline(never))]
#[cfg_attr(not(test), inline)]
fn zip<const WIDTH: usize>(
    mut a: [u32; WIDTH],
    b: [u32; WIDTH],
    combine: impl Fn(u32, u32) -> u32,
) -> [u32; WIDTH] {
    for lane in 0..WIDTH {
        a[lane] = combine(a[lane], b[lane]);
    }
    a
}

bit_operators!(
    impl[const WIDTH: usize] Portable<WIDTH>,
    |a, b| zip(a, b, |a, b| a & b),
    zip(a, b, |a, b| a | b),
    zip(a, b, |a, b| a ^ b)
);

impl<const WIDTH: usize> Word for Portable<WIDTH> {
    #[inline]
    fn splat(bits: u32) -> Self {
        Self([bits; WIDTH])
    }

    #[inline]
    fn rotate_left(self, places: u32) -> Self {
        Self(zip(self.0, [places; WIDTH], u32::rotate_left))
    }

    #[inline]
    fn count_both(self, other: Self) -> Self {
        Self(zip(self.0, other.0, |a, b| a.count_ones() + b.count_ones()))
    }

    #[inline]
    fn wrapping_add(self, other: Self) -> Self {
        Self(zip(self.0, other.0, u32::wrapping_add))
    }

    #[inline]
    fn unless(self, condition: Self) -> Self {
        Self(zip(self.0, condition.0, |a, b| if b == 0 { a } else { 0 }))
    }

    #[inline]
    fn any(self) -> bool {
        self.0 != [0; WIDTH]
    }
}

impl<const WIDTH: usize> Lanes for Portable<WIDTH> {
    const WIDTH: usize = WIDTH;

    #[inline]
    fn load(values: &[u32; MAX_WIDTH]) -> Self {
        Self(core::array::from_fn(|lane| values[lane]))
    }

    #[inline]
    fn store(self, values: &mut [u32; MAX_WIDTH]) {
        values[..WIDTH].copy_from_slice(&self.0);
    }

    #[inline]
    fn nonzero(self) -> u32 {
        (0..WIDTH).fold(0, |bits, lane| bits | u32::from(self.0[lane] != 0) << lane)
    }

    #[inline]
    fn compress(self, chosen: u32) -> Self {
        let mut packed = self;
        let mut next = 0;
        for lane in 0..WIDTH {
            packed.0[next] = self.0[lane];
            next += (chosen >> lane & 1) as usize;
        }
        packed
    }
}
