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
use crate::{
    Error,
    error::Fault,
    format::distances::{self, DistancesFile},
    material::Ending,
    memory::Memory,
    name::Kind,
    progress::Meter,
};

pub(super) fn run(
    folder: &Path,
    Plan { endings, tasks, schedule }: &Plan,
    files: HashMap<Ending, DistancesFile>,
    meter: &mut Meter,
) -> Result<(), Error> {
    let mut memory = Memory::new();
    for ((&ending, &task), released) in endings.iter().zip(tasks).zip(&schedule.releases) {
        memory.allocate(ending)?;
        let name = Kind::Distances.of(ending);
        let report = |share| meter.report(name, share);
        if task == Task::Solve {
            solve(&mut memory, ending, Losses::Analysis, report)?;
            distances::write(folder, ending, &memory)?;
        } else {
            let file = &files[&ending];
            file.load(&mut memory).ok_or_else(|| Fault::Corrupt.at(file.path()))?;
            solve(&mut memory, ending, Losses::Loaded, report)?;
        }
        memory.release(released);
        meter.finish(name)?;
    }
    Ok(())
}
