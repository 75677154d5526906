//! How far a long job has come.

use super::material::Ending;

/// How far building or verifying has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    ending: Ending,
    done: u64,
    total: u64,
}

impl Progress {
    /// The name of the file in hand.
    pub fn file_name(&self) -> String {
        self.ending.file_name()
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.done as f64 / self.total as f64
    }
}

/// Counts the indices dealt with, and tells the caller.
pub(super) struct Meter<F> {
    listener: F,
    done: u64,
    total: u64,
}

impl<F: FnMut(&Progress)> Meter<F> {
    pub fn new(endings: &[Ending], listener: F) -> Self {
        Self { listener, done: 0, total: endings.iter().map(|ending| ending.len()).sum() }
    }

    /// Reports that this share of the ending in hand is done.
    pub fn report(&mut self, ending: Ending, share: f64) {
        let done = self.done + (ending.len() as f64 * share) as u64;
        (self.listener)(&Progress { ending, done, total: self.total });
    }

    pub fn finish(&mut self, ending: Ending) {
        self.report(ending, 1.0);
        self.done += ending.len();
    }
}
