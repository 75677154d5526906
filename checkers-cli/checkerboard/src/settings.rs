//! The settings, under the names that CheckerBoard's `get` and `set` use.

use std::{ops::RangeInclusive, path::PathBuf};

use checkers_search::{Options, Skill};

use crate::tables;

/// The smallest size in CheckerBoard's list, which holds powers of two.
const MIN_HASH_MIB: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    pub skill: Skill,
    pub hash_mib: usize,
    pub threads: usize,
    pub all_scores: bool,
    pub use_tables: bool,
    /// `None` stands for the default folder.
    pub tables_folder: Option<PathBuf>,
}

#[derive(Debug, PartialEq)]
pub enum SettingError {
    UnknownName,
    /// What the value should have been.
    Expected(String),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            skill: Skill::Expert,
            hash_mib: Options::DEFAULT_HASH_MIB,
            threads: 1,
            all_scores: false,
            use_tables: true,
            tables_folder: None,
        }
    }
}

impl Settings {
    pub fn get(&self, name: &str) -> Option<String> {
        Some(match name {
            "skill" => self.skill.to_string(),
            "hashsize" => self.hash_mib.to_string(),
            "searchthreads" => self.threads.to_string(),
            "allscores" => u8::from(self.all_scores).to_string(),
            "enable_wld" => u8::from(self.use_tables).to_string(),
            "dbpath" => tables::or_default(self.tables_folder.clone()).display().to_string(),
            _ => return None,
        })
    }

    /// Changes one setting, or none if the value is refused.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), SettingError> {
        match name {
            "skill" => self.skill = skill(value)?,
            "hashsize" => {
                self.hash_mib = 1 << number(value, MIN_HASH_MIB..=Options::MAX_HASH_MIB)?.ilog2();
            }
            "searchthreads" => self.threads = number(value, 1..=Options::MAX_THREADS)?,
            "allscores" => self.all_scores = switch(value)?,
            "enable_wld" => self.use_tables = switch(value)?,
            "dbpath" => self.tables_folder = folder(value)?,
            _ => return Err(SettingError::UnknownName),
        }
        Ok(())
    }
}

fn skill(value: &str) -> Result<Skill, SettingError> {
    value.parse().map_err(|_| {
        SettingError::Expected(format!("one of {}", Skill::ALL.map(|s| s.to_string()).join(", ")))
    })
}

fn number(value: &str, range: RangeInclusive<usize>) -> Result<usize, SettingError> {
    value.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
        SettingError::Expected(format!("a whole number from {} to {}", range.start(), range.end()))
    })
}

fn switch(value: &str) -> Result<bool, SettingError> {
    match value {
        "0" => Ok(false),
        "1" => Ok(true),
        _ => Err(SettingError::Expected("0 or 1".into())),
    }
}

/// A folder as typed or pasted: Explorer's "Copy as path" adds quotes. Nothing means the default.
pub fn folder(value: &str) -> Result<Option<PathBuf>, SettingError> {
    let path = value.trim_matches('"');
    // `get dbpath` must be able to give it back whole.
    let longest = crate::commands::REPLY_BYTES - 1;
    if path.len() > longest || path.contains(char::is_control) {
        return Err(SettingError::Expected(format!("one line of at most {longest} bytes")));
    }
    Ok((!path.is_empty()).then(|| path.into()))
}
