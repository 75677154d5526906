//! A bad file is named, and never gives a wrong answer.

use std::{fs, path::Path};

use checkers_core::{Game, Position};
use checkers_tablebase::{Build, Tablebase, Unknown, Verdict};

use crate::{built, contents, probe, replace};

const KINGS: &str = "0m1k-0m1k.ctb";

/// What opening the two-piece tables says after one file has been changed.
fn warning_after(change: impl FnOnce(&Path, Vec<u8>) -> Vec<u8>) -> String {
    let (folder, _) = built(2);
    let path = folder.path().join(KINGS);
    replace(&path, change(folder.path(), fs::read(&path).unwrap()));

    let tables = Tablebase::open(&folder).unwrap();
    assert!(
        matches!(probe(&tables, "B:WK1:BK32"), Err(Unknown::Damaged(name)) if name.to_string() == KINGS)
    );
    assert_eq!(probe(&tables, "B:W32:B28"), Ok(Verdict::Loss(0)));
    assert_eq!(tables.missing().collect::<Vec<_>>(), [path.as_path()]);
    let [warning] = &tables.warnings()[..] else { panic!("{:?}", tables.warnings()) };
    warning.to_string().strip_prefix(&format!("{}: ", path.display())).unwrap().into()
}

#[test]
fn a_truncated_file_is_named() {
    for len in [0, 5, 20, 100, 200, 390] {
        let warning = warning_after(|_, bytes| bytes[..len].into());
        assert_eq!(warning, "the endgame table is truncated", "{len}");
    }
}

#[test]
fn a_lengthened_file_is_named() {
    let warning = warning_after(|_, bytes| [bytes, vec![0]].concat());
    assert_eq!(warning, "the endgame table is corrupt");
}

#[test]
fn a_foreign_file_is_named() {
    assert_eq!(warning_after(|_, _| b"<html>".into()), "this is not an endgame table");
}

#[test]
fn a_table_under_the_wrong_name_is_named() {
    let warning = warning_after(|folder, _| fs::read(folder.join("1m0k-1m0k.ctb")).unwrap());
    assert_eq!(warning, "this is the endgame table 1m0k-1m0k.ctb under another name");
}

#[test]
fn a_later_format_is_named() {
    let warning = warning_after(|_, bytes| {
        let header = [&bytes[..16], &9_u32.to_le_bytes(), &0_u32.to_le_bytes()].concat();
        [&header[..], &crc32fast::hash(&header).to_le_bytes()].concat()
    });
    assert_eq!(warning, "the endgame table has format 9, which this release cannot read");
}

#[test]
fn a_flipped_bit_anywhere_is_found_by_probing_and_never_believed() {
    let (folder, tables) = built(2);
    let positions = (0..32 * 32).map(|pair| format!("B:WK{}:BK{}", pair / 32 + 1, pair % 32 + 1));
    let positions = positions.filter_map(|fen| fen.parse::<Position>().ok());
    let truth: Vec<_> = positions.map(|position| (position, tables.probe(&position))).collect();
    drop(tables);

    let path = folder.path().join(KINGS);
    let whole = fs::read(&path).unwrap();
    for at in 0..whole.len() {
        let mut bytes = whole.clone();
        bytes[at] ^= 1 << (at % 8);
        replace(&path, bytes);
        let tables = Tablebase::open(&folder).unwrap();
        for (position, verdict) in &truth {
            assert!(
                [None, verdict.ok()].contains(&tables.probe(position).ok()),
                "byte {at}: {position}"
            );
        }
        let warnings = tables.clone().warnings();
        assert_eq!(warnings.iter().map(|warning| warning.path()).collect::<Vec<_>>(), [&path]);
    }
}

#[test]
fn a_missing_file_is_unknown_and_no_warning() {
    let (folder, _) = built(3);
    fs::remove_file(folder.path().join("1m1k-1m0k.ctb")).unwrap();
    fs::write(folder.path().join("notes.txt"), "mine").unwrap();
    let tables = Tablebase::open(&folder).unwrap();
    for fen in ["B:W32:BK1,14", "B:W18:BK1,14"] {
        let unknown = probe(&tables, fen).unwrap_err();
        assert_eq!(unknown.to_string(), "the endgame table 1m1k-1m0k.ctb is missing");
    }
    assert_eq!(probe(&tables, "B:WK32:BK1,K30"), Ok(Verdict::Win(27)));
    assert_eq!(tables.warnings(), []);

    let unchecked = tables.verify(|_| {}).unwrap();
    let names: Vec<_> = unchecked.iter().filter_map(|warning| warning.path().file_name()).collect();
    assert_eq!(names, ["2m0k-1m0k.ctb", "1m1k-1m0k.ctb40", "2m0k-1m0k.ctb40"]);
}

