//! How commands take a position, and how `checkers diagram` draws it.

use std::time::Duration;

use assert_cmd::{Command, assert::Assert};

fn checkers(args: &[&str]) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_checkers"));
    command.args(args).timeout(Duration::from_secs(120)).assert()
}

fn output(args: &[&str]) -> String {
    String::from_utf8(checkers(args).success().get_output().stdout.clone()).unwrap()
}

fn assert_refused(args: &[&str], cause: &str) {
    let output = checkers(args).code(1).stdout("").get_output().clone();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains(cause), "{args:?}: {message}");
}

#[test]
fn moves_are_read_as_people_type_them() {
    for moves in [
        "11-15 22-18 15x22",
        "1. 11-15 22-18 2. 15x22 *",
        "1.11-15 1...22-18 2.15x22 1/2-1/2",
        "1) 11-15, 22-18; 2) 15-22.",
        " 11 – 15\u{a0}22 -18!?\r\n15 x 22. 1–0",
        "'11-15 {9-13 is weaker} 1… 22-18* 15:22'",
        "c3-d4 f6-e5 d4xf6",
    ] {
        assert_eq!(output(&["moves", "--moves", moves]), "25x18\n26x17\n", "{moves}");
    }
    assert_eq!(output(&["moves", "--moves", ""]), output(&["moves"]));
}

#[test]
fn moves_play_on_from_a_fen() {
    assert_eq!(output(&["moves", "W:W21:B10", "--moves", "21-17 10-14"]), "17x10\n");
    assert_eq!(output(&["perft", "1", "--moves", "21-17", "--fen", "W:W21:B10"]), "2\n");
}

#[test]
fn a_bad_move_is_named_with_its_cause() {
    for (moves, cause) in [
        ("11-15 22-18 9-13", "Black's move 2, 9-13: a capture is compulsory: 15x22"),
        ("11-15 23-39", "White's move 1, 23-39: there is no square 39"),
        ("11-15 2319", "White's move 1, 2319: there is no square 2319"),
        ("11-15 (9-13) 23-19", "White's move 1, (9-13): expected a move"),
        ("11-15 {open 23-19", "White's move 1, {open: expected a move"),
    ] {
        assert_refused(&["moves", "--moves", moves], cause);
    }
    assert_refused(&["moves", "W:W21:B10", "--moves", "21-17 1-5"], "Black's move 2, 1-5");
    assert_refused(&["moves", "--moves", "11-15", "23-19"], "in quotes after --moves");
}

#[test]
fn a_diagram_is_text_or_a_picture() {
    let text = output(&["diagram", "--moves", "11-15"]);
    assert!(
        text.contains("| .   .   b   .   |  13") && text.ends_with("White to move\n"),
        "{text}"
    );

    let options = ["--arrow", "11-15,22-18", "--bottom", "Black", "--no-numbers"];
    let picture = output(&[&["diagram", "--svg"][..], &options].concat());
    assert!(picture.starts_with("<svg ") && picture.ends_with("</svg>\n"));
    assert!(picture.contains("points=\"125,275 175,225\"") && !picture.contains("<text"));
    assert_eq!(picture.matches("<polyline").count(), 2);
    checkers(&["diagram", "--arrow", "11-15"]).code(2);
    assert_refused(&["diagram", "B:W33:B1", "--svg"], "no square 33");
}

#[test]
fn a_fen_reads_as_it_does_in_a_file() {
    let crowned = checkers(&["moves", "W:W2:B20"]).success().stdout("2-6\n2-7\n");
    assert!(
        String::from_utf8_lossy(&crowned.get_output().stderr).contains("2 is on its crowning row")
    );
    let score = |fen| {
        let text = output(&["analyze", fen, "--nodes", "3000", "--json"]);
        let result: serde_json::Value = text.lines().last().unwrap().parse().unwrap();
        result["score"].as_f64().unwrap()
    };
    assert!(score("B:WK32:BK1,K30") > 0.5);
    assert_eq!(score("B:WK32:BK1,K30:H79"), 0.0);
}
