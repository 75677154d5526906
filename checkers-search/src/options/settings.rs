//! Options by name, as protocols, files and command lines give them.

use std::{fmt::Display, ops::RangeInclusive, str::FromStr, time::Duration};

use checkers_core::unstable::excerpt;

use crate::{Network, Options};

/// Why [`Options::set`] changed nothing.
///
/// ```
/// use checkers_search::{Options, SettingError};
///
/// let error = Options::default().set("treads", "2").unwrap_err();
/// assert!(matches!(error, SettingError::Name(_)));
/// assert_eq!(error.to_string(), "there is no parameter 'treads'");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// No setting has this name.
    #[error("there is no parameter '{}'", excerpt(.0))]
    Name(String),
    /// The value was refused, for this reason.
    #[error("{0}")]
    Value(String),
}

impl Options {
    /// The longest [move overhead](Self::move_overhead) that [`set`](Self::set) takes.
    pub const MAX_MOVE_OVERHEAD: Duration = Duration::from_secs(10);
    /// No position has more moves, so this many [lines](Self::lines) are always all.
    pub const MAX_LINES: usize = 42;

    /// Changes a setting that is given as text. Names and words may have any case.
    ///
    /// | Name | Value |
    /// |---|---|
    /// | `skill` | `easy`, `medium`, `hard` or `expert` |
    /// | `strength` | 1 to 12. A `skill` is the name of one. |
    /// | `threads` | 1 to 256 |
    /// | `hash` | MiB, 1 to 16384 |
    /// | `lines` | 1 to 42 |
    /// | `move-overhead` | milliseconds, 0 to 10000 |
    /// | `variety` | `true` or `false` |
    /// | `seed` | a whole number, or `random` |
    /// | `network` | a [file](Network::open), which is read now, or `embedded` |
    /// | `book` | `true` or `false`: whether to play from the book, which is the embedded one unless another is set |
    /// | `book-file` | a book's file, which is read now, or `embedded` |
    ///
    /// ```
    /// let mut options = checkers_search::Options::default();
    /// options.set("Threads", "4")?;
    /// assert_eq!(options.get_threads(), 4);
    /// let error = options.set("hash", "lots").unwrap_err();
    /// assert_eq!(error.to_string(), "hash must be a whole number from 1 to 16384, not 'lots'");
    /// # Ok::<(), checkers_search::SettingError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the name is unknown or the value is refused. Nothing is changed then.
    #[doc(alias = "setoption", alias = "set_param")]
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), SettingError> {
        let (key, value) = (name.trim().to_ascii_lowercase(), value.trim());
        let (text, old) = (Text { name: &key, value }, self.clone());
        *self = match text.name {
            "skill" => old.skill(text.named()?),
            "strength" => old.strength(text.named()?),
            "threads" => old.threads(text.whole(1..=Self::MAX_THREADS)?),
            "hash" => old.hash_mib(text.whole(1..=Self::MAX_HASH_MIB)?),
            "lines" => old.lines(text.whole(1..=Self::MAX_LINES)?),
            "move-overhead" => {
                let longest = Self::MAX_MOVE_OVERHEAD.as_millis() as u64;
                old.move_overhead(Duration::from_millis(text.whole(0..=longest)?))
            }
            "variety" => old.variety(text.switch()?),
            "seed" if text.is("random") => old.seed(None),
            "seed" => old.seed(text.whole(0..=u64::MAX)?),
            "network" if text.is("embedded") || text.is("") => old.network(None),
            "network" => old.network(text.file(Network::open)?),
            #[cfg(not(feature = "book"))]
            "book" => text.switch().map(|_| old)?,
            #[cfg(feature = "book")]
            "book" => Self {
                book: Some(old.book.unwrap_or_else(crate::Book::embedded)),
                uses_book: text.switch()?,
                ..old
            },
            #[cfg(feature = "book")]
            "book-file" if text.is("embedded") || text.is("") => {
                Self { book: Some(crate::Book::embedded()), ..old }
            }
            #[cfg(feature = "book")]
            "book-file" => Self { book: Some(text.file(crate::Book::open)?), ..old },
            _ => return Err(SettingError::Name(name.to_owned())),
        };
        Ok(())
    }
}

struct Text<'a> {
    name: &'a str,
    value: &'a str,
}

impl<'a> Text<'a> {
    fn is(&self, word: &str) -> bool {
        self.value.eq_ignore_ascii_case(word)
    }

    fn must_be(&self, what: &str) -> SettingError {
        SettingError::Value(format!("{} must be {what}, not '{}'", self.name, excerpt(self.value)))
    }

    fn switch(&self) -> Result<bool, SettingError> {
        let is_either = self.is("true") || self.is("false");
        is_either.then(|| self.is("true")).ok_or_else(|| self.must_be("true or false"))
    }

    fn file<T, E: Display>(&self, open: fn(&'a str) -> Result<T, E>) -> Result<T, SettingError> {
        open(self.value).map_err(|why| SettingError::Value(format!("{}: {why}", self.value)))
    }

    fn named<T: FromStr<Err: Display>>(&self) -> Result<T, SettingError> {
        let refuse = |why| format!("no {} '{}': {why}", self.name, excerpt(self.value));
        self.value.parse().map_err(refuse).map_err(SettingError::Value)
    }

    fn whole<T>(&self, range: RangeInclusive<T>) -> Result<T, SettingError>
    where
        T: FromStr + PartialOrd + Display,
    {
        self.value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            self.must_be(&format!("a whole number from {} to {}", range.start(), range.end()))
        })
    }
}
