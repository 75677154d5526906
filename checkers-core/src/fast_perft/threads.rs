//! Shares tasks between threads.

use alloc::vec::Vec;
use core::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{panic, thread};

use super::Method;

/// The threads' buffers. They are large, so each is made only once there is a task for it.
pub(super) struct Workers<W> {
    method: Method,
    make: fn(Method) -> W,
    made: Vec<W>,
}

impl<W> Workers<W> {
    pub(super) fn new(method: Method, make: fn(Method) -> W) -> Self {
        Self { method, make, made: Vec::new() }
    }

    pub(super) fn threads(&self) -> usize {
        self.method.threads
    }

    pub(super) fn enough_for(&mut self, tasks: usize) -> &mut [W] {
        let wanted = tasks.clamp(1, self.threads()).max(self.made.len());
        self.made.resize_with(wanted, || (self.make)(self.method));
        &mut self.made
    }
}

/// Does every task, with a thread for each worker. The results are in the tasks' order.
///
/// The first worker is the calling thread's, which between its tasks tells `progress` the share
/// that is done.
pub(super) fn share<W: Send, T: Send, R: Send>(
    workers: &mut [W],
    tasks: impl ExactSizeIterator<Item = T> + Send,
    work: impl Fn(&mut W, T) -> R + Sync,
    mut progress: impl FnMut(f64),
) -> Vec<R> {
    let (total, tasks, done) = (tasks.len(), Mutex::new(tasks.enumerate()), AtomicUsize::new(0));
    let keep_working = |worker: &mut W, progress: &mut dyn FnMut(f64)| {
        let mut results = Vec::new();
        while let Some((index, task)) = next(&tasks) {
            results.push((index, work(worker, task)));
            progress((done.fetch_add(1, Relaxed) + 1) as f64 / total as f64);
        }
        results
    };
    let (ours, others) = workers.split_first_mut().expect("there is at least one thread");
    thread::scope(|scope| {
        let start = |worker| {
            thread::Builder::new().spawn_scoped(scope, || keep_working(worker, &mut |_| {})).ok()
        };
        // If the system refuses a thread, the others take its share.
        let helpers: Vec<_> =
            others.iter_mut().take(total.saturating_sub(1)).map_while(start).collect();
        let mut results = keep_working(ours, &mut progress);
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results.sort_unstable_by_key(|&(index, _)| index);
        results.into_iter().map(|(_, result)| result).collect()
    })
}

/// A function, so that the lock is released before the task is done.
fn next<T>(tasks: &Mutex<impl Iterator<Item = T>>) -> Option<T> {
    lock(tasks).next()
}

/// Poisoning is ignored: the panic behind it is raised again when its thread is joined.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
