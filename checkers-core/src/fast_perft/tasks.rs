//! Cuts a count into subtrees, and shares them between threads.

use alloc::{vec, vec::Vec};
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use super::PerftError;
use super::counting::Counting;
use crate::Position;

/// Subtrees differ greatly in size. This many keep every thread busy and the estimate steady.
const LEAST_TASKS: usize = 1024;
const TASKS_PER_THREAD: usize = 128;
/// A smaller subtree would leave the vector lanes half empty.
const LEAST_TASK_DEPTH: u8 = 6;

/// Subtrees of equal depth.
pub(super) struct Tasks {
    /// Each subtree's position, and the root that it lies under.
    subtrees: Vec<(Position, usize)>,
    roots: usize,
    depth: u8,
    next: AtomicUsize,
    done: AtomicUsize,
}

impl Tasks {
    pub(super) fn new(
        roots: &[Position],
        mut depth: u8,
        counting: Counting,
        threads: usize,
    ) -> Self {
        let mut subtrees: Vec<_> = roots.iter().copied().zip(0..).collect();
        let wanted = LEAST_TASKS.max(TASKS_PER_THREAD * threads);
        while subtrees.len() < wanted && depth > LEAST_TASK_DEPTH {
            for (position, root) in core::mem::take(&mut subtrees) {
                counting.each_child(position, |child| subtrees.push((child, root)));
            }
            depth -= 1;
        }
        Self { subtrees, roots: roots.len(), depth, next: 0.into(), done: 0.into() }
    }

    pub(super) fn len(&self) -> usize {
        self.subtrees.len()
    }

    pub(super) fn depth(&self) -> u8 {
        self.depth
    }

    /// Each root's count. Every thread makes its own counter with `new_counter`. The calling thread
    /// is one of them, and between its tasks tells `progress` how many are done.
    pub(super) fn run<C: FnMut(Position) -> Result<u128, PerftError>>(
        &self,
        threads: usize,
        new_counter: impl Fn() -> C + Sync,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Vec<u128>, PerftError> {
        let help = || self.work(new_counter(), &mut |_| {});
        thread::scope(|scope| {
            // If the system refuses a thread, the others take its share.
            let helpers: Vec<_> = (1..threads.min(self.len()))
                .map_while(|_| thread::Builder::new().spawn_scoped(scope, help).ok())
                .collect();
            let mut counts = self.work(new_counter(), progress)?;
            for helper in helpers {
                let theirs =
                    helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?;
                for (count, more) in counts.iter_mut().zip(theirs) {
                    *count = add(*count, more)?;
                }
            }
            progress(self.len());
            Ok(counts)
        })
    }

    fn work(
        &self,
        mut count: impl FnMut(Position) -> Result<u128, PerftError>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Vec<u128>, PerftError> {
        let mut counts = vec![0; self.roots];
        while let Some(&(position, root)) = self.subtrees.get(self.next.fetch_add(1, Relaxed)) {
            let sum = count(position).and_then(|leaves| add(counts[root], leaves));
            counts[root] = sum.inspect_err(|_| self.next.store(self.len(), Relaxed))?;
            progress(self.done.fetch_add(1, Relaxed) + 1);
        }
        Ok(counts)
    }
}

pub(super) fn add(a: u128, b: u128) -> Result<u128, PerftError> {
    a.checked_add(b).ok_or(PerftError::Overflow)
}
