use core::hint::select_unpredictable;
use core::ops::{BitAnd, BitOr, BitXor, Not};

use crate::Direction;

/// The bits of one bitboard, or a vector with those of another position in each lane.
pub(crate) trait Word:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// For each direction, the bits from which a step stays on the board.
    const ORIGINS: [u32; 4];

    /// A word of this one's kind, with the same bits in every lane.
    fn splat(self, bits: u32) -> Self;
    /// The squares one or two steps this way. A single step off the board comes out as some square
    /// on the edge, or as none.
    fn moved(self, direction: Direction, steps: u32) -> Self;
    /// The number of bits set in both words together.
    fn count_both(self, other: Self) -> Self;
    fn wrapping_add(self, other: Self) -> Self;
    /// `self` where `condition` is zero, and zero elsewhere.
    fn unless(self, condition: Self) -> Self;
    /// Whether any bit of any lane is set.
    fn any(self) -> bool;
}

impl Word for u32 {
    const ORIGINS: [u32; 4] = {
        let [a, b, c, d] = Direction::ALL;
        [a.origins(), b.origins(), c.origins(), d.origins()]
    };

    #[inline(always)]
    fn splat(self, bits: u32) -> Self {
        bits
    }

    #[inline(always)]
    fn moved(self, direction: Direction, steps: u32) -> Self {
        self.rotate_left(steps * direction.rotation())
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
