//! The values, against cases from a solver that shares no code with ours.

use std::collections::BTreeSet;

use checkers_core::Position;
use checkers_tablebase::{Tablebase, Unknown, Verdict, Wdl};

use crate::{built, probe};

fn rows(text: &str) -> impl Iterator<Item = Vec<&str>> {
    text.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

/// One test, because the tables take a while to build.
#[test]
fn four_pieces_are_exact() {
    let (_folder, tables) = built(4);
    assert_totals_match(&tables);
    for row in rows(include_str!("endgames.tsv")) {
        let position: Position = row[0].parse().unwrap();
        let verdict = tables.probe(&position).unwrap();
        assert_eq!(verdict.to_string(), row[1..].join(" ").trim_end_matches(" -"), "{position}");
        assert_eq!(tables.probe(&position.flipped()), Ok(verdict));
        assert_best_play_ends_on_time(&tables, position, verdict);
    }
}

fn assert_totals_match(tables: &Tablebase) {
    let numbers = |row: Vec<&str>| row.iter().map(|text| text.parse().unwrap()).collect();
    let expected: BTreeSet<Vec<u64>> = rows(include_str!("slices.tsv")).map(numbers).collect();
    let found = tables.slices().map(|slice| {
        let longest =
            [slice.longest_win(), slice.longest_loss()].map(|plies| plies.unwrap().into());
        let counts = [slice.wins(), slice.losses(), slice.draws()];
        [&slice.material().map(|count| count as u64)[..], &counts, &longest].concat()
    });
    assert_eq!(found.collect::<BTreeSet<_>>(), expected);
}

fn assert_best_play_ends_on_time(tables: &Tablebase, mut position: Position, verdict: Verdict) {
    let (Verdict::Win(plies) | Verdict::Loss(plies)) = verdict else { return };
    for _ in 0..plies {
        let successors = position.successors().map(|(_, next)| next);
        position = successors.min_by_key(|next| tables.probe(next).unwrap()).unwrap();
    }
    assert!(!position.has_move(), "{position}");
}

#[test]
fn finished_games_have_values() {
    let (_folder, tables) = built(3);
    assert_eq!(probe(&tables, "W:W:B23"), Ok(Verdict::Loss(0)));
    assert_eq!(probe(&tables, "B:W:B23"), Ok(Verdict::Win(1)));
    assert_eq!(probe(&tables, "B:W32:B28"), Ok(Verdict::Loss(0)));
}

#[test]
fn more_pieces_are_unknown_even_with_a_capture() {
    let (_folder, tables) = built(2);
    assert_eq!(tables.max_pieces(), 2);
    assert_eq!(probe(&tables, "B:W18,K29:B14"), Err(Unknown::TooManyPieces));
    assert_eq!(tables.probe(&Position::START), Err(Unknown::TooManyPieces));
}

/// These files must never be rebuilt: users have ones like them.
#[test]
fn the_first_format_still_opens() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tables/format-1");
    let tables = Tablebase::open(folder).unwrap();
    assert_eq!(tables.slices().count(), 8);
    assert_eq!(tables.verify(|_| {}).unwrap(), []);
    assert_eq!(probe(&tables, "B:WK32:BK1,K30"), Ok(Verdict::Win(27)));
}

#[test]
fn best_moves_win_in_exactly_the_distance() {
    let (_folder, tables) = built(3);
    let mut position: checkers_core::Position = "B:WK32:BK1,K30".parse().unwrap();
    for _ in 0..27 {
        position = position.play_unchecked(tables.best_move(&position).unwrap().unwrap());
    }
    assert_eq!(tables.probe(&position), Ok(Verdict::Loss(0)));
    assert_eq!(tables.best_move(&position), Ok(None));
}

#[test]
fn bytes_serve_as_files_do() {
    let (folder, tables) = built(3);
    let files = crate::contents(folder.path()).into_values();
    let given = Tablebase::from_bytes([b"junk".to_vec()].into_iter().chain(files));
    assert!(given.slices().eq(tables.slices()) && given != tables && given == given.clone());
    assert_eq!(probe(&given, "B:WK32:BK1,K30"), Ok(Verdict::Win(27)));
    let warnings: Vec<_> = given.verify(|_| {}).unwrap().iter().map(ToString::to_string).collect();
    assert_eq!(warnings, ["file 1: this is not an endgame table"]);
}

/// Nor these. They have results alone from three pieces on, to keep them small.
#[test]
fn the_second_format_still_opens() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tables/format-2");
    let tables = Tablebase::open(folder).unwrap();
    assert_eq!((tables.slices().count(), tables.distance_pieces()), (16, 2));
    assert_eq!(tables.verify_sample(50_000, |_| {}).unwrap(), []);

    let mut position = "B:WK32:BK1,K30".parse().unwrap();
    assert_eq!(
        (tables.probe(&position), tables.probe_wdl(&position)),
        (Err(Unknown::NoDistance(Wdl::Win)), Ok(Wdl::Win))
    );
    let play =
        || tables.best_move(&position).unwrap().inspect(|&m| position = position.play_unchecked(m));
    assert_eq!(std::iter::from_fn(play).take(100).count(), 27);
}

/// Nor this, which has five pieces on a side.
#[test]
fn the_third_format_still_opens() {
    let tables =
        Tablebase::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tables/format-3")).unwrap();
    assert_eq!((tables.slices().count(), tables.per_side()), (2, 5));
    for (fen, wdl) in [("B:WK32:B1-5", Wdl::Win), ("W:WK32:B1-5", Wdl::Loss)] {
        assert_eq!(tables.probe_wdl(&fen.parse().unwrap()), Ok(wdl));
    }
}

/// Nor these: a whole file under the rule, and an overlay.
#[test]
fn the_fourth_format_still_opens() {
    let tables =
        Tablebase::open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tables/format-4")).unwrap();
    assert_eq!(tables.verify(|_| {}).unwrap(), []);
    assert_eq!(tables.slices().map(|slice| slice.longest_phase()).max(), Some(Some(34)));
    for (count, wdl) in [(53, Wdl::Win), (54, Wdl::Draw)] {
        let game = format!("B:WK32:BK1,K30:H{count}").parse().unwrap();
        assert_eq!(tables.probe_under_rule(&game), Ok(wdl));
    }
}
