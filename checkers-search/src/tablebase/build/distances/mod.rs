//! The builder of distances, which holds whole endings in memory.

pub(super) mod plan;
mod seed;
mod sets;
mod solve;
mod sweep;

use std::{collections::HashMap, path::Path};

use self::{
    plan::{Plan, Task},
    solve::{Losses, solve},
};
use crate::tablebase::{
    Error, Progress,
    error::Fault,
    format::distances::{self, DistancesFile},
    material::Ending,
    memory::Memory,
    progress::Meter,
};

/// About how many cells are solved before any is stored.
const BATCH_CELLS: usize = 1 << 24;

/// A block with more cells than this is shared between threads.
const TASK_CELLS: usize = 1 << 18;

pub(super) fn run(
    folder: &Path,
    Plan { endings, tasks, schedule }: &Plan,
    files: HashMap<Ending, DistancesFile>,
    meter: &mut Meter<impl FnMut(&Progress)>,
) -> Result<(), Error> {
    let mut memory = Memory::new();
    for ((&ending, &task), released) in endings.iter().zip(tasks).zip(&schedule.releases) {
        memory.allocate(ending)?;
        let report = |share| meter.report(ending, share);
        if task == Task::Solve {
            solve(&mut memory, ending, Losses::Analysis, report);
            distances::write(folder, ending, &memory)?;
        } else {
            let file = &files[&ending];
            file.load(&mut memory).ok_or_else(|| Fault::Corrupt.at(file.path()))?;
            solve(&mut memory, ending, Losses::Loaded, report);
        }
        memory.release(released);
        meter.finish(ending);
    }
    Ok(())
}
