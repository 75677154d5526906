//! Which bit stands for which square.
//!
//! The bits are placed so that every diagonal step is one rotation, and so that reversing a word
//! turns the board round.
//!
//! ```text
//!      squares                 bits
//!    1   2   3   4         26   0   6  12
//!  5   6   7   8         27   1   7  13
//!    9  10  11  12          2   8  14  20      down-left:  rotate left by 1
//! 13  14  15  16          3   9  15  21        down-right: rotate left by 7
//!   17  18  19  20         10  16  22  28      up-right:   rotate right by 1
//! 21  22  23  24         11  17  23  29        up-left:    rotate right by 7
//!   25  26  27  28         18  24  30   4
//! 29  30  31  32         19  25  31   5
//! ```
//!
//! An *index* is a square's number less one.

pub(crate) const fn row(index: u8) -> u8 {
    index / 4
}

pub(crate) const fn column(index: u8) -> u8 {
    2 * (index % 4) + 1 - row(index) % 2
}

pub(crate) const BIT_OF_INDEX: [u8; 32] = {
    let mut bits = [0; 32];
    let mut index = 0;
    while index < 32 {
        bits[index as usize] = (4 * row(index) + 3 * column(index) + 23) % 32;
        index += 1;
    }
    bits
};

pub(crate) const INDEX_OF_BIT: [u8; 32] = {
    let mut indices = [0; 32];
    let mut index = 0;
    while index < 32 {
        indices[BIT_OF_INDEX[index as usize] as usize] = index;
        index += 1;
    }
    indices
};

/// Moves the bits of a word to new places, a byte at a time.
pub(crate) struct Permutation([[u32; 256]; 4]);

pub(crate) static FROM_INDICES: Permutation = Permutation::new(&BIT_OF_INDEX);
pub(crate) static TO_INDICES: Permutation = Permutation::new(&INDEX_OF_BIT);

impl Permutation {
    pub(crate) const fn new(places: &[u8; 32]) -> Self {
        let mut tables = [[0; 256]; 4];
        let mut entry: usize = 0;
        while entry < 4 * 256 {
            let (byte, value) = (entry / 256, entry % 256);
            if value != 0 {
                let lowest = 1 << places[8 * byte + value.trailing_zeros() as usize];
                tables[byte][value] = tables[byte][value & (value - 1)] | lowest;
            }
            entry += 1;
        }
        Self(tables)
    }

    #[inline]
    pub(crate) const fn apply(&self, word: u32) -> u32 {
        let [a, b, c, d] = word.to_le_bytes();
        self.0[0][a as usize]
            | self.0[1][b as usize]
            | self.0[2][c as usize]
            | self.0[3][d as usize]
    }
}
