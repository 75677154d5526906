//! [`Tables`] in a build without them, so that a program needs no second path.

use std::{io, path::Path};

use crate::Options;

/// A folder of endgame tables. This build lacks the feature `tablebase`, so it never has any.
#[derive(Clone, Debug, Default)]
pub struct Tables(());

impl Tables {
    /// No tables.
    pub fn in_default_folder() -> Self {
        Self::default()
    }

    /// Refuses the folder.
    ///
    /// # Errors
    ///
    /// Always.
    pub fn in_folder(_: impl AsRef<Path>) -> io::Result<Self> {
        Err(io::Error::other("this program was built without the feature tablebase"))
    }

    /// Says that nothing has changed.
    pub fn refresh(&mut self) -> bool {
        false
    }

    /// The options as they are.
    #[must_use]
    pub fn add_to(&mut self, options: Options) -> Options {
        options
    }

    /// No folder.
    pub fn folder(&self) -> Option<&Path> {
        None
    }

    /// No warnings.
    pub fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    /// No warnings.
    pub fn new_warnings(&mut self) -> Vec<String> {
        Vec::new()
    }
}
