//! Pools of threads that end with their job, so that the library leaves nothing running.

use std::{hint::black_box, iter};

use checkers_core::unstable;

use crate::{Error, memory::reserve};

pub(crate) const MAX_THREADS: usize = 256;

pub(crate) fn cores() -> usize {
    unstable::cores().min(MAX_THREADS)
}

/// Runs a job that needs this many bytes. Its parallel iterators share this many threads, or as
/// many as the system has room for.
pub(crate) fn run_on<T: Send>(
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
    let threads = unstable::room_for(threads, 0);
    drop(memory);
    if threads == 0 {
        return Err(Error::Memory(bytes));
    }
    let pool = iter::successors(Some(threads), |&count| (count > 1).then_some(count / 2))
        .find_map(|count| rayon::ThreadPoolBuilder::new().num_threads(count).build().ok());
    pool.ok_or(Error::Threads(threads))?.install(job)
}
