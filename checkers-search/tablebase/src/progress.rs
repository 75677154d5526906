//! How far a long job has come.

use std::ops::ControlFlow;

use crate::{Error, FileName};

/// How far building or verifying has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    name: FileName,
    done: u64,
    total: u64,
}

impl Progress {
    /// The name of the file in hand.
    pub fn file_name(&self) -> String {
        self.name.to_string()
    }

    /// The share of the work that is done, from 0 to 1.
    pub fn fraction(&self) -> f64 {
        self.done as f64 / self.total as f64
    }
}

/// A listener that never stops the job.
pub(crate) fn to_the_end(
    mut listener: impl FnMut(&Progress),
) -> impl FnMut(&Progress) -> ControlFlow<()> {
    move |progress| {
        listener(progress);
        ControlFlow::Continue(())
    }
}

/// Adds up the cost of the steps that are done, and tells the caller.
pub(crate) struct Meter<'a> {
    listener: &'a mut Listener<'a>,
    /// The cost of each step that is left, the next last.
    costs: Vec<u64>,
    done: u64,
    total: u64,
}

pub(crate) type Listener<'a> = dyn FnMut(&Progress) -> ControlFlow<()> + Send + 'a;

impl<'a> Meter<'a> {
    pub fn new(costs: impl Iterator<Item = u64>, listener: &'a mut Listener<'a>) -> Self {
        let mut costs: Vec<_> = costs.collect();
        costs.reverse();
        Self { listener, done: 0, total: costs.iter().sum(), costs }
    }

    /// Reports that this share of the step in hand is done.
    pub fn report(&mut self, name: FileName, share: f64) -> Result<(), Error> {
        let done = self.done + self.costs.last().map_or(0, |&cost| (cost as f64 * share) as u64);
        (self.listener)(&Progress { name, done, total: self.total })
            .continue_value()
            .ok_or(Error::Stopped)
    }

    pub fn finish(&mut self, name: FileName) -> Result<(), Error> {
        self.report(name, 1.0)?;
        self.done += self.costs.pop().unwrap_or(0);
        Ok(())
    }
}
