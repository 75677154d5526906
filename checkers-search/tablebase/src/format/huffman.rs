//! Canonical Huffman codes, read from the low end of a word.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::frame::Bits;

/// The most bits in a code word, which keeps the decoding table in the first-level cache.
pub(super) const MAX_LEN: u8 = 11;

/// The most symbols that a code can have.
pub(super) const MAX_SYMBOLS: usize = 1 << MAX_LEN;

/// A table entry is a symbol, above its length in these low bits.
const LEN_BITS: u32 = 4;

pub(super) struct Code {
    lengths: Vec<u8>,
    words: Vec<u16>,
    /// What each value of the next bits starts with.
    table: Vec<u16>,
}

impl Code {
    /// A good code for symbols that come this often. Even one that never came gets a word.
    pub fn fit(counts: &[u64]) -> Self {
        // Flatter counts make a shallower tree.
        let flattened = |shift| counts.iter().map(move |count| (count >> shift) + 1);
        (0..u64::BITS)
            .find_map(|shift| Self::from_lengths(&depths(flattened(shift))))
            .expect("equal counts give words that are short enough")
    }

    /// The code with words of these lengths, if they make a complete one.
    pub fn from_lengths(lengths: &[u8]) -> Option<Self> {
        let longest = lengths.iter().copied().max().filter(|&len| len <= MAX_LEN)?;
        let spans = lengths.iter().map(|len| 1 << (longest - len));
        if lengths.contains(&0) || spans.sum::<usize>() != 1 << longest {
            return None;
        }
        let mut symbols: Vec<usize> = (0..lengths.len()).collect();
        tiny_sort::stable::sort_by_key(&mut symbols, |&symbol| lengths[symbol]);

        let (mut words, mut table) = (vec![0; lengths.len()], vec![0; 1 << longest]);
        let mut next = 0_u16;
        for symbol in symbols {
            let len = lengths[symbol];
            words[symbol] = next.reverse_bits();
            next = next.wrapping_add(1 << (16 - len));
            for entry in table[usize::from(words[symbol])..].iter_mut().step_by(1 << len) {
                *entry = (symbol as u16) << LEN_BITS | u16::from(len);
            }
        }
        Some(Self { lengths: lengths.to_vec(), words, table })
    }

    pub fn lengths(&self) -> &[u8] {
        &self.lengths
    }

    #[inline]
    pub fn encode(&self, symbol: usize) -> Bits {
        Bits { word: self.words[symbol].into(), len: self.lengths[symbol].into() }
    }

    /// The symbol that these bits start with, and its length.
    #[inline]
    pub fn decode(&self, word: u64) -> (usize, u32) {
        let entry = self.table[word as usize & (self.table.len() - 1)];
        (usize::from(entry >> LEN_BITS), u32::from(entry) % (1 << LEN_BITS))
    }
}

/// How deep each symbol lies in Huffman's tree.
fn depths(counts: impl Iterator<Item = u64>) -> Vec<u8> {
    let mut trees: BinaryHeap<_> =
        counts.enumerate().map(|(symbol, count)| Reverse((count, vec![symbol]))).collect();
    let mut depths = vec![0; trees.len()];
    while let (Some(Reverse(first)), Some(Reverse(second))) = (trees.pop(), trees.pop()) {
        let symbols = [first.1, second.1].concat();
        symbols.iter().for_each(|&symbol| depths[symbol] += 1);
        trees.push(Reverse((first.0 + second.0, symbols)));
    }
    depths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn skewed_counts_give_short_words_that_decode() {
        let counts: Vec<u64> = (0..40).map(|symbol| (1 << 40) >> symbol).collect();
        let code = Code::fit(&counts);
        assert_eq!(code.lengths()[0], 1);
        for symbol in 0..counts.len() {
            let Bits { word, len } = code.encode(symbol);
            assert_eq!(code.decode(word | !0 << len), (symbol, len));
        }
    }

    #[test]
    fn lengths_that_make_no_code_are_refused() {
        for lengths in [&[][..], &[0], &[1], &[1, 2], &[1, 1, 1], &[1, 200]] {
            assert!(Code::from_lengths(lengths).is_none(), "{lengths:?}");
        }
    }
}
