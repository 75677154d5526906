use std::sync::{
    Arc,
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
}

impl Stop {
    /// A signal that has not been given.
    pub fn new() -> Self {
        Self::default()
    }

    /// Ends the search as soon as it has a move.
    pub fn stop(&self) {
        self.0.stopped.store(true, Relaxed);
    }

    /// Whether [`stop`](Self::stop) has been called.
    pub fn is_stopped(&self) -> bool {
        self.0.stopped.load(Relaxed)
    }

    /// Starts the clock of a [pondering](crate::Limits::pondering) search: the opponent has played
    /// the expected move.
    pub fn ponder_hit(&self) {
        self.0.ponder_hit.store(true, Relaxed);
    }

    /// Whether [`ponder_hit`](Self::ponder_hit) has been called.
    pub fn is_ponder_hit(&self) -> bool {
        self.0.ponder_hit.load(Relaxed)
    }
}
