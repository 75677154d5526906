//! Building the tables that a folder lacks.

mod distances;
mod estimate;
mod lock;
mod results;

use std::{
    collections::{HashMap, HashSet},
    fmt, io,
    path::{Path, PathBuf},
    time::Duration,
};

pub use self::estimate::Estimate;
use self::lock::Lock;
use super::{
    Error, Progress, Tablebase, Warning,
    folder::Folder,
    format::{TableFile, distances::DistancesFile},
    index,
    material::Ending,
    progress::Meter,
    threads::{cores, run_on},
};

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
    pieces: usize,
    /// Up to how many pieces the tables are to have distances.
    distance_pieces: usize,
    /// The sound files that the folder held.
    distances: HashMap<Ending, DistancesFile>,
    results: HashSet<Ending>,
    warnings: Vec<Warning>,
    threads: usize,
}

impl Build {
    /// The fewest pieces that a table can have.
    pub const MIN_PIECES: usize = 2;
    /// The most pieces that a table can have.
    pub const MAX_PIECES: usize = index::MAX_PIECES;
    /// Up to how many pieces the tables keep their distances under [`wdl`](Self::wdl).
    pub const DISTANCE_PIECES: usize = 6;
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
        let (mut distances, mut results, mut warnings) =
            (HashMap::new(), HashSet::new(), Vec::new());
        match Folder::open(folder.as_ref()) {
            Ok(found) => {
                found.check(pieces);
                warnings = found.warnings();
                for file in found.into_files() {
                    match file {
                        TableFile::Distances(file) => distances.extend([(file.ending(), file)]),
                        TableFile::Results(file) => results.extend([file.ending]),
                    }
                }
            }
            Err(Error::Read { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        let (folder, threads) = (folder.as_ref().into(), cores());
        Ok(Self { folder, pieces, distance_pieces: pieces, distances, results, warnings, threads })
    }

    /// Above [`DISTANCE_PIECES`](Self::DISTANCE_PIECES), builds only win, draw and loss, for at
    /// most four pieces a side. That brings seven and eight pieces within a laptop's reach.
    ///
    /// ```
    /// use checkers_search::tablebase::Build;
    ///
    /// # let folder = tempfile::tempdir()?;
    /// assert!(Build::new(&folder, 8)?.wdl().estimate().disk() < 5 << 30);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn wdl(self) -> Self {
        self.wdl_above(Self::DISTANCE_PIECES)
    }

    /// Tests cannot wait for seven pieces.
    pub(super) fn wdl_above(self, pieces: usize) -> Self {
        Self { distance_pieces: self.pieces.min(pieces), ..self }
    }

    /// Sets the number of threads, from 1 to [`MAX_THREADS`](Self::MAX_THREADS). The default is
    /// one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// The time, memory and disk that the rest of the build needs.
    pub fn estimate(&self) -> Estimate {
        let (distances, results) = self.plans();
        let nanos: u64 = distances.costs().chain(results.costs()).sum();
        let time = Duration::from_nanos(nanos / self.threads.min(cores()) as u64);
        let mut estimate = Estimate { files: 0, time, memory: 0, disk: 0 };
        distances.add_to(&mut estimate);
        results.add_to(&mut estimate, self.threads);
        estimate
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
    /// If memory or disk is short, which is checked first, or another build is at work there.
    /// Finished files are kept.
    pub fn run(self, progress: impl FnMut(&Progress) + Send) -> Result<Tablebase, Error> {
        let (estimate, (distances, results)) = (self.estimate(), self.plans());
        if estimate.files > 0 {
            estimate.check(&self.folder)?;
            run_on(self.threads, estimate.memory, || {
                let _lock = Lock::new(&self.folder)?;
                let mut meter = Meter::new(distances.costs().chain(results.costs()), progress);
                distances::run(&self.folder, &distances, self.distances, &mut meter)?;
                results::Builder::new(&self.folder, &results).run(&mut meter)
            })?;
        }
        Tablebase::open(&self.folder)
    }

    fn plans(&self) -> (distances::plan::Plan, results::plan::Plan) {
        let has_distances = |ending| self.distances.contains_key(&ending);
        let has_results = |ending| self.results.contains(&ending);
        let wanted = Ending::up_to(self.pieces).filter(|&ending| {
            let is_lacking = !has_distances(ending) && !has_results(ending);
            is_lacking && ending.pieces() > self.distance_pieces && ending.fits_results()
        });
        (
            distances::plan::Plan::new(self.distance_pieces, has_distances),
            results::plan::Plan::new(wanted, has_results),
        )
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
