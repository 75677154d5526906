//! Threads, for all of this project's crates: how many there is room for, and work shared among them.

use alloc::{collections::VecDeque, vec::Vec};
use core::{hint::black_box, num::NonZero, ops::ControlFlow};
use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Mutex, mpsc},
    thread,
};

/// A thread's stack, and the heap of its own that glibc reserves, at first twice over.
const THREAD_BYTES: usize = if cfg!(all(unix, target_env = "gnu")) { 132 << 20 } else { 4 << 20 };

/// Address space that is held back, and never touched.
#[derive(Debug)]
pub struct Reserve {
    _held: Vec<u8>,
}

impl Reserve {
    /// This many bytes, if the system has them.
    pub fn new(bytes: usize) -> Option<Self> {
        let mut room = Vec::new();
        room.try_reserve_exact(bytes).ok()?;
        Some(Self { _held: black_box(room) })
    }
}

/// How many threads can run at once.
#[cfg(feature = "unstable")]
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// How many of the `wanted` new threads there is room for, if each is to allocate this many bytes.
/// It may be none. A refused allocation aborts the program, so ask before starting any of them.
pub fn room_for(wanted: usize, bytes_each: usize) -> usize {
    // WebAssembly has no threads, and never gives memory back.
    let wanted = if cfg!(target_family = "wasm") { 0 } else { wanted };
    let mut held = Vec::with_capacity(wanted);
    held.extend((0..wanted).map_while(|_| Reserve::new(THREAD_BYTES.saturating_add(bytes_each))));
    held.len()
}

/// Does the tasks with a thread for each worker, and hands the results to `take` in their order.
///
/// The calling thread draws the tasks, at most `ahead` beyond the result that is due, and runs
/// `take`. With one worker, or if the system refuses every thread, it does the work too. Once `take`
/// breaks, only the tasks in hand are finished. There must be a worker.
pub fn map_in_order<W: Send, T: Send, R: Send, B>(
    workers: &mut [W],
    ahead: usize,
    mut tasks: impl Iterator<Item = T>,
    work: impl Fn(&mut W, T) -> R + Sync,
    mut take: impl FnMut(R) -> ControlFlow<B>,
) -> ControlFlow<B> {
    if workers.len() > 1
        && let Some(flow) = on_threads(workers, ahead, &mut tasks, &work, &mut take)
    {
        return flow;
    }
    tasks.try_for_each(|task| take(work(&mut workers[0], task)))
}

/// `None` if no thread could be started.
fn on_threads<W: Send, T: Send, R: Send, B>(
    workers: &mut [W],
    ahead: usize,
    tasks: impl Iterator<Item = T>,
    work: impl Fn(&mut W, T) -> R + Sync,
    mut take: impl FnMut(R) -> ControlFlow<B>,
) -> Option<ControlFlow<B>> {
    let (todo, queue) = mpsc::channel::<(usize, T)>();
    let (queue, work) = (&Mutex::new(queue), &work);
    thread::scope(|scope| {
        // Both are dropped on the way out, which ends the threads.
        let (todo, (done, results)) = (todo, mpsc::channel());
        let start = |worker| {
            let (worker, done): (&mut W, _) = (worker, done.clone());
            let keep_working = move || -> Option<()> {
                loop {
                    let (index, task) = queue.lock().ok()?.recv().ok()?;
                    let result = panic::catch_unwind(AssertUnwindSafe(|| work(worker, task)));
                    done.send((index, result)).ok()?;
                }
            };
            thread::Builder::new().spawn_scoped(scope, keep_working).ok()
        };
        let started = NonZero::new(workers.iter_mut().map_while(start).count())?;
        // A place for the result of each task in hand, from the one that is due.
        let (mut tasks, mut places, mut due) = (tasks.enumerate().fuse(), VecDeque::new(), 0);
        loop {
            for task in tasks.by_ref().take(ahead.max(started.get()) - places.len()) {
                todo.send(task).expect("the queue outlives the threads");
                places.push_back(None);
            }
            while places.front().is_some_and(Option::is_none) {
                let (index, result) = results.recv().expect("a sender is held here");
                places[index - due] =
                    Some(result.unwrap_or_else(|cause| panic::resume_unwind(cause)));
            }
            let Some(result) = places.pop_front().flatten() else {
                return Some(ControlFlow::Continue(()));
            };
            let flow = take(result);
            if flow.is_break() {
                return Some(flow);
            }
            due += 1;
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_until_no_more_are_wanted() {
        for workers in [1, 3] {
            let (mut done, mut squares) = (alloc::vec![0; workers], Vec::new());
            let square = |done: &mut u64, n: u64| {
                *done += 1;
                (0..n % 3).for_each(|_| thread::yield_now());
                n * n
            };
            let flow = map_in_order(&mut done, 8, 0.., square, |square| {
                squares.push(square);
                if squares.len() < 100 { ControlFlow::Continue(()) } else { ControlFlow::Break(7) }
            });
            assert_eq!(flow, ControlFlow::Break(7));
            assert!(squares.into_iter().eq((0..100).map(|n| n * n)));
            assert!((100..108).contains(&done.iter().sum::<u64>()));
        }
    }

    #[test]
    #[should_panic = "task 5"]
    fn a_workers_panic_reaches_the_caller() {
        let work = |_: &mut (), n| assert!(n != 5, "task {n}");
        _ = map_in_order(&mut [(); 2], 4, 0..9, work, ControlFlow::<()>::Continue);
    }
}
