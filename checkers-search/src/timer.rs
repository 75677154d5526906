//! Where the search gets the time from.

use std::time::Duration;

/// The time since any fixed moment.
pub(crate) type Timer = fn() -> Duration;

/// What a node is taken to cost with no clock to read: about right for a phone's browser.
#[cfg(all(target_family = "wasm", target_os = "unknown"))]
const NODE_NANOS: u64 = 1000;

/// The time since a search began.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Stopwatch {
    Given(Timer, Duration),
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    System(std::time::Instant),
    /// Bare WebAssembly has no clock, and asking for one traps.
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    Nodes,
}

impl Stopwatch {
    pub(crate) fn start(timer: Option<Timer>) -> Self {
        match timer {
            Some(timer) => Self::Given(timer, timer()),
            #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
            None => Self::System(std::time::Instant::now()),
            #[cfg(all(target_family = "wasm", target_os = "unknown"))]
            None => Self::Nodes,
        }
    }

    pub(crate) fn elapsed(&self, _nodes: u64) -> Duration {
        match self {
            Self::Given(timer, start) => timer().saturating_sub(*start),
            #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
            Self::System(start) => start.elapsed(),
            #[cfg(all(target_family = "wasm", target_os = "unknown"))]
            Self::Nodes => Duration::from_nanos(_nodes.saturating_mul(NODE_NANOS)),
        }
    }
}
