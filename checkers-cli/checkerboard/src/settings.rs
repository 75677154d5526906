//! The settings, under the names that CheckerBoard's `get` and `set` use.

use std::path::PathBuf;

use checkers_search::{Book, Options, SettingError, Skill, Strength, Tablebase};

/// The smallest size in CheckerBoard's list, which holds powers of two.
const MIN_HASH_MIB: usize = 8;
/// `get dbpath` must be able to give a folder back whole.
pub const LONGEST_FOLDER: usize = 249;

/// CheckerBoard's book settings are none, all kinds of moves, good moves and best moves. No unsound
/// move is ever played, so the middle two are the same.
const NO_BOOK: u8 = 0;
const GOOD_MOVES: u8 = 2;
const BEST_MOVES: u8 = 3;

#[derive(Clone, Debug)]
pub struct Settings {
    options: Options,
    book: u8,
    /// `None` stands for the embedded book.
    book_file: Option<PathBuf>,
    pub all_scores: bool,
    pub use_tables: bool,
    /// `None` stands for the default folder.
    pub tables_folder: Option<PathBuf>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            options: Options::default().variety(true).book(Book::embedded()),
            book: GOOD_MOVES,
            book_file: None,
            all_scores: false,
            use_tables: true,
            tables_folder: None,
        }
    }
}

impl Settings {
    /// The engine's options, but for its tables.
    pub fn options(&self) -> Options {
        let options = match self.book {
            NO_BOOK => self.options.clone().book(None),
            BEST_MOVES => self.options.clone().variety(false),
            _ => self.options.clone(),
        };
        if self.all_scores { options.lines(usize::MAX).variety(false) } else { options }
    }

    /// `hard` or `strength 7`.
    pub fn level(&self) -> String {
        let named = self.options.get_skill().map(|skill| skill.to_string());
        named.unwrap_or_else(|| format!("strength {}", self.strength()))
    }

    fn strength(&self) -> Strength {
        self.options.get_strength().unwrap_or(Strength::MAX)
    }

    pub fn is_handicapped(&self) -> bool {
        self.options.get_skill() != Some(Skill::Expert)
    }

    pub fn get(&self, name: &str) -> Option<String> {
        let switch = |is_on: bool| u8::from(is_on).to_string();
        Some(match name {
            "skill" => self.level(),
            "strength" => self.strength().to_string(),
            "hashsize" => self.options.get_hash_mib().to_string(),
            "searchthreads" => self.options.get_threads().to_string(),
            "variety" => switch(self.options.get_variety()),
            "book" => self.book.to_string(),
            "bookfile" => self.book_file.clone().unwrap_or("embedded".into()).display().to_string(),
            "allscores" => switch(self.all_scores),
            "enable_wld" => switch(self.use_tables),
            "dbpath" => or_default(self.tables_folder.clone()).display().to_string(),
            _ => return None,
        })
    }

    /// Changes one setting, or none if the value is refused.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), SettingError> {
        match name {
            "skill" => self.options.set(name, value).map_err(|_| {
                must_be(name, &format!("one of {}", Skill::ALL.map(|s| s.to_string()).join(", ")))
            })?,
            "strength" => self.options.set(name, value).map_err(|_| {
                must_be(
                    name,
                    &format!("a whole number from {} to {}", Strength::MIN, Strength::MAX),
                )
            })?,
            "searchthreads" => self.options.set("threads", value).map_err(|error| {
                SettingError::Value(error.to_string().replacen("threads", name, 1))
            })?,
            "hashsize" => self.options = self.options.clone().hash_mib(hash_mib(value)?),
            "variety" => self.options = self.options.clone().variety(switch(name, value)?),
            "book" => {
                let choice = value.parse().ok().filter(|&choice| choice <= BEST_MOVES);
                self.book = choice.ok_or_else(|| must_be(name, "0, 1, 2 or 3"))?;
            }
            "bookfile" => {
                let file = path(name, value)?;
                self.options
                    .set("book-file", &file.clone().unwrap_or_default().to_string_lossy())?;
                self.book_file = file;
            }
            "allscores" => self.all_scores = switch(name, value)?,
            "enable_wld" => self.use_tables = switch(name, value)?,
            "dbpath" => self.tables_folder = path(name, value)?,
            _ => return Err(SettingError::Name(name.into())),
        }
        Ok(())
    }
}

fn must_be(name: &str, what: &str) -> SettingError {
    SettingError::Value(format!("{name} must be {what}"))
}

fn hash_mib(value: &str) -> Result<usize, SettingError> {
    let (least, most) = (MIN_HASH_MIB, Options::MAX_HASH_MIB);
    let mib = value.parse().ok().filter(|mib| (least..=most).contains(mib));
    mib.map(|mib: usize| 1 << mib.ilog2())
        .ok_or_else(|| must_be("hashsize", &format!("a whole number from {least} to {most}")))
}

fn switch(name: &str, value: &str) -> Result<bool, SettingError> {
    match value {
        "0" => Ok(false),
        "1" => Ok(true),
        _ => Err(must_be(name, "0 or 1")),
    }
}

/// A path as typed or pasted: Explorer's "Copy as path" adds quotes. Nothing means the default.
pub fn path(name: &str, value: &str) -> Result<Option<PathBuf>, SettingError> {
    let path = value.trim_matches('"');
    if path.len() > LONGEST_FOLDER || path.contains(char::is_control) {
        return Err(must_be(name, &format!("one line of at most {LONGEST_FOLDER} bytes")));
    }
    Ok((!path.is_empty()).then(|| path.into()))
}

pub fn or_default(folder: Option<PathBuf>) -> PathBuf {
    folder.or_else(Tablebase::default_folder).unwrap_or_default()
}
