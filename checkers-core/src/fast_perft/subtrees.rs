//! The count with no table: the tree is cut into subtrees, and every position in them is visited.

use alloc::{vec, vec::Vec};

use super::Method;
use super::counter::Counter;
use super::threads::{self, Workers};
use crate::Position;

/// Subtrees differ greatly in size. This many keep every thread busy and the estimate steady.
const LEAST_SUBTREES: usize = 1024;
const SUBTREES_PER_THREAD: usize = 128;
/// A smaller subtree would leave the vector lanes half empty.
const LEAST_DEPTH: u8 = 6;

/// Each root's count.
pub(super) fn count_each(
    roots: &[Position],
    mut depth: u8,
    method: Method,
    progress: impl FnMut(f64),
) -> Vec<u128> {
    let mut subtrees: Vec<(Position, usize)> = roots.iter().copied().zip(0..).collect();
    let wanted = LEAST_SUBTREES.max(SUBTREES_PER_THREAD * method.threads);
    while subtrees.len() < wanted && depth > LEAST_DEPTH {
        for (position, root) in core::mem::take(&mut subtrees) {
            method.counting.each_child(position, |child| subtrees.push((child, root)));
        }
        depth -= 1;
    }

    let mut workers = Workers::new(method, Counter::new);
    let counters = workers.enough_for(subtrees.len());
    let count = |counter: &mut Counter<false>, (top, root)| (counter.count_one(top, depth), root);
    let mut counts = vec![0; roots.len()];
    for (leaves, root) in threads::share(counters, subtrees.into_iter(), count, progress) {
        counts[root] += leaves;
    }
    counts
}
