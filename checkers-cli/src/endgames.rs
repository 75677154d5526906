//! The endgame tables as the engine's adapters need them, also in a build without that feature.

use std::path::Path;

use checkers_search::Options;

#[derive(Debug, Default)]
pub struct Tables {
    #[cfg(feature = "tablebase")]
    open: Option<checkers_search::Tablebase>,
    /// Why the default folder could not be used, until that has been told.
    failure: Option<String>,
    #[cfg(feature = "tablebase")]
    warnings_told: usize,
}

#[cfg(feature = "tablebase")]
impl Tables {
    /// The tables in the default folder, if it exists.
    pub fn found() -> Self {
        match checkers_search::Tablebase::open_default() {
            Ok(open) => Self { open, ..Self::default() },
            Err(error) => Self { failure: Some(error.to_string()), ..Self::default() },
        }
    }

    pub fn open(folder: &Path) -> anyhow::Result<Self> {
        Ok(Self { open: Some(checkers_search::Tablebase::open(folder)?), ..Self::default() })
    }

    pub fn folder(&self) -> Option<&Path> {
        self.open.as_ref().map(|tables| tables.folder())
    }

    pub fn add_to(&self, options: Options) -> Options {
        options.tablebase(self.open.clone())
    }

    /// What has gone wrong since the last call. Damage can come to light during any search.
    pub fn new_warnings(&mut self) -> Vec<String> {
        let all = self.open.as_ref().map(|tables| tables.warnings()).unwrap_or_default();
        let new = all.iter().skip(std::mem::replace(&mut self.warnings_told, all.len()));
        self.failure.take().into_iter().chain(new.map(ToString::to_string)).collect()
    }
}

#[cfg(not(feature = "tablebase"))]
impl Tables {
    pub fn found() -> Self {
        Self::default()
    }

    pub fn open(_: &Path) -> anyhow::Result<Self> {
        anyhow::bail!("this program was built without the feature tablebase")
    }

    pub fn folder(&self) -> Option<&Path> {
        None
    }

    pub fn add_to(&self, options: Options) -> Options {
        options
    }

    pub fn new_warnings(&mut self) -> Vec<String> {
        self.failure.take().into_iter().collect()
    }
}
