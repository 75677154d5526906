use std::{
    ffi::OsString,
    fs, io,
    path::{Path, PathBuf},
    time::SystemTime,
};

use crate::{Options, Tablebase};

/// A folder of endgame tables, as a program that runs for long needs it: tables that are built or
/// mended meanwhile are noticed, and each warning is handed out once. The default has no folder.
///
/// Without the feature `tablebase` there are never any tables in it.
///
/// ```
/// use checkers_search::{Engine, Tables, tablebase::Build};
///
/// # let folder = tempfile::tempdir()?;
/// let (mut engine, mut tables) = (Engine::default(), Tables::in_folder(&folder)?);
/// assert!(tables.tablebase().is_none() && tables.folder() == Some(folder.path()));
/// Build::new(&folder, 2)?.run(|_| {})?;
///
/// // Before each search:
/// engine.set_options(tables.add_to(engine.options().clone()));
/// assert!(engine.options().get_tablebase().is_some());
/// // After it, since damage can come to light at any probe:
/// for warning in tables.new_warnings() {
///     eprintln!("{warning}");
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Tables {
    folder: Option<PathBuf>,
    /// The default folder need not exist.
    is_default: bool,
    /// What the folder held when it was opened.
    listing: Option<Listing>,
    open: Option<Tablebase>,
    /// Why it could not be opened.
    failure: Option<String>,
    told: Vec<String>,
}

/// Each table's name, length and time of change.
type Listing = Vec<(OsString, Option<(u64, Option<SystemTime>)>)>;

impl Tables {
    /// The [default folder](Tablebase::default_folder), whether or not it exists yet.
    pub fn in_default_folder() -> Self {
        Self { is_default: true, ..Self::default() }.opened(Tablebase::default_folder())
    }

    /// A folder that the user has named.
    ///
    /// # Errors
    ///
    /// If it cannot be listed.
    pub fn in_folder(folder: impl AsRef<Path>) -> io::Result<Self> {
        let mut tables = Self::default().opened(Some(folder.as_ref().into()));
        tables.failure.take().map_or(Ok(tables), |failure| Err(io::Error::other(failure)))
    }

    fn opened(mut self, folder: Option<PathBuf>) -> Self {
        self.folder = folder;
        self.refresh();
        self
    }

    /// Opens the folder again if its files have changed, and says whether the tables may have.
    pub fn refresh(&mut self) -> bool {
        let Some(folder) = &self.folder else { return false };
        let listing = list(folder);
        if listing.is_some() && listing == self.listing {
            return false;
        }
        let is_absent = self.is_default && !folder.exists();
        let opened = (!is_absent).then(|| Tablebase::open(folder)).transpose();
        let was_open = self.open.is_some();
        self.failure = opened.as_ref().err().map(ToString::to_string);
        (self.listing, self.open) = (listing, opened.ok().flatten());
        was_open || self.open.is_some()
    }

    /// The options, with the tables that the folder holds now. It [refreshes](Self::refresh) them.
    #[must_use]
    pub fn add_to(&mut self, options: Options) -> Options {
        self.refresh();
        options.tablebase(self.tablebase().cloned())
    }

    /// The folder, if it could be opened.
    pub fn folder(&self) -> Option<&Path> {
        self.open.as_ref().map(Tablebase::folder)
    }

    /// The tables, if there are any.
    pub fn tablebase(&self) -> Option<&Tablebase> {
        self.open.as_ref().filter(|tables| tables.max_pieces() > 0)
    }

    /// What is known to be wrong now: a folder that cannot be read, or damaged files.
    pub fn warnings(&self) -> Vec<String> {
        let damage = self.open.iter().flat_map(Tablebase::warnings);
        self.failure.iter().cloned().chain(damage.map(|warning| warning.to_string())).collect()
    }

    /// The [warnings](Self::warnings) that this has not given before.
    pub fn new_warnings(&mut self) -> Vec<String> {
        let mut new = self.warnings();
        new.retain(|warning| !self.told.contains(warning));
        self.told.extend_from_slice(&new);
        new
    }
}

fn list(folder: &Path) -> Option<Listing> {
    let describe = |entry: fs::DirEntry| {
        let state = fs::metadata(entry.path()).ok().map(|file| (file.len(), file.modified().ok()));
        (entry.file_name(), state)
    };
    // A build's own files change all the time, and are no tables.
    let is_table = |entry: &fs::DirEntry| crate::tablebase::unstable::is_table(&entry.path());
    Some(fs::read_dir(folder).ok()?.flatten().filter(is_table).map(describe).collect())
}
