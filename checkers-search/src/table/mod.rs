//! The transposition table, which threads share without locks: an entry is one atomic word.

mod memory;

use std::sync::atomic::Ordering::Relaxed;

use memory::{Bucket, Memory};

use crate::{Score, search::Depth};

/// How a stored score stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

/// What an earlier search of a position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    /// With any plies to the end counted from this position.
    pub(crate) score: Score,
    pub(crate) bound: Bound,
    pub(crate) depth: Depth,
    /// The best move's place among the legal moves.
    pub(crate) best: Option<usize>,
}

//  63          35 34  31 30   29 28  22 21  16 15     0
// |   key bits   |  age  | bound | depth | best | score |      An empty word has no bound.
const BEST_SHIFT: u32 = 16;
const DEPTH_SHIFT: u32 = 22;
const BOUND_SHIFT: u32 = 29;
const AGE_SHIFT: u32 = 31;
const KEY_SHIFT: u32 = 35;
const NO_MOVE: u64 = 63;
const DEEPEST: u64 = 127;
const AGES: u64 = 16;
/// The plies of depth that an entry loses, in the contest for a place, with each later search.
const DEPTH_PER_AGE: i32 = 4;
/// A position's entry gives way to a bound up to this much shallower.
const REPLACEMENT_SLACK: Depth = 3;

impl Entry {
    #[inline]
    fn pack(self, key: u64, age: u64) -> u64 {
        key << KEY_SHIFT
            | age << AGE_SHIFT
            | (self.bound as u64) << BOUND_SHIFT
            | (self.depth as u64).min(DEEPEST) << DEPTH_SHIFT
            | self.best.map_or(NO_MOVE, |place| place as u64) << BEST_SHIFT
            | u64::from(self.score.0 as u16)
    }

    #[inline]
    fn unpack(word: u64) -> Option<Self> {
        let bound = match word >> BOUND_SHIFT & 3 {
            0 => return None,
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            _ => Bound::Exact,
        };
        let best = word >> BEST_SHIFT & NO_MOVE;
        let best = (best != NO_MOVE).then_some(best as usize);
        Some(Self { score: Score((word as i16).into()), bound, depth: depth_of(word), best })
    }
}

#[inline]
fn depth_of(word: u64) -> Depth {
    (word >> DEPTH_SHIFT & DEEPEST) as Depth
}

#[inline]
fn is_for(word: u64, key: u64) -> bool {
    (word ^ key << KEY_SHIFT) >> KEY_SHIFT == 0
}

#[derive(Debug)]
pub(crate) struct Table {
    memory: Memory,
    searches: u64,
}

impl Table {
    pub(crate) fn new(mib: usize) -> Self {
        let table = Self { memory: Memory::new(mib), searches: 0 };
        // The system is slow to supply a page on its first use, and that must not fall on a clock.
        table.wipe();
        table
    }

    pub(crate) fn clear(&mut self) {
        if std::mem::take(&mut self.searches) > 0 {
            self.wipe();
        }
    }

    fn wipe(&self) {
        self.memory.buckets().as_flattened().iter().for_each(|slot| slot.store(0, Relaxed));
    }

    pub(crate) fn begin_search(&mut self) {
        self.searches += 1;
    }

    #[inline]
    pub(crate) fn prefetch(&self, key: u64) {
        memory::prefetch(self.bucket(key));
    }

    #[inline]
    pub(crate) fn probe(&self, key: u64) -> Option<Entry> {
        let mut words = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        words.find(|&word| is_for(word, key)).and_then(Entry::unpack)
    }

    #[inline]
    pub(crate) fn store(&self, key: u64, mut entry: Entry) {
        let bucket = self.bucket(key);
        let (mut target, mut least_worth) = (&bucket[0], i32::MAX);
        for slot in bucket {
            let word = slot.load(Relaxed);
            if is_for(word, key) {
                if entry.bound != Bound::Exact && entry.depth + REPLACEMENT_SLACK < self.worth(word)
                {
                    return;
                }
                entry.best = entry.best.or_else(|| Entry::unpack(word)?.best);
                target = slot;
                break;
            }
            if self.worth(word) < least_worth {
                (target, least_worth) = (slot, self.worth(word));
            }
        }
        target.store(entry.pack(key, self.searches % AGES), Relaxed);
    }

    #[inline]
    fn worth(&self, word: u64) -> i32 {
        let searches_ago = self.searches.wrapping_sub(word >> AGE_SHIFT) % AGES;
        if word == 0 { i32::MIN } else { depth_of(word) - DEPTH_PER_AGE * searches_ago as i32 }
    }

    /// The key's high bits choose the bucket, and its low bits are kept in the entry.
    #[inline]
    fn bucket(&self, key: u64) -> &Bucket {
        let buckets = self.memory.buckets();
        &buckets[((u128::from(key) * buckets.len() as u128) >> 64) as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENTRY: Entry =
        Entry { score: Score::loss(7), bound: Bound::AtMost, depth: 9, best: Some(41) };

    #[test]
    fn an_entry_comes_back_until_the_table_is_cleared() {
        let mut table = Table::new(1);
        table.begin_search();
        table.store(5, ENTRY);
        assert_eq!((table.probe(5), table.probe(6), table.probe(0)), (Some(ENTRY), None, None));
        table.clear();
        assert_eq!(table.probe(5), None);
    }

    #[test]
    fn a_full_bucket_loses_its_shallowest_entry() {
        let table = Table::new(1);
        for (key, depth) in [(1, 9), (2, 3), (3, 8), (4, 7), (5, 1)] {
            table.store(key, Entry { depth, ..ENTRY });
        }
        assert!((1..=5).filter(|&key| table.probe(key).is_some()).eq([1, 3, 4, 5]));
    }
}
