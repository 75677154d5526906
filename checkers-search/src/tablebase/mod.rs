//! Endgame tables: who wins with few pieces on the board, and in how many plies.
//!
//! ```
//! use checkers_search::tablebase::{Build, Verdict};
//!
//! # let folder = tempfile::tempdir()?;
//! let tables = Build::new(&folder, 3)?.run(|_progress| {})?;
//! assert_eq!(tables.probe(&"B:WK32:BK1,K30".parse()?), Some(Verdict::Win(27)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod cell;
mod conversion;
mod error;
mod folder;
mod format;
mod index;
mod layout;
mod material;
mod memory;
mod plane;
mod probe;
mod progress;
mod sample;
mod slice;
#[cfg(test)]
mod tests;
mod threads;
mod verdict;
mod verify;

use std::{
    borrow::Cow,
    env, fmt,
    path::{Path, PathBuf},
    sync::Arc,
};

use checkers_core::{Move, Position};

pub use self::{
    build::{Build, Estimate},
    error::{Error, Warning},
    progress::Progress,
    slice::Slice,
    verdict::{Verdict, Wdl},
};
pub(crate) use self::{conversion::Conversions, material::EXTENSION, probe::has_threat};
use self::{folder::Folder, material::Ending};

/// A folder of endgame tables, open for probing. Clones share the files.
///
/// A file that is missing or damaged never gives a wrong answer: positions that need it are
/// unknown, and [`warnings`](Self::warnings) names it if it is damaged.
#[derive(Clone)]
pub struct Tablebase(Arc<Folder>);

impl Tablebase {
    /// How many positions without distances [`verify`](Self::verify) checks.
    pub const USUAL_SAMPLE: u64 = 1_000_000;

    /// Opens the tables in a folder, reading only their headers.
    ///
    /// The files are memory-mapped. While they are open they may be deleted or built again, but
    /// must not be changed in place.
    ///
    /// # Errors
    ///
    /// If the folder cannot be listed. A bad file is only a [warning](Self::warnings).
    pub fn open(folder: impl AsRef<Path>) -> Result<Self, Error> {
        Ok(Self(Arc::new(Folder::open(folder.as_ref())?)))
    }

