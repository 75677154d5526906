//! `checkers pdn`, run as a user runs it.

mod annotate;
mod annotate_again;
mod checkerboard;
mod find;

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Output, Stdio};
use std::time::Duration;

use checkers_core::pdn;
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

fn run(args: &[&str], input: &str) -> Run {
    let output = output(args, input.as_bytes());
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn output(args: &[&str], input: &[u8]) -> Output {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_checkers"));
    command.env("CHECKERS_TABLEBASE", "no-such-folder").timeout(Duration::from_secs(300));
    command.arg("pdn").args(args).write_stdin(input).output().unwrap()
}

fn saved(text: &str) -> tempfile::NamedTempFile {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    file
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
fn a_game_past_the_limit_is_copied() {
    let large = format!("11-15 {{{}}} *\n", "a".repeat(pdn::MAX_GAME_BYTES));
    let written = run(&["normalize", "-"], &format!("{large}[Event \"next\"]"));
    assert!(written.status == 1 && written.err.contains("too large"));
    assert!(written.out.starts_with(&format!("{large}\n[Event \"next\"]")));
}

#[test]
fn an_output_that_is_an_input_is_refused() {
    let (file, other) = (saved(MIXED), saved("1. 11-15 *"));
    let [name, other] = [&file, &other].map(|file| file.path().to_str().unwrap());
    for args in [
        &["check", name][..],
        &["normalize", name],
        &["normalize", "-"],
        &["annotate", name],
        &["find", other, name],
    ] {
        let appended = File::options().append(true).open(name).unwrap();
        let mut program = Command::new(env!("CARGO_BIN_EXE_checkers"));
        program.arg("pdn").args(args).stdin(File::open(name).unwrap()).stdout(appended);
        let refused = program.output().unwrap();
        assert!(
            String::from_utf8_lossy(&refused.stderr).contains("is also the output"),
            "{args:?}"
        );
        assert_eq!((refused.status.code(), &*fs::read_to_string(name).unwrap()), (Some(1), MIXED));
    }
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let file = saved(&"1. 11-15 23-19 *\n".repeat(20_000));
    for command in [&["normalize"][..], &["check", "--json"]] {
        // `assert_cmd` reads to the end, so it cannot close the pipe early.
        let mut program = Command::new(env!("CARGO_BIN_EXE_checkers"));
        program.arg("pdn").args(command).arg(file.path());
        let mut child = program.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
    }
}

#[test]
fn an_older_encoding_is_found_and_named() {
    let text = "[Event \"Москва\"]\n[Black \"Иванов\"]\n1. 11-15 {Хороший ход} 23-19 *\n";
    let read = output(&["normalize", "-"], &encoding_rs::WINDOWS_1251.encode(text).0);
    assert_eq!(read.stdout, run(&["normalize", "-"], text).out.as_bytes());
    assert_eq!(read.stderr, b"<stdin>: read as windows-1251; --encoding names another\n");
}

#[test]
fn utf_16_with_no_mark_is_refused_unless_it_is_named() {
    let clean = run(&["normalize", "-"], MIXED).out;
    let orders = [u16::to_le_bytes, u16::to_be_bytes];
    for (name, order) in ["utf-16le", "utf-16be"].into_iter().zip(orders) {
        let bytes: Vec<u8> = MIXED.encode_utf16().flat_map(order).collect();
        let refused = output(&["normalize", "-"], &bytes);
        assert!(refused.stdout.is_empty() && !refused.status.success());
        assert!(String::from_utf8_lossy(&refused.stderr).contains("no byte-order mark"));
        assert_eq!(
            output(&["normalize", "-", "--encoding", name], &bytes).stdout,
            clean.as_bytes()
        );
    }
}

#[test]
fn a_named_encoding_is_read() {
    let text = "[Black \"Иванов\"] 1. 11-15 {ход} *";
    let clean = run(&["normalize", "-"], text).out;
    for encoding in [encoding_rs::WINDOWS_1251, encoding_rs::KOI8_R, encoding_rs::SHIFT_JIS] {
        let args = ["normalize", "-", "--encoding", encoding.name()];
        assert_eq!(output(&args, &encoding.encode(text).0).stdout, clean.as_bytes());
    }
    for command in ["check", "normalize", "annotate"] {
        let refused = run(&[command, "-", "--encoding", "morse"], text);
        assert!(refused.status == 2 && refused.err.contains("windows-1251"), "{}", refused.err);
    }
}
