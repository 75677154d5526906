//! The transposition table, which threads share without locks: an entry is one atomic word.

mod memory;

use std::sync::atomic::Ordering::Relaxed;

pub(crate) use memory::prefetch;
use memory::{Bucket, Memory, PAGE};

use crate::{
    Score,
    node::{Bound, Depth},
};

/// Whether a score depends on the path to its position, through a draw rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Path {
    Independent,
    OfThisSearch,
    OfEarlierSearch,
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
    pub(crate) path: Path,
}

//  63        35   34   33 30 29   28 27  21 20  15 14    0
// |  key bits  | path | age | bound | depth | best | score |      An empty word has no bound.
const BEST_SHIFT: u32 = 15;
const DEPTH_SHIFT: u32 = 21;
const BOUND_SHIFT: u32 = 28;
const AGE_SHIFT: u32 = 30;
/// The key's bits and the path's make the tag by which an entry is found.
const TAG_SHIFT: u32 = 34;
/// Makes every score positive.
const SCORE_OFFSET: i32 = 1 << (BEST_SHIFT - 1);
const NO_MOVE: u64 = 63;
const DEEPEST: u64 = 127;
const AGES: u64 = 16;
/// The plies of depth that an entry loses, in the contest for a place, with each later search.
const DEPTH_PER_AGE: i32 = 4;
/// A position's entry gives way to a bound up to this much shallower.
const REPLACEMENT_SLACK: Depth = 3;
/// Room for four entries, so that the game's earlier searches fit too.
const BYTES_PER_NODE: u64 = 32;

#[inline]
fn depth_of(word: u64) -> Depth {
    (word >> DEPTH_SHIFT & DEEPEST) as Depth
}

#[inline]
fn best_of(word: u64) -> Option<usize> {
    let best = word >> BEST_SHIFT & NO_MOVE;
    (best != NO_MOVE).then_some(best as usize)
}

#[inline]
fn has_tag(word: u64, tags: [u64; 2]) -> bool {
    tags.contains(&(word >> TAG_SHIFT))
}

#[derive(Debug)]
pub(crate) struct TranspositionTable {
    memory: Memory,
    /// What was asked for, which may be more than the system gave.
    bytes: usize,
    searches: u64,
}

impl TranspositionTable {
    pub(crate) fn new(bytes: usize) -> Self {
        Self { memory: Memory::new(bytes), bytes, searches: 0 }
    }

    /// The size for a search of so many nodes, within `most` bytes.
    ///
    /// The system is slow to supply a page on its first use, and a search soon touches them all. With
    /// a table no larger than the search can use, that takes only a small share of its time.
    pub(crate) fn bytes_for(nodes: u64, most: u64) -> usize {
        let useful = nodes.saturating_mul(BYTES_PER_NODE).checked_next_power_of_two();
        (useful.map_or(most, |useful| useful.min(most)).min(isize::MAX as u64) as usize).max(PAGE)
    }

    pub(crate) const fn bytes(&self) -> usize {
        self.bytes
    }

    pub(crate) fn begin_search(&mut self) {
        self.searches += 1;
    }

