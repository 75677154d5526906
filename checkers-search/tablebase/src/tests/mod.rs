//! The tables of results against those of distances. Results start above two pieces here, not six.

mod building;
mod plain;
mod rule;

use std::{
    collections::HashMap,
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use checkers_core::Position;
use tempfile::TempDir;

use crate::{
    Build, Tablebase,
    index::Positions,
    material::{Ending, Material},
};

fn build(folder: &Path, pieces: usize, distance_pieces: usize) -> Tablebase {
    Build::new(folder, pieces).unwrap().wdl_above(distance_pieces).run(|_| {}).unwrap()
}

fn built(pieces: usize, distance_pieces: usize) -> (TempDir, Tablebase) {
    let folder = tempfile::tempdir().unwrap();
    let tables = build(folder.path(), pieces, distance_pieces);
    (folder, tables)
}

fn contents(folder: &Path) -> HashMap<PathBuf, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into(), fs::read(entry.path()).unwrap())).collect()
}

/// Four pieces with distances, and with results alone.
static FOUR: LazyLock<[Tablebase; 2]> = LazyLock::new(|| {
    [4, 2].map(|distance_pieces| {
        Tablebase::from_bytes(contents(built(4, distance_pieces).0.path()).into_values())
    })
});

fn every(step: usize, material: Material) -> Vec<Position> {
    let positions = Positions::new(material);
    (0..material.len()).step_by(step).filter_map(|index| positions.from(index).next()?).collect()
}

fn some_of_four(step: usize) -> impl Iterator<Item = Position> {
    Ending::up_to(4)
        .filter(|ending| ending.pieces() > 2)
        .flat_map(Ending::slices)
        .flat_map(move |slice| every(step, slice))
}
