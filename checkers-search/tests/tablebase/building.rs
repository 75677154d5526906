//! Builds that are refused, interrupted, extended and repaired.

use std::fs;

use checkers_search::tablebase::{Build, Error};

use crate::{build, built, contents};

#[test]
fn any_missing_file_is_rebuilt_alone_and_the_same() {
    let (folder, _) = built(3);
    let whole = contents(folder.path());
    for name in whole.keys() {
        fs::remove_file(folder.path().join(name)).unwrap();
        let build = Build::new(&folder, 3).unwrap().threads(1);
        assert_eq!(build.estimate().files(), 1);
        build.run(|_| {}).unwrap();
        assert!(contents(folder.path()) == whole, "{name:?}");
    }
}

#[test]
fn smaller_tables_are_extended_and_leftovers_cleared() {
    let (folder, _) = built(2);
    for leftover in ["build.part", "build.lock"] {
        fs::write(folder.path().join(leftover), "half a file").unwrap();
    }
    assert_eq!(Build::new(&folder, 3).unwrap().estimate().files(), 6);
    assert_eq!(build(folder.path(), 3).verify(|_| {}).unwrap(), []);
    assert!(contents(folder.path()) == contents(built(3).0.path()));
}

#[test]
fn a_damaged_file_is_named_and_replaced() {
    let (folder, _) = built(3);
    let (whole, path) = (contents(folder.path()), folder.path().join("0m2k-0m1k.ctb"));
    let mut bytes = fs::read(&path).unwrap();
    bytes[2000] ^= 1;
    fs::write(&path, bytes).unwrap();

    let build = Build::new(&folder, 3).unwrap();
    assert_eq!(build.warnings().iter().map(|warning| warning.path()).collect::<Vec<_>>(), [&path]);
    build.run(|_| {}).unwrap();
    assert!(contents(folder.path()) == whole);
}

#[test]
fn progress_only_rises_and_ends_at_one() {
    let (folder, mut fractions) = (tempfile::tempdir().unwrap(), Vec::new());
    Build::new(&folder, 3).unwrap().run(|progress| fractions.push(progress.fraction())).unwrap();
    assert!(fractions.is_sorted());
    assert_eq!(fractions.last(), Some(&1.0));
}

#[test]
fn a_second_build_in_the_folder_is_refused() {
    let (folder, mut second) = (tempfile::tempdir().unwrap(), None);
    let start_another = || Build::new(&folder, 3).unwrap().run(|_| {});
    Build::new(&folder, 2).unwrap().run(|_| _ = second.get_or_insert_with(start_another)).unwrap();
    assert!(matches!(second, Some(Err(Error::Busy(_)))), "{second:?}");
}

#[test]
fn sizes_out_of_range_are_refused() {
    for pieces in [0, 1, 9, usize::MAX] {
        assert!(matches!(Build::new("tables", pieces), Err(Error::Pieces(_))));
    }
}

#[test]
fn planning_writes_nothing_and_costs_grow_with_the_size() {
    let parent = tempfile::tempdir().unwrap();
    let [six, seven, eight] =
        [6, 7, 8].map(|pieces| Build::new(parent.path().join("new"), pieces).unwrap().estimate());
    for (less, more) in [(six, seven), (seven, eight)] {
        assert!(less.time() < more.time() && less.memory() < more.memory());
        assert!(less.disk() < more.disk());
    }
    assert!(contents(parent.path()).is_empty());
}

#[test]
fn eight_pieces_of_results_fit_a_laptop() {
    let folder = tempfile::tempdir().unwrap();
    let [six, seven, eight] =
        [6, 7, 8].map(|pieces| Build::new(&folder, pieces).unwrap().wdl().estimate());
    assert_eq!([six, seven, eight].map(|estimate| estimate.files()), [82, 102, 117]);
    assert_eq!(six, Build::new(&folder, 6).unwrap().estimate());
    assert!(eight.memory() < 12 << 30 && eight.disk() < 5 << 30, "{eight:?}");
}
