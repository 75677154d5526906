//! Counts already known, shared between threads. Keys are whole positions, so a hit is never wrong.
//!
//! ```text
//! a cache line:  version | slot | slot | slot
//! a slot:        mover | other | kings | label | digit
//! a label:       depth (8 bits) | turn (1) | which digit (2) | whether a higher one follows (1)
//! ```
//!
//! Nearly every count is one 32-bit digit; a longer one takes a slot for each. The version is odd
//! while its line is being written.

use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicU32, fence};
use std::io;

use super::memory::{self, Line, Lines};
use crate::Position;

const SLOTS_PER_LINE: usize = 3;
const SLOT_WORDS: usize = 5;
const LABEL: usize = 3;
const DIGIT: usize = 4;
const DIGITS: u32 = u128::BITS / u32::BITS;
const CONTINUES: u32 = 1;

type Slot = [AtomicU32; SLOT_WORDS];

/// One digit of one position's count at one depth.
#[derive(Clone, Copy)]
pub(super) struct Key {
    words: [u32; 4],
    hash: u64,
}

impl Key {
    /// The key of the lowest digit. The depth must not be zero, which marks an empty slot.
    #[inline]
    pub(super) fn new(position: Position, depth: u8) -> Self {
        let label = u32::from(depth) << 4 | (position.turn as u32) << 3;
        let words = [position.mover.0, position.other.0, position.kings.0, 0];
        Self { words, hash: position.key() }.relabelled(label)
    }

    #[inline]
    fn relabelled(mut self, increase: u32) -> Self {
        const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;
        self.words[LABEL] += increase;
        Self { hash: self.hash.wrapping_add(u64::from(increase).wrapping_mul(SPREAD)), ..self }
    }

    #[inline]
    fn digit(self, place: u32) -> Self {
        self.relabelled(place << 1)
    }

    /// Without a branch for each word, which would be mispredicted.
    #[inline]
    fn is_in(self, slot: &Slot) -> bool {
        let differs = |word: usize| slot[word].load(Relaxed) ^ self.words[word];
        differs(0) | differs(1) | differs(2) | differs(LABEL) & !CONTINUES == 0
    }
}

pub(super) struct Table(Lines);

impl Table {
    /// A line for each position expected, as far as the memory goes.
    pub(super) fn new(positions: usize, most_mib: usize) -> io::Result<Self> {
        const LINES_PER_MIB: usize = (1 << 20) / size_of::<Line>();
        Lines::zeroed(positions.min(most_mib.saturating_mul(LINES_PER_MIB))).map(Self)
    }

    /// In a loop that does nothing else, the processor waits for many lines at once.
    pub(super) fn prefetch(&self, keys: &[Key]) {
        keys.iter().for_each(|&key| memory::prefetch(self.line(key)));
    }

    #[inline]
    pub(super) fn get(&self, key: Key) -> Option<u128> {
        let mut count = 0;
        for place in 0..DIGITS {
            let (digit, continues) = self.read(key.digit(place))?;
            count |= u128::from(digit) << (place * u32::BITS);
            if !continues {
                break;
            }
        }
        Some(count)
    }

    #[inline]
    pub(super) fn insert(&self, key: Key, mut count: u128) {
        for place in 0..DIGITS {
            let digit = count as u32;
            count >>= u32::BITS;
            self.write(key.digit(place), digit, count != 0);
            if count == 0 {
                break;
            }
        }
    }

    #[inline]
    fn line(&self, key: Key) -> &Line {
        &self.0[((u128::from(key.hash) * self.0.len() as u128) >> u64::BITS) as usize]
    }

    #[inline]
    fn read(&self, key: Key) -> Option<(u32, bool)> {
        let (version, slots) = split(self.line(key));
        let before = version.load(Acquire);
        let matches =
            slots.iter().rev().fold(0_u32, |bits, slot| bits << 1 | u32::from(key.is_in(slot)));
        let slot = slots.get(matches.trailing_zeros() as usize)?;
        let found = (slot[DIGIT].load(Relaxed), slot[LABEL].load(Relaxed) & CONTINUES != 0);
        fence(Acquire);
        (before % 2 == 0 && version.load(Relaxed) == before).then_some(found)
    }

    /// Replaces the shallowest slot. If another thread holds the line, the digit is dropped.
    #[inline]
    fn write(&self, key: Key, digit: u32, continues: bool) {
        let (version, slots) = split(self.line(key));
        let before = version.load(Relaxed) & !1;
        if version.compare_exchange(before, before + 1, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        // Each write starts looking at the next slot, so that equals take turns to go.
        let rank = |index: usize| {
            let turn = (index + before as usize) % SLOTS_PER_LINE;
            (slots[index][LABEL].load(Relaxed) as usize) << 4 | turn << 2 | index
        };
        let slot = &slots[rank(0).min(rank(1)).min(rank(2)) & 3];
        let [mover, other, kings, label] = key.words;
        for (word, value) in
            slot.iter().zip([mover, other, kings, label | u32::from(continues), digit])
        {
            word.store(value, Relaxed);
        }
        version.store(before.wrapping_add(2), Release);
    }
}

#[inline]
fn split(line: &Line) -> (&AtomicU32, &[Slot]) {
    let [version, slots @ ..] = line;
    (version, slots.as_chunks().0)
}
