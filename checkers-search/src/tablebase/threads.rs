//! Pools of threads that end with their job, so that the library leaves nothing running.

use std::{num::NonZero, thread};

use super::{Build, Error};

pub(super) fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get).min(Build::MAX_THREADS)
}

/// Runs a job whose parallel iterators share this many threads.
pub(super) fn run_on<T: Send>(
    threads: usize,
    job: impl FnOnce() -> Result<T, Error> + Send,
) -> Result<T, Error> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|_| Error::Threads(threads))?.install(job)
}
