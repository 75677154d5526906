//! Builds that are refused, interrupted, extended and repaired.

use std::{fs, ops::ControlFlow};

use checkers_tablebase::{Build, Error};

use crate::{build, built, contents, replace};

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
    assert_eq!(Build::new(&folder, 3).unwrap().estimate().files(), 12);
    assert_eq!(build(folder.path(), 3).verify(|_| {}).unwrap(), []);
    assert!(contents(folder.path()) == contents(built(3).0.path()));
}

#[test]
fn a_damaged_file_is_named_and_replaced() {
    let (folder, _) = built(3);
    let (whole, path) = (contents(folder.path()), folder.path().join("0m2k-0m1k.ctb"));
    let mut bytes = fs::read(&path).unwrap();
    bytes[2000] ^= 1;
    replace(&path, bytes);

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
    assert!(matches!(Build::new("tables", 7).unwrap().run(|_| {}), Err(Error::Distances(7))));
}

#[test]
fn planning_writes_nothing_and_costs_grow_with_the_size() {
    let parent = tempfile::tempdir().unwrap();
    let [six, seven, eight] = [6, 7, 8]
        .map(|pieces| Build::new(parent.path().join("new"), pieces).unwrap().wdl().estimate());
    for (less, more) in [(six, seven), (seven, eight)] {
        assert!(less.time() < more.time() && less.memory() <= more.memory());
        assert!(less.disk() < more.disk());
    }
    assert!(contents(parent.path()).is_empty());
}

#[test]
fn eight_pieces_of_results_fit_a_laptop() {
    let folder = tempfile::tempdir().unwrap();
    let [six, seven, eight] =
        [6, 7, 8].map(|pieces| Build::new(&folder, pieces).unwrap().wdl().threads(2).estimate());
    assert_eq!([six, seven, eight].map(|estimate| estimate.files()), [164, 240, 318]);
    assert_eq!(Build::new(&folder, 8).unwrap().wdl().per_side(4).estimate().files(), 234);
    assert_eq!(six, Build::new(&folder, 6).unwrap().threads(2).estimate());
    assert!(eight.memory() < 13 << 30 && eight.disk() < 8 << 30, "{eight:?}");
}

#[test]
fn a_build_that_is_stopped_anywhere_goes_on_to_the_same_bytes() {
    let (whole, folder) = (contents(built(3).0.path()), tempfile::tempdir().unwrap());
    let stopped_after = |mut reports: u32| {
        let built = Build::new(&folder, 3).unwrap().run_until(|_| {
            reports -= 1;
            if reports == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        matches!(built, Err(Error::Stopped))
    };
    assert!((1..).step_by(15).take_while(|&reports| stopped_after(reports)).count() > 3);
    assert!(contents(folder.path()) == whole);
}

#[cfg(unix)]
#[test]
fn tables_are_read_only_and_so_become_the_copies_that_a_build_keeps() {
    let (folder, _) = built(2);
    let path = folder.path().join("0m1k-0m1k.ctb");
    replace(&path, fs::read(&path).unwrap());
    build(folder.path(), 2);
    for file in fs::read_dir(&folder).unwrap() {
        assert!(file.unwrap().metadata().unwrap().permissions().readonly());
    }
}