#[test]
fn an_empty_folder_opens_and_a_missing_one_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let tables = Tablebase::open(&folder).unwrap();
    assert_eq!(
        (tables.max_pieces(), probe(&tables, "B:WK1:BK32")),
        (0, Err(Unknown::TooManyPieces))
    );
    let error = Tablebase::open(folder.path().join("absent")).unwrap_err();
    assert!(error.to_string().contains("absent"), "{error}");
}

#[test]
fn a_damaged_file_of_results_is_named_and_never_believed() {
    let smaller = include_bytes!("format-2/0m1k-0m1k.ctb");
    never_believed(include_bytes!("format-2/0m2k-0m1k.ctb"), &[smaller], "K1,K19");
}

#[test]
fn nor_is_one_of_five_a_side() {
    never_believed(include_bytes!("format-3/5m0k-0m1k.ctb5"), &[], "1-5");
}

/// Changes and cuts a file of one king against these pieces, in many places.
fn never_believed(whole: &[u8], others: &[&[u8]], pieces: &str) {
    let others = || others.iter().map(|file| file.to_vec());
    let open = |bytes: Vec<u8>| Tablebase::from_bytes(others().chain([bytes]));
    let fens =
        (2..=32).flat_map(|king| ["B", "W"].map(|turn| format!("{turn}:WK{king}:B{pieces}")));
    let sound = open(whole.into());
    let positions = fens.filter_map(|fen| fen.parse::<Position>().ok());
    let truths: Vec<_> =
        positions.filter_map(|at| Some((at, sound.probe_wdl(&at).ok()?))).collect();
    assert!(truths.len() > 30);
    for at in (0..300).chain((300..whole.len()).step_by(37)) {
        let mut flipped = whole.to_vec();
        flipped[at] ^= 1 << (at % 8);
        for tables in [open(flipped), open(whole[..at].into())] {
            let answers =
                truths.iter().filter_map(|(at, truth)| Some((tables.probe_wdl(at).ok()?, truth)));
            let answers: Vec<_> = answers.collect();
            assert!(answers.iter().all(|(said, truth)| said == *truth), "byte {at}");
            // Damage comes to light only in a segment that is read.
            assert_eq!(
                tables.warnings().len(),
                usize::from(answers.len() < truths.len()),
                "byte {at}"
            );
        }
    }
}

#[test]
fn a_damaged_file_under_the_rule_is_named_and_never_believed() {
    let fens =
        (2..=32).flat_map(|king| ["B", "W"].map(|turn| format!("{turn}:WK{king}:BK1,K19:H66")));
    let games: Vec<Game> = fens.filter_map(|fen| fen.parse().ok()).step_by(3).collect();
    // A whole file, and an overlay.
    for distance_pieces in [3, 2] {
        let folder = tempfile::tempdir().unwrap();
        let sound = Build::new(&folder, 3).unwrap().wdl_above(distance_pieces).run(|_| {}).unwrap();
        let mut files = contents(folder.path());
        files.retain(|name, _| name.to_str().unwrap().matches("0m").count() == 2);
        let whole = files.remove(Path::new("0m2k-0m1k.ctb40")).unwrap();
        let open = |bytes| Tablebase::from_bytes(files.values().cloned().chain([bytes]));
        for at in (0..whole.len()).filter(|at| *at < 260 || at % 97 == 0) {
            let mut flipped = whole.clone();
            flipped[at] ^= 1 << (at % 8);
            for tables in [open(flipped), open(whole[..at].into())] {
                for game in &games {
                    let (said, truth) =
                        (tables.probe_under_rule(game), sound.probe_under_rule(game));
                    assert!(truth.is_ok() && (said.is_err() || said == truth), "byte {at}");
                }
                assert_eq!(tables.warnings().len(), 1, "byte {at}");
            }
        }
    }
}
