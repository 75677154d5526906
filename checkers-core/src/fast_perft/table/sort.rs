//! Sorts entries in place, on several threads.

use alloc::{vec, vec::Vec};

use super::entry::{self, Entry};
use crate::fast_perft::threads;

/// Fewer entries are sorted sooner than a thread starts.
const LEAST_PER_THREAD: usize = 1 << 11;

pub(super) fn sort(entries: &mut [Entry], threads: usize) {
    let threads = &mut vec![(); (entries.len() / LEAST_PER_THREAD).clamp(1, threads)];
    let mut pieces = vec![entries];
    while pieces.len() < threads.len() {
        let halves = threads::share(threads, pieces.into_iter(), |(), piece| halve(piece), |_| {});
        pieces = halves.into_iter().flatten().collect::<Vec<_>>();
    }
    let sort = |(): &mut (), piece: &mut [Entry]| piece.sort_unstable_by_key(entry::number);
    threads::share(threads, pieces.into_iter(), sort, |_| {});
}

/// The lesser half, and the greater.
fn halve(entries: &mut [Entry]) -> [&mut [Entry]; 2] {
    let middle = entries.len() / 2;
    entries.select_nth_unstable_by_key(middle, entry::number);
    entries.split_at_mut(middle).into()
}
