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
    solve(&["--threads", "0"]).code(2);
}

#[test]
fn what_is_not_proved_comes_with_an_opinion_that_says_so() {
    let three_men_up = "B:W24-32:B1-12";
    let text = text(&[three_men_up]);
    assert!(text.contains("The result is unknown.\nOpinion, not proof: Black leads by"), "{text}");
    let said = solve(&[three_men_up, "--time", "0.05", "--threads", "2", "--json"]).success();
    let object: Value = serde_json::from_slice(&said.get_output().stdout).unwrap();
    assert!(object["opinion"]["score"].as_f64().unwrap() > 1.0 && object["result"] == "unknown");
}

#[test]
fn half_a_proof_is_told() {
    // Black can always shuffle, and the win is too long to find in the time.
    let half = "B:WK28,K32:BK1,K2,K5";
    assert!(text(&[half]).contains("The result is unknown, but Black does not lose."));
    let object: Value = serde_json::from_str(&text(&[half, "--json"])).unwrap();
    assert_eq!(object["does_not_lose"], "black");
}

#[cfg(feature = "pdn")]
mod files {
    use super::*;

    const PROBLEMS: &str = r#"
[Event "Cornered"] [Result "1-0"] [FEN "B:W14:B1"] *
[Event "Cooked <by> Smith & Son"] [Result "1/2-1/2"] [FEN "B:W14:B1"] 1. 1-5 14-10 *
[Event "A game"] 1. 11-15 *
[Event "Too hard"] [Result "1-0"] [FEN "B:W24-32:B1-12"] *
[FEN "W:WK32:BK1"] *
"#;

    fn run(args: &[&str], file: &str) -> (Option<i32>, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_checkers"));
        command.env("CHECKERS_TABLEBASE", "no-such-folder").args(args).write_stdin(file);
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code(), text(output.stdout), text(output.stderr))
    }

    #[test]
    fn each_published_result_is_checked() {
        let (status, out, err) = run(&["solve", "-", "--nodes", "100000", "--json"], PROBLEMS);
        let rows: Vec<Value> = out.lines().map(|row| serde_json::from_str(row).unwrap()).collect();
        let brief: Value =
            rows.iter().map(|row| json!([row["game"], row["result"], row["holds"]])).collect();
        let expected =
            json!([[1, "win", true], [2, "win", false], [4, "unknown", null], [5, "draw", null]]);
        assert_eq!((status, brief), (Some(1), expected));
        let why = "Black wins. Best play: 1. 1-6* 14-10 2. 6x15. \
            In the published play Black goes wrong at move 1: 1-5 for 1-6.";
        assert_eq!(rows[1]["why"], why);
        assert!(
            err.contains("left out 1 game") && err.contains("1 published result wrong"),
            "{err}"
        );
    }

    #[test]
    fn the_text_ends_with_the_totals() {
        let (_, out, _) = run(&["solve", "-", "--nodes", "100000"], PROBLEMS);
        assert!(out.starts_with("1. Cornered: as published. Black wins.\n"), "{out}");
        let totals =
            "4 problems: 1 as published, 1 wrong, 1 not settled, 1 with no published result.\n";
        assert!(out.ends_with(totals), "{out}");
    }

    #[test]
    fn a_fault_is_named_and_the_other_problems_are_done() {
        let file = "[FEN \"B:W33:B1\"] *\n[Result \"1-0\"] [FEN \"B:W14:B1\"] *";
        let (status, out, err) = run(&["solve", "-", "--nodes", "1000"], file);
        assert!(status == Some(1) && out.starts_with("2. as published"), "{out}");
        assert!(err.starts_with("<stdin>:1: game 1:"), "{err}");
        assert!(run(&["diagram", "-"], "1. 11-15 *").2.contains("has no problem"));
        assert!(run(&["solve", "absent.pdn"], "").2.contains("cannot open absent.pdn"));
    }

    #[test]
    fn a_sheet_has_each_problem_with_its_caption_and_its_task() {
        let (status, sheet, _) = run(&["diagram", "-", "--svg"], PROBLEMS);
        assert_eq!((status, sheet.matches("<svg ").count()), (Some(0), 5));
        for text in ["&lt;by&gt; Smith &amp; Son", ">Black to move and draw<", ">White to move<"] {
            assert!(sheet.contains(text), "{text}");
        }
        assert!(
            run(&["diagram", "-"], PROBLEMS).1.starts_with("1. Cornered\nBlack to move and win\n")
        );
    }
}
