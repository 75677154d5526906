//! What `analyze` and `solve` share: their limits, and Ctrl-C.

use std::{process, time::Duration};

use checkers_search::{Limits, Stop};

/// What shells report for a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// The limits that are given, or else this time.
pub fn limits(given: impl IntoIterator<Item = Option<Limits>>, otherwise: Duration) -> Limits {
    given.into_iter().flatten().reduce(Limits::and).unwrap_or(Limits::move_time(otherwise))
}

/// A signal that the first Ctrl-C gives, so that what is known can be shown. A second ends the program.
pub fn stop_on_ctrl_c() -> Stop {
    let stop = Stop::new();
    let signal = stop.clone();
    // With no thread to be had for this, Ctrl-C just ends the program.
    _ = ctrlc::set_handler(move || {
        if signal.is_stopped() {
            process::exit(INTERRUPTED);
        }
        signal.stop();
    });
    stop
}
