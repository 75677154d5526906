use std::sync::{
    Arc, Condvar, Mutex, PoisonError,
    atomic::{AtomicBool, Ordering::Relaxed},
};

/// A signal to a search from another thread. Clones are the same signal, and it cannot be taken
/// back, so make a new one for each search.
///
/// ```
/// use checkers_core::Game;
/// use checkers_search::{Engine, Limits, Options, Stop};
///
/// let stop = Stop::new();
/// let signal = stop.clone();
/// let thinker = std::thread::spawn(move || {
///     Engine::new(Options::default()).search(&Game::new(), Limits::infinite(), &signal, |_| {})
/// });
/// stop.stop();
/// assert!(thinker.join().unwrap().best().is_some());
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<Flags>);

#[derive(Debug, Default)]
struct Flags {
    stopped: AtomicBool,
    ponder_hit: AtomicBool,
    lock: Mutex<()>,
    raised: Condvar,
}

impl Stop {
    /// A signal that has not been given.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends the search as soon as it has a move.
    pub fn stop(&self) {
        self.raise(&self.0.stopped);
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// Starts the clock of a [pondering](crate::Limits::pondering) search: the opponent has played
    /// the expected move.
    pub fn ponder_hit(&self) {
        self.raise(&self.0.ponder_hit);
    }

    /// Whether [`ponder_hit`](Self::ponder_hit) has been called.
    pub fn is_ponder_hit(&self) -> bool {
        self.0.ponder_hit.load(Relaxed)
    }

    /// Whether another clone exists.
    pub(crate) fn is_shared(&self) -> bool {
        Arc::strong_count(&self.0) > 1
    }

    /// Sleeps until either signal has been given.
    pub(crate) fn wait(&self) {
        let guard = self.0.lock.lock().unwrap_or_else(PoisonError::into_inner);
        drop(self.0.raised.wait_while(guard, |()| !self.is_stopped() && !self.is_ponder_hit()));
    }

    fn raise(&self, flag: &AtomicBool) {
        let _guard = self.0.lock.lock();
        flag.store(true, Relaxed);
        self.0.raised.notify_all();
    }
}