    /// Takes the tables as the bytes of their files, in any order, where there is no file system.
    ///
    /// Bytes that are no table give a [warning](Self::warnings) about `file 1`, `file 2` and so on.
    ///
    /// ```
    /// use checkers_search::tablebase::{Build, Tablebase, Verdict};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # Build::new(&folder, 2)?.run(|_| {})?;
    /// let tables = Tablebase::from_bytes([std::fs::read(folder.path().join("0m1k-0m1k.ctb"))?]);
    /// assert_eq!(tables.probe(&"B:WK29:BK26".parse()?), Some(Verdict::Win(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_bytes(files: impl IntoIterator<Item = impl Into<Cow<'static, [u8]>>>) -> Self {
        Self(Arc::new(Folder::from_bytes(files.into_iter().map(Into::into))))
    }

    /// Opens the tables in the [default folder](Self::default_folder), if that exists.
    ///
    /// ```no_run
    /// use checkers_search::{Options, Tablebase};
    ///
    /// let options = Options::default().tablebase(Tablebase::open_default()?);
    /// # Ok::<(), checkers_search::tablebase::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the folder exists and cannot be listed.
    pub fn open_default() -> Result<Option<Self>, Error> {
        Self::default_folder().filter(|folder| folder.exists()).map(Self::open).transpose()
    }

    /// Where tables are kept unless the user says otherwise, whether or not it exists: the folder
    /// that `CHECKERS_TABLEBASE` names, or else one in the user's data directory, if there is one.
    pub fn default_folder() -> Option<PathBuf> {
        let named = env::var_os("CHECKERS_TABLEBASE").filter(|name| !name.is_empty());
        named.map(PathBuf::from).or_else(|| {
            let user = directories::BaseDirs::new()?;
            Some(user.data_local_dir().join("checkers").join("tablebase"))
        })
    }

    /// The folder that was opened. It is empty for tables made [from bytes](Self::from_bytes).
    pub fn folder(&self) -> &Path {
        &self.0.path
    }

    /// The most pieces in any of the tables, or 0 if there are none.
    #[inline]
    pub fn max_pieces(&self) -> usize {
        self.0.max_pieces
    }

    /// The most pieces up to which the tables have distances, and not results alone.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// let tables = checkers_search::tablebase::Build::new(&folder, 2)?.run(|_| {})?;
    /// assert_eq!(tables.distance_pieces(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn distance_pieces(&self) -> usize {
        self.0.distance_pieces
    }

    /// How the position ends with perfect play, or `None` if the tables do not know.
    ///
    /// A win or a loss whose distance they lack is `None` too: [`probe_wdl`](Self::probe_wdl) has it.
    pub fn probe(&self, position: &Position) -> Option<Verdict> {
        self.0.covers(position).then(|| self.0.verdict(position))?
    }

    /// The result alone. It is several times as fast as [`probe`](Self::probe), and also knows the
    /// tables that have no distances.
    ///
    /// ```
    /// use checkers_search::tablebase::{Build, Wdl};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// let tables = Build::new(&folder, 2)?.run(|_| {})?;
    /// assert_eq!(tables.probe_wdl(&"B:WK29:BK26".parse()?), Some(Wdl::Win));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn probe_wdl(&self, position: &Position) -> Option<Wdl> {
        self.0.covers(position).then(|| self.0.wdl(position))?
    }

    /// A move that keeps the result: the quickest win, the slowest loss, or any draw. `None` if
    /// the tables do not know, or there is no move. Like the tables, it ignores the draw rules.
    ///
    /// Without distances, it counts to the next capture or man's move, which can take some
    /// milliseconds. A winner who always plays it still wins.
    ///
    /// ```
    /// use checkers_search::tablebase::{Build, Verdict};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// let tables = Build::new(&folder, 2)?.run(|_| {})?;
    /// let position = "B:WK29:BK26".parse()?;
    /// let best = tables.best_move(&position).ok_or("no move")?;
    /// assert_eq!(tables.probe(&position.play_unchecked(best)), Some(Verdict::Loss(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best_move(&self, position: &Position) -> Option<Move> {
        let by_results = || Conversions::new(self, &[], &mut || false).best_move(position);
        self.0.covers(position).then(|| self.0.best_move(position).or_else(by_results))?
    }

    /// The damaged and foreign files found so far, when opening or since, each once.
    ///
    /// The list only grows, so a caller that remembers its length can tell which are new.
    pub fn warnings(&self) -> Vec<Warning> {
        self.0.warnings()
    }

    /// The totals of each slice, from the fewest pieces to the most.
    pub fn slices(&self) -> impl Iterator<Item = Slice> {
        self.0.files().flat_map(|file| file.slices()).copied()
    }

    /// The files of up to [`max_pieces`](Self::max_pieces) that are absent or found damaged.
    pub fn missing(&self) -> impl Iterator<Item = PathBuf> {
        Ending::up_to(self.max_pieces())
            .filter(|ending| ending.pieces() <= self.0.distance_pieces || ending.fits_results())
            .filter(|&ending| self.0.file(ending).is_none())
            .map(|ending| self.folder().join(ending.file_name()))
    }

    /// Checks every checksum, and every value against its successors, on all cores. Above
    /// [`distance_pieces`](Self::distance_pieces) it checks only [a sample](Self::USUAL_SAMPLE).
    ///
    /// Gives a warning for each file that is bad, and for each that rests on a bad or missing one.
    ///
    /// # Errors
    ///
    /// If there is too little memory. It needs about as much as building did.
    pub fn verify(&self, progress: impl FnMut(&Progress) + Send) -> Result<Vec<Warning>, Error> {
        verify::verify(&self.0, progress)
    }

    /// Like [`verify`](Self::verify), but checks the results of at least this many positions, from
    /// every slice. It takes the same ones each time, and needs little memory.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// let tables = checkers_search::tablebase::Build::new(&folder, 2)?.run(|_| {})?;
    /// assert_eq!(tables.verify_sample(1000, |_progress| {})?, []);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no room for even one thread.
    pub fn verify_sample(
        &self,
        positions: u64,
        progress: impl FnMut(&Progress) + Send,
    ) -> Result<Vec<Warning>, Error> {
        self.0.check(self.max_pieces());
        let files: Vec<_> = self.0.files().collect();
        let mut meter = progress::Meter::new(sample::costs(&files, positions), progress);
        let check = || Ok(sample::check(&self.0, &files, positions, &mut meter));
        let unchecked = threads::run_on(threads::cores(), 0, check)?;
        Ok([self.warnings(), unchecked].concat())
    }
}

/// Tables are equal if one is a clone of the other. Opening a folder again gives other tables,
/// since its files may have changed.
impl PartialEq for Tablebase {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Tablebase {}

impl fmt::Debug for Tablebase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tablebase")
            .field("folder", &self.folder())
            .field("max_pieces", &self.max_pieces())
            .finish()
    }
}
