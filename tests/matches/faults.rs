//! Black wins each opening at once, so an engine at fault loses both games, and any other one.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use checkers_core::pdn;

use crate::{CHECKERS, Hall, Run};

pub const MOCK: &str = "sh 'mock engine.sh'";

pub fn hall() -> Hall {
    let hall = Hall::new();
    hall.write("mock engine.sh", include_str!("mocks/engine.sh"));
    hall.write("starts", "B:W18:B14\nB:W18:B1,14\n");
    hall
}

/// Only a mock that never answers is given little time, and it has only its own game to lose.
pub fn play(hall: &Hall, first: &str, fault: &str, options: &str) -> Run {
    let timeout = if ["hang", "flood", "deaf"].contains(&fault) { 2 } else { 100 };
    let options =
        format!("--openings starts --first-set fault={fault} {options} --timeout {timeout}");
    hall.play([first, MOCK], &options)
}

pub fn assert_forfeits(hall: &Hall, first: &str, fault: &str, options: &str, reason: &str) {
    let run = play(hall, first, fault, &format!("{options} --pairs 1 --pdn {fault}.pdn"));
    assert!(run.score().starts_with("+0 -2 =0 score=0.0%"), "{run:?}");
    let ending = format!("Black forfeits: {reason}");
    assert!(run.messages.contains("game 1: ") && run.messages.contains(&ending), "{run:?}");
    let text = hall.read(&format!("{fault}.pdn"));
    let records: Vec<_> = pdn::read(text.as_bytes()).map(Result::unwrap).collect();
    assert!(records.len() == 2 && records[0].tag("Termination").unwrap().starts_with(&ending));
}

#[test]
fn an_engine_that_crashes_or_cheats_loses_with_the_reason() {
    for (fault, options, reason) in [
        ("crash", "", "it crashed (signal: 9"),
        ("quit", "", "it quit before `done`"),
        ("illegal", "", "it played the illegal move 14-17 (a capture is compulsory: 14x23)"),
        ("greedy", "", "it played the illegal move 14x23 taking"),
        ("nonsense", "", "it played the illegal move 'ÿ"),
        ("slow", "--clock 0.1 --odds 1000", "it ran out of time"),
    ] {
        assert_forfeits(&hall(), MOCK, fault, options, reason);
    }
}

#[test]
fn an_engine_that_hangs_loses_and_is_ended() {
    // A `sleep` left behind would hold our pipe open, and the run would not end.
    for (fault, missing) in [("hang", "done"), ("flood", "done"), ("deaf", "pong")] {
        assert_forfeits(&hall(), MOCK, fault, "", &format!("it hung, with no `{missing}`"));
    }
    assert!(play(&hall(), MOCK, "stubborn", "").score().starts_with("+2 -2 =0"));
}

#[test]
fn each_limit_reaches_the_engine() {
    for (limit, level) in [
        ("--time 0.5", "move-time=0.500000"),
        ("--clock 60+1", "time=60.000000 inc=1.000000"),
        ("--nodes 77", "nodes=77"),
    ] {
        assert_forfeits(&hall(), MOCK, "error", limit, &format!("it reported an error: {level}"));
    }
}

#[test]
fn after_a_crash_an_engine_is_started_again_with_its_settings() {
    let run = play(&hall(), MOCK, "crash", "once=crashed");
    assert!(run.score().starts_with("+1 -3 =0"), "{run:?}");
    let reason = "game 1: Mock Engine 1 fault=crash once=crashed as Black forfeits: it crashed";
    assert!(run.messages.starts_with(reason) && run.messages.lines().count() == 1, "{run:?}");
    assert!(play(&hall(), MOCK, "pdn", "").score().starts_with("+2 -2 =0"));
}

#[test]
fn what_is_no_engine_is_refused_before_the_match() {
    let hall = hall();
    hall.play(["true", MOCK], "--timeout 100").assert_refused(1, "cannot start true: it quit");
    hall.play(["sleep 1000", MOCK], "--timeout 0.01").assert_refused(1, "no `wait`");
    hall.write("text.so", "not a library");
    hall.play(["text.so", MOCK], "--timeout 100").assert_refused(1, "cannot start text.so");
}

#[test]
fn no_engine_outlives_a_match_that_is_killed() {
    for signal in ["INT", "TERM", "KILL"] {
        let hall = hall();
        let options = "--openings starts --first-set fault=busy --timeout 100".split(' ');
        let mut command = Command::new(CHECKERS);
        command.args(["match", MOCK, MOCK]).args(options).current_dir(hall.path("."));
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (mut messages, mut line) =
            (BufReader::new(child.stderr.take().unwrap()), String::new());
        messages.read_line(&mut line).unwrap();
        assert_eq!(line, "thinking\n");
        // Where the tests are run with SIGINT ignored, the match inherits that.
        let kill = format!("kill -s {signal} {0}; sleep 0.2; kill -s KILL {0}", child.id());
        Command::new("sh").args(["-c", &kill]).output().unwrap();
        child.wait().unwrap();
        // Every engine, and the mock's own child, holds this pipe for as long as it lives.
        let (sender, ended) = mpsc::channel();
        thread::spawn(move || sender.send(messages.read_to_string(&mut line).is_ok()));
        assert_eq!(ended.recv_timeout(Duration::from_secs(60)), Ok(true), "{signal}");
    }
}
