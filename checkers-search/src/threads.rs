//! The search's helper threads: as many as the system grants, and none that outlives the search.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread::{self, Scope, ScopedJoinHandle},
};

use checkers_core::unstable::{Reserve, room_for};

/// What a thread allocates as it searches.
const BYTES_PER_THREAD: usize = 1 << 20;
/// What must be left free besides.
const BYTES_TO_SPARE: usize = 8 << 20;

/// Ends its threads when the main search returns, or its callback panics.
pub(crate) struct Helpers<'scope, 'env> {
    scope: &'scope Scope<'scope, 'env>,
    threads: Vec<ScopedJoinHandle<'scope, ()>>,
    finished: &'scope AtomicBool,
}

impl<'scope, 'env> Helpers<'scope, 'env> {
    pub(crate) fn new(scope: &'scope Scope<'scope, 'env>, finished: &'scope AtomicBool) -> Self {
        Self { scope, threads: Vec::new(), finished }
    }

    /// Starts a thread for each job, until the system has no room for another.
    pub(crate) fn start(
        &mut self,
        jobs: impl ExactSizeIterator<Item = impl FnOnce() + Send + 'scope>,
    ) {
        let room =
            Reserve::new(BYTES_TO_SPARE).map_or(0, |_spare| room_for(jobs.len(), BYTES_PER_THREAD));
        let start = |job| thread::Builder::new().spawn_scoped(self.scope, job).ok();
        self.threads.extend(jobs.take(room).map_while(start));
    }
}

impl Drop for Helpers<'_, '_> {
    fn drop(&mut self) {
        self.finished.store(true, Relaxed);
        // A scope alone waits for less than the threads' exit, and a host may unload our code next.
        let panics: Vec<_> =
            self.threads.drain(..).filter_map(|thread| thread.join().err()).collect();
        if let Some(cause) = panics.into_iter().next().filter(|_| !thread::panicking()) {
            std::panic::resume_unwind(cause);
        }
    }
}
