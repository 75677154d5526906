//! The two builders agree, and share a folder.

use std::fs;

use checkers_core::Position;
use rayon::prelude::*;

use super::{FOUR, build, built, contents, some_of_four};
use crate::{
    Build, Tablebase, Unknown, Verdict,
    format::results::{Encoder, Sheet, Writer},
    index::Positions,
    layout::{Layout, Placement},
    material::{Army, Ending},
    memory::Memory,
    name::Kind,
    plane::Plane,
    probe::has_threat,
};

/// Compares the totals, and every stored position. All others follow from those.
fn assert_all_agree(distances: &Tablebase, results: &Tablebase) {
    let mut compared = 0;
    for file in results.0.files(false).filter_map(|file| file.results()) {
        let (old, mut memory) = (distances.0.file(file.name.ending, false).unwrap(), Memory::new());
        memory.allocate(file.name.ending).unwrap();
        old.distances().unwrap().load(&mut memory).unwrap();
        for (slice, old) in file.slices.iter().zip(old.slices()) {
            assert_eq!(slice.counts, old.counts, "{slice:?}");
            let material = slice.material;
            let [own, others] = [material.mover, material.other].map(Layout::of);
            let tiles_of = |own| {
                (0..others.groups.len())
                    .map(|other| file.tile(material, [own, other]).unwrap())
                    .collect()
            };
            let tiles: Vec<Vec<_>> = (0..own.groups.len()).into_par_iter().map(tiles_of).collect();
            for (cell, position) in
                memory.cells(material).iter().zip(Positions::new(material).from(0))
            {
                let Some(position) = position.filter(|at| !at.has_capture() && !has_threat(at))
                else {
                    continue;
                };
                let [mover, other] = Placement::both(&position);
                let (column, row) = (own.seat(mover), others.seat(other));
                let bit = |plane: &Plane| {
                    plane.word(row.number, column.number / 64) >> (column.number % 64) & 1
                };
                assert_eq!(
                    2 - tiles[column.group][row.group].iter().map(bit).sum::<u64>(),
                    cell.wdl() as u64,
                    "{position}"
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 4_000_000, "{compared}");
}

#[test]
fn the_builders_agree_on_four_pieces() {
    assert_all_agree(&FOUR[0], &FOUR[1]);
    for position in some_of_four(61) {
        let wdl = FOUR[0].probe(&position).map(Verdict::wdl);
        assert_eq!(
            [FOUR[0].probe_wdl(&position), FOUR[1].probe_wdl(&position)],
            [wdl; 2],
            "{position}"
        );
        let answers = [FOUR[0].probe(&position), Err(Unknown::NoDistance(wdl.unwrap()))];
        assert!(answers.contains(&FOUR[1].probe(&position)), "{position}");
    }
    assert_eq!(FOUR[0].probe_wdl(&Position::START), Err(Unknown::TooManyPieces));
    assert_eq!(FOUR[1].verify_sample(20_000, |_| {}).unwrap(), []);
}

#[test]
#[ignore = "takes minutes, and needs six-piece tables in the default folder"]
fn the_builders_agree_on_six_pieces() {
    assert_all_agree(&Tablebase::open_default().unwrap().unwrap(), &built(6, 2).1);
}

#[test]
fn any_missing_file_of_results_is_rebuilt_alone_and_the_same() {
    let (folder, _) = built(3, 2);
    let whole = contents(folder.path());
    for name in whole.keys() {
        fs::remove_file(folder.path().join(name)).unwrap();
        let build = Build::new(&folder, 3).unwrap().wdl_above(2).threads(1);
        assert_eq!(build.estimate().files(), 1);
        build.run(|_| {}).unwrap();
        assert!(contents(folder.path()) == whole, "{name:?}");
    }
}

#[test]
fn distances_are_kept_and_replace_results() {
    let (folder, _) = built(3, 3);
    let whole = contents(folder.path());
    fs::remove_file(folder.path().join("1m1k-0m1k.ctb")).unwrap();
    let mixed = build(folder.path(), 3, 2);
    assert_eq!(mixed.slices().filter(|slice| slice.longest_win().is_none()).count(), 2);
    assert_eq!(mixed.verify(|_| {}).unwrap(), []);
    drop(mixed);
    build(folder.path(), 3, 3);
    assert!(contents(folder.path()) == whole);
}

#[test]
fn wrong_results_disagree_with_their_successors() {
    // The file is well-formed, but says that everything is won.
    let (folder, tables) = built(3, 2);
    let ending = Ending::of(Army { men: 0, kings: 2 }, Army { men: 0, kings: 1 });
    drop(tables);
    let (encoder, path) = (Encoder::new(), Kind::Results.of(ending).in_folder(folder.path()));
    fs::remove_file(&path).unwrap();
    let mut writer = Writer::new(fs::File::create(&path).unwrap(), ending, None, &encoder).unwrap();
    for material in ending.slices() {
        let plane = Plane::new(Layout::of(material.other).len(), Layout::of(material.mover).len());
        let results = &[plane.clone(), plane.clone()];
        let sheet = Sheet {
            material,
            groups: [0, 0],
            counts: [0; 3],
            stored: plane,
            results,
            stages: Vec::new(),
        };
        writer.add(&sheet.encode(&encoder)).unwrap();
    }
    writer.finish([0; 2]).unwrap();
    let warnings = Tablebase::open(&folder).unwrap().verify_sample(1000, |_| {}).unwrap();
    assert!(
        warnings[0].to_string().contains("0m2k-0m1k.ctb: the endgame table disagrees"),
        "{warnings:?}"
    );
}
