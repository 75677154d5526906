use crate::{CHECKERS, COUNTED, Hall, Run};

/// The run, and the positions that were played from.
fn play(file: impl AsRef<[u8]>) -> (Run, Vec<String>) {
    let hall = Hall::new();
    hall.write("starts", file);
    hall.write("log", "");
    let run = hall.play([CHECKERS; 2], &format!("{COUNTED} --openings starts --log log"));
    let log = hall.read("log");
    let starts = log.lines().step_by(2).map(|line| line.split('\t').next().unwrap().to_owned());
    let mut starts: Vec<_> = starts.collect();
    starts.sort();
    (run, starts)
}

#[test]
fn fens_are_read_as_people_save_them() {
    let list = "# two starts\r\nB:W18:B14\r\n\r\n  w:w18:b14.  # White takes\r\n";
    let utf16: Vec<u8> =
        format!("\u{feff}{list}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        list.as_bytes(),
        format!("\u{feff}{list}").as_bytes(),
        &utf16,
        b"1. B:W18:B14\r2) W:W18:B14",
        b"[FEN \"B:W18:B14\"] *\n\n[FEN \"B:W18:B9\"]\n1. 9-14 *\n",
    ] {
        let (run, starts) = play(file);
        assert!(run.score().starts_with("+2 -2 =0") && run.messages.is_empty(), "{run:?}");
        assert_eq!(starts, ["B:W18:B14", "W:W18:B14"]);
    }
}

#[test]
fn each_line_of_moves_is_an_opening_unless_results_end_the_games() {
    let (run, starts) = play(include_str!("cases/opening-list.txt"));
    assert_eq!((starts.len(), run.messages.as_str()), (4, ""));
    let (_, two) = play("11-15 23-19 9-14 22-17\n10-14\n");
    assert_eq!(two.len(), 2);
    for file in [
        "1. 11-15 23-19 9-14 22-17\n2. 10-14",
        "11-15 23-19 9-14 22-17\n10-14 1-0",
        "11-15 23-19 9-14\n22-17 *\n10-14 *",
        "1. 11-15 23-19 2. 9-14 22-17 *\n1. 10-14 *",
        "1. 11-15 23-19\n2. 9-14 22-17 *\n\n1. 10-14 *",
        "B:W17,19,21,24-32:B1-8,10,12,14,15\n10-14 # Denny",
    ] {
        assert_eq!(play(file).1, two, "{file}");
    }
}

#[test]
fn openings_that_reach_one_position_count_once() {
    for (file, warning) in [
        (include_str!("cases/repeated-openings.txt"), "leaves 1 of 6"),
        ("9-13 22-18 10-14\n10-14 22-18 9-13", "line 2 reaches the position of line 1"),
        ("B:W18:B14\nW:W19:B15", "leaves 1 of 2"),
    ] {
        let (run, starts) = play(file);
        assert!(starts.len() == 1 && run.messages.contains(warning), "{run:?}");
    }
}

#[test]
fn a_fen_keeps_its_count_of_quiet_plies() {
    let (run, _) = play("B:WK29:BK18,K1:H78");
    assert!(run.score().starts_with("+0 -0 =2") && run.messages.contains("quiet plies"), "{run:?}");
    assert!(play("B:WK29:BK18,K1").0.score().starts_with("+1 -1 =0"));
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (file, cause) in [
        (include_str!("cases/mistyped-opening.txt"), "starts: line 1: bad FEN"),
        ("B:W18:B14\nB:W33:B14\n", "starts: line 2: bad FEN: there is no square 33"),
        ("W:W5:BK1", "line 1: this is no opening, for the game is over"),
        ("11-15\n\n11-15 15-11", "line 3: White's move 1, 15-11"),
        ("11-15\nl0-14", "line 2: "),
        ("11-15\n12.", "line 2: expected a FEN, or moves"),
        ("[Event \"\"]\n1. 11-15 15-11 *", "line 2: game 1: White's move 1, 15-11"),
        ("# nothing\n", "there are no openings"),
        (&"11-15\n".repeat(3 << 20), "the limit is 16 MiB"),
    ] {
        play(file).0.assert_refused(1, cause);
    }
}
