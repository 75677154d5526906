//! What a build will cost, and whether the system has that to give.

use std::{path::Path, time::Duration};

use crate::Error;

/// What a [`Build`](super::Build) still needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub(super) files: usize,
    pub(super) time: Duration,
    pub(super) memory: u64,
    pub(super) disk: u64,
}

impl Estimate {
    /// How many files it will write.
    pub fn files(&self) -> usize {
        self.files
    }

    /// Roughly how long it will take.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// About how many bytes of memory it will hold at most.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// About how many bytes it will add to the folder.
    pub fn disk(&self) -> u64 {
        self.disk
    }

    /// Refuses a build that would run short half-way. What the system does not say is not refused.
    pub(super) fn check(&self, folder: &Path) -> Result<(), Error> {
        if free_memory().is_some_and(|free| free < self.memory) {
            return Err(Error::Memory(self.memory));
        }
        match free_disk(folder) {
            Some(free) if free < self.disk => {
                Err(Error::Disk { folder: folder.into(), needed: self.disk, free })
            }
            _ => Ok(()),
        }
    }
}

/// Linux grants memory that it does not have, and kills the process that uses it.
#[cfg(any(unix, windows))]
fn free_memory() -> Option<u64> {
    use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System};

    let (mut system, pid) = (System::new().ok()?, sysinfo::get_current_pid().ok()?);
    system.refresh_memory();
    let (own, nothing) = (ProcessesToUpdate::Some(&[pid]), ProcessRefreshKind::nothing());
    system.refresh_processes_specifics(own, false, nothing);
    // A control group's own figure for free memory leaves out the files that it has cached.
    let group = system.process(pid)?.cgroup_limits();
    let in_group = group.map_or(u64::MAX, |group| group.total_memory.saturating_sub(group.rss));
    Some(in_group.min(system.available_memory() + system.free_swap()))
}

#[cfg(not(any(unix, windows)))]
fn free_memory() -> Option<u64> {
    None
}

#[cfg(any(unix, windows))]
fn free_disk(folder: &Path) -> Option<u64> {
    std::path::absolute(folder).ok()?.ancestors().find_map(|path| fs4::available_space(path).ok())
}

#[cfg(not(any(unix, windows)))]
fn free_disk(_: &Path) -> Option<u64> {
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_memory_than_there_is_is_refused() {
        let check = |memory| {
            Estimate { files: 1, time: Duration::ZERO, memory, disk: 0 }.check(Path::new("."))
        };
        assert!(check(1).is_ok() && matches!(check(1 << 62), Err(Error::Memory(_))));
    }

    #[test]
    fn more_disk_than_there_is_is_refused() {
        let parent = tempfile::tempdir().unwrap();
        let check = |disk| {
            Estimate { files: 1, time: Duration::ZERO, memory: 0, disk }
                .check(&parent.path().join("a/b"))
        };
        assert!(check(1).is_ok());
        assert!(matches!(check(1 << 62), Err(Error::Disk { .. })));
    }
}