    #[inline]
    pub(crate) fn prefetch(&self, key: u64) {
        prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(crate) fn probe(&self, key: u64) -> Option<Entry> {
        let tags = self.tags(key);
        let mut words = self.bucket(key).iter().map(|slot| slot.load(Relaxed));
        self.unpack(words.find(|&word| has_tag(word, tags))?)
    }

    #[inline(always)]
    pub(crate) fn store(&self, key: u64, mut entry: Entry) {
        let (bucket, tags) = (self.bucket(key), self.tags(key));
        let (mut target, mut least_worth) = (&bucket[0], i32::MAX);
        for slot in bucket {
            let word = slot.load(Relaxed);
            if has_tag(word, tags) {
                if entry.bound != Bound::Exact
                    && entry.depth + REPLACEMENT_SLACK < self.worth(word)
                    && self.path_of(word) != Path::OfEarlierSearch
                {
                    return;
                }
                entry.best = entry.best.or(best_of(word).filter(|_| word != 0));
                target = slot;
                break;
            }
            if self.worth(word) < least_worth {
                (target, least_worth) = (slot, self.worth(word));
            }
        }
        target.store(self.pack(entry, tags), Relaxed);
    }

    /// A position's tag in an entry that is independent of the path, and in one that is not. The
    /// second changes when the ages wrap round, so that an old entry cannot pass for this search's.
    #[inline]
    fn tags(&self, key: u64) -> [u64; 2] {
        [key << 1, (key ^ (self.searches / AGES)) << 1 | 1].map(|tag| tag << TAG_SHIFT >> TAG_SHIFT)
    }

    #[inline]
    fn pack(&self, entry: Entry, tags: [u64; 2]) -> u64 {
        tags[usize::from(entry.path != Path::Independent)] << TAG_SHIFT
            | (self.searches % AGES) << AGE_SHIFT
            | (entry.bound as u64) << BOUND_SHIFT
            | (entry.depth as u64).min(DEEPEST) << DEPTH_SHIFT
            | entry.best.map_or(NO_MOVE, |place| place as u64) << BEST_SHIFT
            | (entry.score.0 + SCORE_OFFSET) as u64
    }

    #[inline]
    fn unpack(&self, word: u64) -> Option<Entry> {
        let bound = match word >> BOUND_SHIFT & 3 {
            0 => return None,
            1 => Bound::Lower,
            2 => Bound::Upper,
            _ => Bound::Exact,
        };
        let score = Score((word % (1 << BEST_SHIFT)) as i32 - SCORE_OFFSET);
        let path = self.path_of(word);
        Some(Entry { score, bound, depth: depth_of(word), best: best_of(word), path })
    }

    #[inline]
    fn path_of(&self, word: u64) -> Path {
        match (word >> TAG_SHIFT & 1, self.searches_ago(word)) {
            (0, _) => Path::Independent,
            (_, 0) => Path::OfThisSearch,
            _ => Path::OfEarlierSearch,
        }
    }

    #[inline]
    fn searches_ago(&self, word: u64) -> i32 {
        (self.searches.wrapping_sub(word >> AGE_SHIFT) % AGES) as i32
    }

    #[inline]
    fn worth(&self, word: u64) -> i32 {
        if word == 0 { i32::MIN } else { depth_of(word) - DEPTH_PER_AGE * self.searches_ago(word) }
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

    const ENTRY: Entry = Entry {
        score: Score::loss(7),
        bound: Bound::Upper,
        depth: 9,
        best: Some(41),
        path: Path::Independent,
    };

    #[test]
    fn an_entry_comes_back() {
        let table = TranspositionTable::new(PAGE);
        table.store(5, ENTRY);
        assert_eq!((table.probe(5), table.probe(6), table.probe(0)), (Some(ENTRY), None, None));
    }

    #[test]
    fn an_entry_that_depends_on_its_path_never_passes_for_a_later_searchs() {
        let mut table = TranspositionTable::new(PAGE);
        table.store(5, Entry { path: Path::OfThisSearch, ..ENTRY });
        assert_eq!(table.probe(5).unwrap().path, Path::OfThisSearch);
        for _ in 0..3 * AGES {
            table.begin_search();
            assert!(table.probe(5).is_none_or(|entry| entry.path == Path::OfEarlierSearch));
        }
    }

    #[test]
    fn a_full_bucket_loses_its_shallowest_entry() {
        let table = TranspositionTable::new(PAGE);
        for (key, depth) in [(1, 9), (2, 3), (3, 8), (4, 7), (5, 1)] {
            table.store(key, Entry { depth, ..ENTRY });
        }
        assert!((1..=5).filter(|&key| table.probe(key).is_some()).eq([1, 3, 4, 5]));
    }
}
