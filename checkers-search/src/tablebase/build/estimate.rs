//! What a build will cost, and whether the system has that to give.

use std::{fs, path::Path, time::Duration};

use crate::tablebase::Error;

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
fn free_memory() -> Option<u64> {
    let info = fs::read_to_string("/proc/meminfo").ok()?;
    let kib = |name| info.split_once(name)?.1.split_whitespace().next()?.parse::<u64>().ok();
    let container = fs::read_to_string("/sys/fs/cgroup/memory.max").ok();
    let limit = container.and_then(|limit| limit.trim().parse().ok()).unwrap_or(u64::MAX);
    Some(((kib("MemAvailable:")? + kib("SwapFree:")?) << 10).min(limit))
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
