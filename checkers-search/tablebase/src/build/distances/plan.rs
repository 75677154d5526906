//! What a build of distances has to do, given the files that are there, and what that will cost.

use std::collections::HashMap;

use super::solve::BATCH_CELLS;
use crate::{
    build::estimate::Estimate,
    material::Ending,
    memory::{self, Schedule},
};

/// One core's time for each index, as measured on six pieces.
const SOLVE_NANOS: u64 = 40;
const RELOAD_NANOS: u64 = 30;

/// Disk for each index. With six pieces there are many more draws, which cost little.
const FILE_BITS_TO_FIVE: f64 = 1.25;
const FILE_BITS_OF_SIX: f64 = 0.9;
const FILE_OVERHEAD_BYTES: u64 = 1024;

/// The program itself, the lists of placements and the threads' stacks.
const BASE_BYTES: u64 = 48 << 20;

/// What to do about one ending, from the least work to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Task {
    /// Read it back with only its losses exact. An ending that is reloaded needs no more of those
    /// that it crowns into, so the chain of reloads stops here.
    ReloadLosses,
    /// Read it back, because an ending to be solved leads to it.
    Reload,
    Solve,
}

pub(in crate::build) struct Plan {
    pub(super) endings: Vec<Ending>,
    pub(super) tasks: Vec<Task>,
    pub(super) schedule: Schedule,
}

impl Plan {
    pub fn new(pieces: usize, is_built: impl Fn(Ending) -> bool) -> Self {
        let all: Vec<_> = Ending::up_to(pieces).collect();
        let unbuilt = all.iter().filter(|&&ending| !is_built(ending));
        let mut needed: HashMap<_, _> = unbuilt.map(|&ending| (ending, Task::Solve)).collect();
        for ending in all.iter().rev() {
            let Some(&task) = needed.get(ending) else { continue };
            for sequel in ending.sequels() {
                let by_crowning = sequel.pieces() == ending.pieces();
                let need = match task {
                    Task::ReloadLosses if by_crowning => continue,
                    Task::Reload if by_crowning => Task::ReloadLosses,
                    _ => Task::Reload,
                };
                let planned = needed.entry(sequel).or_insert(need);
                *planned = need.max(*planned);
            }
        }
        let (endings, tasks): (Vec<_>, _) =
            all.into_iter().filter_map(|ending| Some((ending, *needed.get(&ending)?))).unzip();
        Self { schedule: Schedule::new(&endings), endings, tasks }
    }

    /// One core's nanoseconds for each step.
    pub fn costs(&self) -> impl Iterator<Item = u64> {
        self.endings.iter().zip(&self.tasks).map(|(ending, &task)| {
            ending.len() * if task == Task::Solve { SOLVE_NANOS } else { RELOAD_NANOS }
        })
    }

    /// Adds its files, disk and memory to an estimate.
    pub fn add_to(&self, estimate: &mut Estimate) {
        let mut workspace = 0;
        for (ending, &task) in self.endings.iter().zip(&self.tasks) {
            let bits = if ending.pieces() <= 5 { FILE_BITS_TO_FIVE } else { FILE_BITS_OF_SIX };
            let file = (ending.len() as f64 * bits / 8.0) as u64 + FILE_OVERHEAD_BYTES;
            if task == Task::Solve {
                estimate.files += 1;
                estimate.disk += file;
            }
            // A batch of values, and at most as many seeds.
            let batch = ending.len().min(BATCH_CELLS as u64).max(2 * ending.first().block_len());
            workspace = workspace.max(file + memory::bytes(2 * batch));
        }
        estimate.memory = estimate.memory.max(self.schedule.peak + workspace + BASE_BYTES);
    }
}
