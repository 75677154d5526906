//! Shares tasks between threads.

use alloc::vec::Vec;
use core::{convert::Infallible, ops::ControlFlow};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Method;
use crate::threads::map_in_order;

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

/// Does every task, and tells `progress` the share that is done. The results are in the tasks' order.
pub(super) fn share<W: Send, T: Send, R: Send>(
    workers: &mut [W],
    tasks: impl ExactSizeIterator<Item = T>,
    work: impl Fn(&mut W, T) -> R + Sync,
    mut progress: impl FnMut(f64),
) -> Vec<R> {
    let (total, mut results) = (tasks.len(), Vec::new());
    let needed = total.clamp(1, workers.len());
    _ = map_in_order(&mut workers[..needed], total, tasks, work, |result| {
        results.push(result);
        progress(results.len() as f64 / total as f64);
        ControlFlow::<Infallible>::Continue(())
    });
    results
}

/// Poisoning is ignored: the panic behind it is raised again on the calling thread.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
