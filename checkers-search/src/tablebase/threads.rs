//! Pools of threads that end with their job, so that the library leaves nothing running.

use std::{hint::black_box, iter, num::NonZero, thread};

use super::{Build, Error, memory::reserve};

/// The addresses that a thread takes: its stack, and the heap that glibc sets aside for it.
const THREAD_BYTES: u64 = 68 << 20;

pub(super) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get).min(Build::MAX_THREADS)
}

/// Runs a job that needs this many bytes. Its parallel iterators share this many threads, or as
/// many as the system has room for.
pub(super) fn run_on<T: Send>(
    threads: usize,
    bytes: u64,
    job: impl FnOnce() -> Result<T, Error> + Send,
) -> Result<T, Error> {
    // Systems promise more in small pieces than they have, and then kill the process. Asked for all
    // of it at once, they refuse.
    let memory = black_box(reserve::<u8>(bytes)?);
    if cfg!(target_family = "wasm") {
        // With no threads to be had, Rayon works on the caller's.
        drop(memory);
        return job();
    }
    let room: Vec<_> = (0..threads).map_while(|_| reserve::<u8>(THREAD_BYTES).ok()).collect();
    let threads = black_box(room).len();
    drop(memory);
    if threads == 0 {
        return Err(Error::Memory(bytes + THREAD_BYTES));
    }
    let pool = iter::successors(Some(threads), |&count| (count > 1).then_some(count / 2))
        .find_map(|count| rayon::ThreadPoolBuilder::new().num_threads(count).build().ok());
    pool.ok_or(Error::Threads(threads))?.install(job)
}
