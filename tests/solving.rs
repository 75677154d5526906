//! `checkers solve`, run as a user runs it.

use std::time::Duration;

use assert_cmd::{Command, assert::Assert};
use serde_json::{Value, json};

/// 1-6 leaves White's man no safe move, and 1-5 lets it through.
const CORNERED: &str = "B:W14:B1";

fn solve(args: &[&str]) -> Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_checkers"));
    command.env("CHECKERS_TABLEBASE", "no-such-folder").timeout(Duration::from_secs(300));
    command.arg("solve").args(args).assert()
}

fn text(args: &[&str]) -> String {
    let solved = solve(&[args, &["--nodes", "300000"]].concat()).success().stderr("");
    String::from_utf8(solved.get_output().stdout.clone()).unwrap()
}

fn brief(args: &[&str]) -> Value {
    let object: Value = serde_json::from_str(&text(&[args, &["--json"]].concat())).unwrap();
    json!([object["result"], object["keys"], object["line"]])
}

#[test]
fn the_json_has_the_result_the_keys_and_the_line() {
    assert_eq!(brief(&[CORNERED]), json!(["win", ["1-6"], ["1-6", "14-10", "6x15"]]));
    let lost = json!(["loss", ["14-9", "14-10"], ["14-10", "6x15"]]);
    assert_eq!(brief(&[CORNERED, "--moves", "1-6"]), lost);
    assert_eq!(brief(&[CORNERED, "--moves", "1-5"])[0], "draw");
    assert_eq!(brief(&["W:W5:BK1"]), json!(["loss", [], []]));
    assert_eq!(brief(&["--hash", "1"]), json!(["unknown", [], []]));
}

#[test]
fn the_text_stars_only_moves_and_shows_the_tries() {
    let text = text(&[CORNERED]);
    let solution = "Black wins.\nKey: 1-6\n\nSolution:\n1. 1-6* 14-10 2. 6x15\n";
    assert!(text.contains(solution) && !text.contains("forty"), "{text}");
    assert!(text.contains("The try 1-5 only draws:\n1. 1-5 14-10*"), "{text}");
}

#[test]
fn the_text_says_when_the_forty_move_rule_may_matter() {
    let shuffling = "1-5 32-28 5-1 28-32 ".repeat(15);
    let text = text(&["B:WK32:BK1,K30", "--moves", &shuffling]);
    assert!(text.contains("Black wins.\nThe forty-move rule may make it a draw"), "{text}");
}

#[test]
fn bad_input_is_refused() {
    solve(&["B:W33:B1"]).code(1).stdout("");
    solve(&["--moves", "11-18"]).code(1).stdout("");
    solve(&["--time", "0"]).code(2);
    solve(&["--hash", "0"]).code(2);
}
