//! The endgame tables that the settings ask for, and what to tell the user about them.

use std::path::{Path, PathBuf};

use checkers_search::Tablebase;

use crate::settings::Settings;

/// The tables in use, kept open from move to move.
#[derive(Default)]
pub struct Tables {
    open: Option<Tablebase>,
    /// Why the folder could not be opened.
    error: Option<String>,
}

impl Tables {
    /// The tables for these settings. A folder with none yet is looked at again each time.
    pub fn select(&mut self, settings: &Settings) -> Option<Tablebase> {
        let folder = or_default(settings.tables_folder.clone());
        let is_current = |open: &Tablebase| open.folder() == folder && open.max_pieces() > 0;
        if !settings.use_tables {
            *self = Self::default();
        } else if !self.open.as_ref().is_some_and(is_current) {
            let opened = match &settings.tables_folder {
                Some(chosen) => Tablebase::open(chosen).map(Some),
                None => Tablebase::open_default(),
            };
            let error = opened.as_ref().err().map(ToString::to_string);
            *self = Self { open: opened.ok().flatten(), error };
        }
        self.open.clone().filter(is_current)
    }

    pub fn trouble(&self) -> Option<String> {
        self.error.clone().or_else(|| Some(self.open.as_ref()?.warnings().first()?.to_string()))
    }
}

pub fn or_default(folder: Option<PathBuf>) -> PathBuf {
    folder.or_else(Tablebase::default_folder).unwrap_or_default()
}

/// The answer to the "Check" button.
pub fn describe(folder: &Path) -> String {
    let tables = match Tablebase::open(folder) {
        Ok(tables) => tables,
        Err(error) => return error.to_string(),
    };
    let found = match (tables.max_pieces(), tables.missing().count()) {
        (0, _) => "No endgame tables found. Build them with: checkers tablebase build".into(),
        (pieces, 0) => format!("Found endgame tables for up to {pieces} pieces."),
        (pieces, lacking) => format!("Found tables for up to {pieces} pieces; {lacking} missing."),
    };
    tables.warnings().iter().fold(found, |text, warning| format!("{text}\n{warning}"))
}
