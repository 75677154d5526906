//! Building the tables that a folder lacks.

mod distances;
mod estimate;
mod lock;
mod results;

use std::{
    collections::{HashMap, HashSet},
    fmt, fs, io,
    ops::ControlFlow,
    path::{Path, PathBuf},
    time::Duration,
};

use checkers_core::QUIET_PLY_LIMIT;

pub use self::estimate::Estimate;
use self::{lock::Lock, results::plan::Stock};
use crate::{
    Error, Progress, Tablebase, Warning,
    folder::Folder,
    format::{TableFile, distances::DistancesFile, save::protect},
    material::{Ending, MAX_SIDE},
    name::is_table,
    progress::{Meter, to_the_end},
    ranks,
    threads::{self, cores, run_on},
};

/// A build of every table of up to some number of pieces.
///
/// It keeps the sound files that it finds and replaces the damaged ones, so a build that was
/// interrupted goes on where it stopped. The files do not depend on the number of threads.
///
/// ```
/// use checkers_tablebase::Build;
///
/// # let folder = tempfile::tempdir()?;
/// let build = Build::new(&folder, 2)?.threads(1);
/// assert_eq!(build.estimate().files(), 6);
/// assert_eq!(build.run(|_progress| {})?.max_pieces(), 2);
/// assert_eq!(Build::new(&folder, 2)?.estimate().files(), 0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Build {
    folder: PathBuf,
    pieces: usize,
    /// Up to how many pieces the tables are to have distances.
    distance_pieces: usize,
    is_wdl: bool,
    per_side: usize,
    /// The quiet plies that draw a game.
    pub(crate) limit: u8,
    /// The sound files that the folder held.
    distances: HashMap<Ending, DistancesFile>,
    results: HashSet<Ending>,
    /// Those under the rule, and whether each is whole.
    ruled: HashMap<Ending, bool>,
    warnings: Vec<Warning>,
    threads: usize,
}

impl Build {
    /// The fewest pieces that a table can have.
    pub const MIN_PIECES: usize = 2;
    /// The most pieces that a table can have.
    pub const MAX_PIECES: usize = ranks::MAX_PIECES;
    /// Up to how many pieces the tables have distances. Larger ones have results alone.
    pub const DISTANCE_PIECES: usize = 6;
    /// The most pieces that a side can have in the tables of results alone.
    pub const MAX_PER_SIDE: usize = MAX_SIDE;
    /// The most threads that a build will use.
    pub const MAX_THREADS: usize = threads::MAX_THREADS;

    /// Plans a build, reading through the files that are there. It writes nothing.
    ///
    /// # Errors
    ///
    /// If `pieces` is out of range, or the folder exists and cannot be listed.
    pub fn new(folder: impl AsRef<Path>, pieces: usize) -> Result<Self, Error> {
        if !(Self::MIN_PIECES..=Self::MAX_PIECES).contains(&pieces) {
            return Err(Error::Pieces(pieces));
        }
        let mut build = Self {
            folder: folder.as_ref().into(),
            pieces,
            distance_pieces: pieces.min(Self::DISTANCE_PIECES),
            is_wdl: false,
            per_side: MAX_SIDE,
            limit: QUIET_PLY_LIMIT as u8,
            distances: HashMap::new(),
            results: HashSet::new(),
            ruled: HashMap::new(),
            warnings: Vec::new(),
            threads: cores(),
        };
        let found = match Folder::open(&build.folder) {
            Err(Error::Read { cause, .. }) if cause.kind() == io::ErrorKind::NotFound => {
                return Ok(build);
            }
            found => found?,
        };
        found.check(pieces);
        build.warnings = found.warnings();
        for file in found.into_files() {
            let ending = file.ending();
            match file {
                TableFile::Distances(file) => build.distances.extend([(ending, file)]),
                TableFile::Results(file) => match file.rule {
                    Some(rule) => build.ruled.extend([(ending, rule.is_whole)]),
                    None => build.results.extend([ending]),
                },
            }
        }
        Ok(build)
    }

    /// Builds only win, draw and loss above [`DISTANCE_PIECES`](Self::DISTANCE_PIECES). It has to be
    /// asked for, because [`probe`](Tablebase::probe) has no distances to give there.
    ///
    /// ```
    /// use checkers_tablebase::Build;
    ///
    /// # let folder = tempfile::tempdir()?;
    /// assert!(Build::new(&folder, 8)?.wdl().estimate().disk() < 8 << 30);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn wdl(self) -> Self {
        Self { is_wdl: true, ..self }
    }

    /// Sets the most pieces that a side has in the tables of results alone: 4, or by default 5.
    #[must_use]
    pub fn per_side(self, pieces: usize) -> Self {
        Self { per_side: pieces.clamp(MAX_SIDE - 1, MAX_SIDE), ..self }
    }

    /// Results alone from fewer pieces on, for this project's tests, which cannot wait for seven.
    #[doc(hidden)]
    #[must_use]
    pub fn wdl_above(self, pieces: usize) -> Self {
        Self { distance_pieces: self.distance_pieces.min(pieces), ..self.wdl() }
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
    /// Finished files are kept. Seven and eight pieces are refused without [`wdl`](Self::wdl).
    pub fn run(self, progress: impl FnMut(&Progress) + Send) -> Result<Tablebase, Error> {
        self.run_until(to_the_end(progress))
    }

    /// Like [`run`](Self::run), but `progress` can stop it.
    ///
    /// # Errors
    ///
    /// As for `run`, and [`Error::Stopped`].
    pub fn run_until(
        self,
        mut progress: impl FnMut(&Progress) -> ControlFlow<()> + Send,
    ) -> Result<Tablebase, Error> {
        if self.pieces > self.distance_pieces && !self.is_wdl {
            return Err(Error::Distances(self.pieces));
        }
        let (estimate, (distances, results)) = (self.estimate(), self.plans());
        if estimate.files > 0 {
            estimate.check(&self.folder)?;
            run_on(self.threads, estimate.memory, || {
                let _lock = Lock::new(&self.folder)?;
                let mut meter = Meter::new(distances.costs().chain(results.costs()), &mut progress);
                distances::run(&self.folder, &distances, self.distances, &mut meter)?;
                results::Builder::new(&self.folder, self.limit).run(&results, &mut meter)
            })?;
        }
        // Those that were kept may be copies, which anyone can write over.
        let paths =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path());
        paths.filter(|path| is_table(path)).for_each(|path| protect(&path));
        Tablebase::open(&self.folder)
    }

    fn plans(&self) -> (distances::plan::Plan, results::plan::Plan) {
        let has_distances = |ending| self.distances.contains_key(&ending);
        let wanted = |ending: Ending| {
            let per_side =
                if ending.pieces() <= self.distance_pieces { MAX_SIDE } else { self.per_side };
            ending.pieces() <= self.pieces && ending.per_side() <= per_side
        };
        let stock = |ending: Ending| {
            let distances = has_distances(ending) || ending.pieces() <= self.distance_pieces;
            let rule = self.ruled.get(&ending).is_some_and(|&is_whole| is_whole || !distances);
            Stock { distances, results: self.results.contains(&ending), rule }
        };
        (
            distances::plan::Plan::new(self.distance_pieces, has_distances),
            results::plan::Plan::new(wanted, stock),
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
