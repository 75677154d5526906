//! The endgame tables, through their public API.

mod building;
mod damage;
mod values;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use checkers_tablebase::{Build, Tablebase, Unknown, Verdict};
use tempfile::TempDir;

fn build(folder: &Path, pieces: usize) -> Tablebase {
    Build::new(folder, pieces).unwrap().run(|_| {}).unwrap()
}

fn built(pieces: usize) -> (TempDir, Tablebase) {
    let folder = tempfile::tempdir().unwrap();
    let tables = build(folder.path(), pieces);
    (folder, tables)
}

fn probe(tables: &Tablebase, fen: &str) -> Result<Verdict, Unknown> {
    tables.probe(&fen.parse().unwrap())
}

/// Tables are read-only.
fn replace(path: &Path, bytes: Vec<u8>) {
    fs::remove_file(path).unwrap();
    fs::write(path, bytes).unwrap();
}

/// Every file in a folder, by name.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into(), fs::read(entry.path()).unwrap())).collect()
}
