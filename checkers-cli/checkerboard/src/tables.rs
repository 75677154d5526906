//! The endgame tables that the settings ask for, and what to tell the user about them.

use std::path::{Path, PathBuf};

use checkers_search::{Options, Tablebase, Tables};

use crate::settings::Settings;

/// The tables in use, kept open from move to move.
#[derive(Default)]
pub struct Chosen {
    /// The folder that they were opened for, where `None` is the default one, and the tables.
    open: Option<(Option<PathBuf>, Tables)>,
}

impl Chosen {
    /// The engine's options for these settings, and the first thing that is wrong with their tables.
    pub fn options(&mut self, settings: &Settings) -> (Options, Option<String>) {
        let (options, folder) = (settings.options(), &settings.tables_folder);
        let kept = self.open.take().filter(|(opened, _)| opened == folder);
        let tables = match (kept, folder) {
            _ if !settings.use_tables => return (options, None),
            (Some((_, tables)), _) => tables,
            (None, None) => Tables::in_default_folder(),
            (None, Some(folder)) => match Tables::in_folder(folder) {
                Ok(tables) => tables,
                Err(error) => return (options, Some(error.to_string())),
            },
        };
        let (_, tables) = self.open.insert((folder.clone(), tables));
        (tables.add_to(options), tables.warnings().into_iter().next())
    }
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
