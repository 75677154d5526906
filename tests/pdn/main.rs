//! `checkers pdn`, run as a user runs it.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use checkers_core::pdn::{self, Record};
use serde_json::{Value, json};

/// A good game, a bad one, and one with a warning.
const MIXED: &str = "\
[Event \"good\"]
1. 11-15 22-18 2. 15-22 {taken} 25x18 1/2-1/2

[Event \"bad\"]
1. 11-15 22-18
2. 8-11 0-1

[Event \"odd\"]
[FEN \"W:W1:B9.\"]
";
const FAULT: &str = ":6: game 2: Black's move 2, 8-11, is illegal: a capture is compulsory: 15x22";

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_checkers"));
    command.env("CHECKERS_TABLEBASE", "no-such-folder");
    command.arg("pdn").args(args).stdin(Stdio::piped()).stdout(Stdio::piped());
    command.stderr(Stdio::piped()).spawn().unwrap()
}

fn run(args: &[&str], input: &str) -> Run {
    let mut child = start(args);
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn saved(text: &str) -> tempfile::NamedTempFile {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file
}

fn annotated(text: &str) -> Record {
    let run = run(&["annotate", "-", "--time", "0.05"], text);
    assert_eq!((run.status, &*run.err), (0, ""));
    pdn::read(run.out.as_bytes()).next().unwrap().unwrap()
}

fn marks(record: &Record) -> Vec<&str> {
    record.main_line().steps().iter().map(|step| step.mark()).collect()
}

#[test]
fn check_names_each_fault_and_goes_on() {
    let file = saved(MIXED);
    let name = file.path().to_str().unwrap();
    let checked = run(&["check", "no-such.pdn", name], "");
    assert_eq!(checked.out, format!("{name}{FAULT}\n3 games, 6 plies, 1 fault, 1 warning\n"));
    assert!(checked.err.contains("cannot open no-such.pdn"));
    assert!(checked.err.contains(&format!("{name}:9: game 3: warning: the man on 1")));
    assert_eq!(checked.status, 1);
    assert_eq!(run(&["check", "-"], "[FEN \"W:W1:B9\"]").status, 0);
}

#[test]
fn check_gives_one_object_a_game() {
    let checked = run(&["check", "--json", "-"], &format!("{MIXED}\n[Event \"\"] [FEN \"x\"]"));
    let rows: Vec<Value> =
        checked.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let brief = |row: &Value| json!([row["game"], row["plies"], row["error"].is_string()]);
    assert_eq!(
        rows.iter().map(brief).collect::<Value>(),
        json!([[1, 4, false], [2, 2, true], [3, 0, false], [4, 0, true]])
    );
    assert_eq!([&rows[2]["fen"], &rows[3]["fen"]], [&json!("W:WK1:B9"), &Value::Null]);
}

#[test]
fn a_file_without_games_is_an_error() {
    for (text, cause) in [("", "is empty"), ("Dear Ann", "no game"), ("\0\0\0", "not text")] {
        for command in ["check", "normalize", "annotate"] {
            let refused = run(&[command, "-"], text);
            assert!(refused.status == 1 && refused.err.contains(cause), "{}", refused.err);
        }
    }
}

#[test]
fn normalize_keeps_a_bad_game_and_changes_nothing_twice() {
    let once = run(&["normalize", "-"], MIXED);
    assert_eq!(
        once.out,
        "[Event \"good\"]\n[Result \"1/2-1/2\"]\n[GameType \"21\"]\n\n\
        1. 11-15 22-18 2. 15x22 {taken} 25x18 *\n\n\
        [Result \"0-1\"]\n[Event \"bad\"]\n1. 11-15 22-18\n2. 8-11 *\n\n\
        [Event \"odd\"]\n[Result \"*\"]\n[GameType \"21\"]\n[SetUp \"1\"]\n[FEN \"W:WK1:B9\"]\n\n*\n"
    );
    assert!(once.status == 1 && once.err.contains(FAULT));
    assert_eq!(run(&["normalize", "-"], &once.out).out, once.out);
}

#[test]
fn a_game_past_the_limit_is_said_to_be_left_out() {
    let file = saved(&format!("11-15 {{{}}} *\n[Event \"next\"]", "a".repeat(pdn::MAX_GAME_BYTES)));
    let written = run(&["normalize", file.path().to_str().unwrap()], "");
    assert!(written.status == 1 && written.err.contains("1 left out"));
    assert!(written.out.starts_with("[Event \"next\"]"));
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let file = saved(&"1. 11-15 23-19 *\n".repeat(20_000));
    for command in [&["normalize"][..], &["check", "--json"]] {
        let mut child = start(&[command, &[file.path().to_str().unwrap()]].concat());
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

/// Two kings against two. 14-18 walks in front of White's, and only it loses.
const LOST_DRAW: &str = "[FEN \"B:WK23,K27:BK1,K14\"] 1. 14-18 {oops} 23x14 2. 1-5";

#[test]
fn annotate_marks_the_move_that_lost() {
    let record = annotated(LOST_DRAW);
    assert_eq!(marks(&record), ["??", "", ""]);
    let steps = record.main_line().steps();
    let comments: Vec<_> = steps[0].comments().collect();
    assert_eq!([comments[0], comments[2]], ["oops", "This throws away the draw."]);
    assert_ne!(steps[0].variations().next().unwrap().steps()[0].played(), steps[0].played());
    assert_eq!(
        steps[2].comments().last(),
        Some("Mistakes. Black: 1 draw thrown away, at move 1. White: none.")
    );
}

#[test]
fn annotate_marks_a_missed_win_and_shows_it() {
    // Two kings beat one, unless one of them is given away.
    let record = annotated("[FEN \"B:WK23:BK1,K14\"] 1. 14-18 23x14");
    assert_eq!(marks(&record), ["?", ""]);
    let text = record.to_string().replace('\n', " ");
    assert!(text.contains("{This throws away the win.} (1. "), "{text}");
    assert!(text.contains("Black: 1 win thrown away, at move 1. White: none."), "{text}");
}

#[test]
fn annotate_solves_a_problem() {
    let record = annotated("[FEN \"B:WK29:BK18\"]");
    assert!(record.to_string().contains("{Best play: won for Black} (1. 18-22 29-25 2. 22x29)"));
}

#[test]
fn annotating_again_replaces_only_the_engines_notes() {
    let notes = |record: &Record| -> Vec<usize> {
        record.main_line().steps().iter().map(|step| step.notes().len()).collect()
    };
    let once = annotated(&format!("{LOST_DRAW} (2. 1-6) {{White wins}}"));
    let twice = annotated(&once.to_string());
    assert_eq!((notes(&twice), marks(&twice)), (notes(&once), marks(&once)));
}

#[test]
fn annotate_drops_no_game() {
    let written = run(&["annotate", "-", "--time", "0.001"], MIXED);
    let games: Vec<bool> = pdn::read(written.out.as_bytes()).map(|game| game.is_ok()).collect();
    assert_eq!((written.status, games), (1, vec![true, false, true]));
    assert!(written.err.contains(FAULT));
}
