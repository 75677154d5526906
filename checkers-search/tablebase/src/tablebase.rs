//! The tables as a program holds them.

use std::{
    borrow::Cow,
    env, fmt,
    ops::ControlFlow,
    path::{Path, PathBuf},
    sync::Arc,
};

use checkers_core::{Game, Move, Position};

use crate::{
    Error, Lookup, Progress, Slice, Unknown, Verdict, Warning, Wdl,
    folder::Folder,
    phase::{Halt, Phases},
    progress::{Meter, to_the_end},
    sample::{self, Sample},
    threads, verify,
};

/// A folder of endgame tables, open for probing. Clones share the files.
///
/// A file that is missing or damaged never gives a wrong answer: positions that need it are
/// unknown, and [`warnings`](Self::warnings) names it if it is damaged.
#[derive(Clone)]
pub struct Tablebase(pub(crate) Arc<Folder>);

impl Tablebase {
    /// How many positions without distances [`verify`](Self::verify) checks.
    pub const USUAL_SAMPLE: u64 = sample::USUAL;

    /// Opens the tables in a folder, reading only their headers.
    ///
    /// The files are memory-mapped. While they are open they may be deleted or built again, but
    /// must not be changed in place. A build makes them read-only, to prevent that.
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
    /// use checkers_tablebase::{Build, Tablebase, Verdict};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// # Build::new(&folder, 2)?.run(|_| {})?;
    /// let tables = Tablebase::from_bytes([std::fs::read(folder.path().join("0m1k-0m1k.ctb"))?]);
    /// assert_eq!(tables.probe(&"B:WK29:BK26".parse()?), Ok(Verdict::Win(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn from_bytes(files: impl IntoIterator<Item = impl Into<Cow<'static, [u8]>>>) -> Self {
        Self(Arc::new(Folder::from_bytes(files.into_iter().map(Into::into))))
    }

    /// Opens the tables in the [default folder](Self::default_folder), if that exists.
    ///
    /// ```no_run
    /// let tables = checkers_tablebase::Tablebase::open_default()?;
    /// # Ok::<(), checkers_tablebase::Error>(())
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
    /// let tables = checkers_tablebase::Build::new(&folder, 2)?.run(|_| {})?;
    /// assert_eq!(tables.distance_pieces(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn distance_pieces(&self) -> usize {
        self.0.distance_pieces
    }

    /// The most pieces that a side has in the tables of results alone: 4 or 5.
    pub fn per_side(&self) -> usize {
        self.0.per_side
    }

    /// How the position ends with perfect play, ignoring the draw rules.
    ///
    /// # Errors
    ///
    /// If the tables do not know, or have the result but not its distance.
    pub fn probe(&self, position: &Position) -> Result<Verdict, Unknown> {
        self.0.admit(position)?;
        self.0.verdict(position)
    }

    /// The result alone. It is several times as fast as [`probe`](Self::probe), and also knows the
    /// tables that have no distances.
    ///
    /// ```
    /// use checkers_tablebase::{Build, Wdl};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// let tables = Build::new(&folder, 2)?.run(|_| {})?;
    /// assert_eq!(tables.probe_wdl(&"B:WK29:BK26".parse()?), Ok(Wdl::Win));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the tables do not know.
    #[inline]
    pub fn probe_wdl(&self, position: &Position) -> Result<Wdl, Unknown> {
        self.0.admit(position)?;
        self.0.wdl(position)
    }

    /// The result of a game's position under the forty-move rule, at the game's count. A win or a
    /// loss that is a draw here is *cursed*. Repetitions are ignored.
    ///
    /// ```
    /// use checkers_tablebase::{Build, Wdl};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// let tables = Build::new(&folder, 2)?.run(|_| {})?;
    /// assert_eq!(tables.probe_under_rule(&"B:WK29:BK26:H77".parse()?), Ok(Wdl::Win));
    /// assert_eq!(tables.probe_under_rule(&"B:WK29:BK26:H78".parse()?), Ok(Wdl::Draw));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the tables do not know.
    pub fn probe_under_rule(&self, game: &Game) -> Result<Wdl, Unknown> {
        self.0.admit(&game.position())?;
        Phases::new(&self.0, true)
            .result(&game.position(), game.quiet_plies())
            .map_err(Halt::unknown)
    }

    /// The value of a game's position and of every move, with what the forty-move rule makes of
    /// each at the game's count. A long phase can take tenths of a second. Repetitions are ignored.
    ///
    /// ```
    /// use checkers_tablebase::Build;
    ///
    /// # let folder = tempfile::tempdir()?;
    /// let tables = Build::new(&folder, 2)?.run(|_| {})?;
    /// let found = tables.look_up(&"B:WK29:BK26".parse()?)?;
    /// assert_eq!((found.value.plies, found.value.cursed), (Some(3), Some(false)));
    /// assert_eq!(found.moves[0].notation, "26-22");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the tables lack the result of the position or of a move.
    pub fn look_up(&self, game: &Game) -> Result<Lookup, Unknown> {
        self.0.admit(&game.position())?;
        self.0.look_up(&game.position(), game.quiet_plies())
    }

    /// A move that keeps the result: the quickest win, the slowest loss, or any draw. `None` if
    /// there is no move. It ignores the draw rules: [`look_up`](Self::look_up) does not.
    ///
    /// Without distances, it counts to the next capture or man's move, which can take some
    /// milliseconds. A winner who always plays it still wins.
    ///
    /// ```
    /// use checkers_tablebase::{Build, Verdict};
    ///
    /// # let folder = tempfile::tempdir()?;
    /// let tables = Build::new(&folder, 2)?.run(|_| {})?;
    /// let position = "B:WK29:BK26".parse()?;
    /// let best = tables.best_move(&position)?.ok_or("no move")?;
    /// assert_eq!(tables.probe(&position.play_unchecked(best)), Ok(Verdict::Loss(2)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the tables do not know.
    pub fn best_move(&self, position: &Position) -> Result<Option<Move>, Unknown> {
        self.0.admit(position)?;
        let by_phases =
            |_| Phases::new(&self.0, false).best_move(position, 0).map_err(Halt::unknown);
        self.0.best_move(position).or_else(by_phases)
    }

    /// The damaged and foreign files found so far, when opening or since, each once.
    ///
    /// The list only grows, so a caller that remembers its length can tell which are new.
    pub fn warnings(&self) -> Vec<Warning> {
        self.0.warnings()
    }

    /// The totals of each slice, from the fewest pieces to the most.
    pub fn slices(&self) -> impl Iterator<Item = Slice> {
        self.0.files(false).flat_map(|file| file.slices()).map(|&slice| {
            let rule = self.0.find(slice.material, true).and_then(|(file, number)| {
                let cursed = slice.wins().saturating_sub(file.slices()[number].wins());
                Some((cursed, file.results()?.rule?.longest[number]))
            });
            Slice { rule, ..slice }
        })
    }

    /// The files of up to [`max_pieces`](Self::max_pieces) that are absent or found damaged.
    pub fn missing(&self) -> impl Iterator<Item = PathBuf> {
        self.0.missing(false).chain(self.0.missing(true)).map(|name| name.in_folder(self.folder()))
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
        self.verify_until(None, to_the_end(progress))
    }

    /// Like [`verify`](Self::verify), but checks the results of at least this many positions, from
    /// every slice. It takes the same ones each time, and needs little memory.
    ///
    /// ```
    /// # let folder = tempfile::tempdir()?;
    /// let tables = checkers_tablebase::Build::new(&folder, 2)?.run(|_| {})?;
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
        self.verify_until(Some(positions), to_the_end(progress))
    }

    /// [`verify`](Self::verify), or with a `sample` [`verify_sample`](Self::verify_sample), which
    /// `progress` can stop.
    ///
    /// # Errors
    ///
    /// As for those, and [`Error::Stopped`].
    pub fn verify_until(
        &self,
        sample: Option<u64>,
        mut progress: impl FnMut(&Progress) -> ControlFlow<()> + Send,
    ) -> Result<Vec<Warning>, Error> {
        let Some(positions) = sample else { return verify::verify(&self.0, progress) };
        self.0.check(self.max_pieces());
        let sample = Sample::new(&self.0, self.0.files(false).collect(), positions, positions);
        let mut meter = Meter::new(sample.costs(), &mut progress);
        let check = || sample.check(&mut meter);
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
