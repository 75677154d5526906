//! The search's helper threads: as many as the system grants, and none that outlives the search.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    thread::{self, Scope, ScopedJoinHandle},
};

use memmap2::MmapMut;

/// A thread's stack, and what it allocates as it searches.
const MIB_PER_THREAD: usize = 4;
/// What must be left free besides.
const MIB_TO_SPARE: usize = 8;

/// Address space that is held back for a while. A refused table or thread can be done without, but
/// a small allocation that finds nothing left aborts the program.
pub(crate) struct Reserve {
    _held: MmapMut,
}

impl Reserve {
    pub(crate) fn new(mib: usize) -> Option<Self> {
        MmapMut::map_anon(mib << 20).ok().map(|_held| Self { _held })
    }
}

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
    pub(crate) fn start(&mut self, jobs: impl Iterator<Item = impl FnOnce() + Send + 'scope>) {
        // All the room is found first: to ask for it beside running threads could leave them none.
        let Some(spare) = Reserve::new(MIB_TO_SPARE) else { return };
        let jobs: Vec<_> =
            jobs.map_while(|job| Some((job, Reserve::new(MIB_PER_THREAD)?))).collect();
        drop(spare);
        self.threads.extend(jobs.into_iter().map_while(|(job, room)| {
            drop(room);
            thread::Builder::new().spawn_scoped(self.scope, job).ok()
        }));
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
