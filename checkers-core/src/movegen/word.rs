use core::hint::select_unpredictable;
use core::ops::{BitAnd, BitOr, BitXor, Not};

/// The bits of one bitboard, or a vector with those of another position in each lane.
pub(crate) trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// The same bits in every lane.
    fn splat(bits: u32) -> Self;
    fn rotate_left(self, places: u32) -> Self;
    /// The number of bits set in both words together.
    fn count_both(self, other: Self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    /// `self` where `condition` is zero, and zero elsewhere.
    fn unless(self, condition: Self) -> Self;
    /// Whether any bit of any lane is set.
    fn any(self) -> bool;
}

impl Word for u32 {
    #[inline(always)]
    fn splat(bits: u32) -> Self {
        bits
    }

    #[inline(always)]
    fn rotate_left(self, places: u32) -> Self {
        self.rotate_left(places)
    }

    /// A default build has no instruction for this, and one long count costs what a short one does.
    #[inline(always)]
    fn count_both(self, other: Self) -> Self {
        (u64::from(self) << 32 | u64::from(other)).count_ones()
    }

    #[inline(always)]
    fn wrapping_add(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn unless(self, condition: Self) -> Self {
        select_unpredictable(condition == 0, self, 0)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != 0
    }
}
