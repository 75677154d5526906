//! Building the tables that a folder lacks.

mod lock;
mod plan;
mod seed;
mod sets;
mod solve;
mod sweep;

use std::{
    collections::HashMap,
    fmt, io,
    path::{Path, PathBuf},
};

pub use self::plan::Estimate;
use self::{
    lock::Lock,
    plan::{Plan, Task},
    solve::{Losses, solve},
};
use super::{
    Error, Progress, Tablebase, Warning,
    error::Fault,
    folder::Folder,
    format::{self, TableFile},
    index,
    material::Ending,
    memory::Memory,
    progress::Meter,
    threads::{cores, run_on},
};

/// About how many cells are solved before any is stored.
const BATCH_CELLS: usize = 1 << 24;

/// A block with more cells than this is shared between threads.
const TASK_CELLS: usize = 1 << 18;

/// A build of every table of up to some number of pieces.
///
/// It keeps the sound files that it finds and replaces the damaged ones, so a build that was
/// interrupted goes on where it stopped. The files do not depend on the number of threads.
///
/// ```
/// use checkers_search::tablebase::Build;
///
/// # let folder = tempfile::tempdir()?;
/// let build = Build::new(&folder, 2)?.threads(1);
/// assert_eq!(build.estimate().files(), 3);
/// assert_eq!(build.run(|_progress| {})?.max_pieces(), 2);
/// assert_eq!(Build::new(&folder, 2)?.estimate().files(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Build {
    folder: PathBuf,
    /// The sound files that the folder held.
    files: HashMap<Ending, TableFile>,
    warnings: Vec<Warning>,
    plan: Plan,
    threads: usize,
}

impl Build {
    /// The fewest pieces that a table can have.
    pub const MIN_PIECES: usize = 2;
    /// The most pieces that a table can have.
    pub const MAX_PIECES: usize = index::MAX_PIECES;
    /// The most threads that a build will use.
    pub const MAX_THREADS: usize = 256;

    /// Plans a build, reading through the files that are there. It writes nothing.
    ///
    /// # Errors
    ///
    /// If `pieces` is out of range, or the folder exists and cannot be listed.
    pub fn new(folder: impl AsRef<Path>, pieces: usize) -> Result<Self, Error> {
        if !(Self::MIN_PIECES..=Self::MAX_PIECES).contains(&pieces) {
            return Err(Error::Pieces(pieces));
        }
        let (mut files, mut warnings) = (HashMap::new(), Vec::new());
        match Folder::open(folder.as_ref()) {
            Ok(found) => {
                found.check(pieces);
                warnings = found.warnings();
                files.extend(found.into_files().map(|file| (file.ending(), file)));
            }
            Err(Error::Read { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        let plan = Plan::new(pieces, |ending| files.contains_key(&ending));
        Ok(Self { folder: folder.as_ref().into(), files, warnings, plan, threads: cores() })
    }

    /// Sets the number of threads, from 1 to [`MAX_THREADS`](Self::MAX_THREADS). The default is
    /// one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// The time, memory and disk that the rest of the build needs.
    pub fn estimate(&self) -> Estimate {
        self.plan.estimate(self.threads.min(cores()))
    }

    /// The damaged and foreign files in the folder. Any that has the name of a table to be built
    /// will be replaced.
    pub fn warnings(&self) -> Vec<Warning> {
        self.warnings.clone()
    }

    /// Builds what is missing, and opens the folder.
    ///
    /// # Errors
    ///
    /// If memory or disk runs short, or another build is at work there. Finished files are kept.
    pub fn run(self, progress: impl FnMut(&Progress) + Send) -> Result<Tablebase, Error> {
        if !self.plan.tasks.is_empty() {
            run_on(self.threads, self.estimate().memory(), || {
                let _lock = Lock::new(&self.folder)?;
                self.follow_plan(Memory::new(), progress)
            })?;
        }
        Tablebase::open(&self.folder)
    }

    fn follow_plan(
        &self,
        mut memory: Memory,
        listener: impl FnMut(&Progress),
    ) -> Result<(), Error> {
        let Plan { endings, tasks, schedule } = &self.plan;
        let mut meter = Meter::new(endings, listener);
        for ((&ending, &task), released) in endings.iter().zip(tasks).zip(&schedule.releases) {
            memory.allocate(ending)?;
            let report = |share| meter.report(ending, share);
            if task == Task::Solve {
                solve(&mut memory, ending, Losses::Analysis, report);
                format::write(&self.folder, ending, &memory)?;
            } else {
                let file = &self.files[&ending];
                file.load(&mut memory).ok_or_else(|| Fault::Corrupt.at(file.path()))?;
                solve(&mut memory, ending, Losses::Loaded, report);
            }
            memory.release(released);
            meter.finish(ending);
        }
        Ok(())
    }
}

impl fmt::Debug for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Build")
            .field("folder", &self.folder)
            .field("threads", &self.threads)
            .field("estimate", &self.estimate())
            .finish()
    }
}
