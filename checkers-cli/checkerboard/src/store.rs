//! The settings file. CheckerBoard sends a setting only when a dialog changes it, so it must be
//! kept here.
//!
//! The file has one `name = value` a line, with the names of the `set` commands. Lines that this
//! release does not know are left alone.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use checkers_core::text;
use tempfile::NamedTempFile;

const HEADER: &str = "version = 1\n";

pub fn default_file() -> Option<PathBuf> {
    let folders = directories::BaseDirs::new()?;
    Some(folders.config_dir().join("checkers").join("checkerboard.ini"))
}

/// Every saved name and value. A missing file has none.
pub fn load(file: &Path) -> Vec<(String, String)> {
    let text = read(file).unwrap_or_default();
    text.lines().filter_map(entry).map(|(name, value)| (name, value.to_owned())).collect()
}

/// Changes one value only, since a second copy of the plug-in may have changed the others.
pub fn save(file: &Path, name: &str, value: &str) -> io::Result<()> {
    let old = match read(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => HEADER.to_owned(),
        result => result?,
    };
    let folder = file.parent().ok_or(io::ErrorKind::NotFound)?;
    fs::create_dir_all(folder)?;
    let mut new = NamedTempFile::new_in(folder)?;
    for line in old.lines().filter(|line| entry(line).is_none_or(|(other, _)| other != name)) {
        writeln!(new, "{line}")?;
    }
    writeln!(new, "{name} = {value}")?;
    new.persist(file)?;
    Ok(())
}

fn read(file: &Path) -> io::Result<String> {
    Ok(text::decode(&fs::read(file)?).into_owned())
}

fn entry(line: &str) -> Option<(String, &str)> {
    let (name, value) = line.split_once('=')?;
    Some((name.trim().to_ascii_lowercase(), value.trim()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_changes_one_line_of_a_file_edited_by_hand() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("settings.ini");
        fs::write(&file, "\u{feff}Skill=easy\r\n; mine\r\nfuture = a=b\r\n").unwrap();
        assert_eq!(load(&file)[0], ("skill".into(), "easy".into()));
        save(&file, "skill", "hard").unwrap();
        assert_eq!(fs::read_to_string(&file).unwrap(), "; mine\nfuture = a=b\nskill = hard\n");
    }
}
