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

/// Adds up the cost of the steps that are done, and tells the caller.
pub(super) struct Meter<F> {
    listener: F,
    /// The cost of each step that is left, the next last.
    costs: Vec<u64>,
    done: u64,
    total: u64,
}

impl<F: FnMut(&Progress)> Meter<F> {
    pub fn new(costs: impl Iterator<Item = u64>, listener: F) -> Self {
        let mut costs: Vec<_> = costs.collect();
        costs.reverse();
        Self { listener, done: 0, total: costs.iter().sum(), costs }
    }

    /// Reports that this share of the step in hand is done.
    pub fn report(&mut self, ending: Ending, share: f64) {
        let done = self.done + self.costs.last().map_or(0, |&cost| (cost as f64 * share) as u64);
        (self.listener)(&Progress { ending, done, total: self.total });
    }

    pub fn finish(&mut self, ending: Ending) {
        self.report(ending, 1.0);
        self.done += self.costs.pop().unwrap_or(0);
    }
}
