use std::fs;

use assert_cmd::Command;

use crate::Hall;
use crate::faults::{MOCK, assert_forfeits, hall, play};

const INSTALLED: &str = "Checker Board/engines/my mock.so";

fn hall_with_plug_in() -> Hall {
    let hall = hall();
    fs::create_dir_all(hall.path("Checker Board/engines")).unwrap();
    hall.write("mock.rs", include_str!("mocks/plug_in.rs"));
    let build = ["--edition=2024", "--crate-type=cdylib", "mock.rs", "-o", INSTALLED];
    assert_eq!(hall.run(Command::new("rustc").args(build)).status, Some(0));
    hall
}

#[test]
fn a_plug_in_at_fault_loses_only_that_game() {
    let hall = hall_with_plug_in();
    for fault in ["none", "chatter"] {
        let run = play(&hall, INSTALLED, fault, "--clock 100");
        assert!(run.score().starts_with("+2 -2 =0") && !run.messages.contains("forfeits"));
    }
    for (fault, reason) in [
        ("crash", "it crashed"),
        ("hang", "it hung"),
        ("crown", "it reported an error: illegal move"),
    ] {
        assert_forfeits(&hall, INSTALLED, fault, "", reason);
    }
}

#[test]
fn a_setting_stops_the_match_only_if_it_is_not_taken() {
    let hall = hall_with_plug_in();
    for (setting, cause) in [
        ("skill=zzz", "set skill zzz is refused: no such skill"),
        ("book=0", "set book 0 is refused, and it stays 3"),
        ("bok=0", "it has no setting 'bok'"),
    ] {
        play(&hall, INSTALLED, "none", setting).assert_refused(1, cause);
    }
    let run = play(&hall, INSTALLED, "none", "dbpath=db");
    assert!(run.score().starts_with("+2 -2 =0") && !run.messages.contains("refused"), "{run:?}");
    assert!(run.messages.contains("may save these settings"), "{run:?}");
}

#[test]
fn a_plug_in_is_run_as_checkerboard_runs_it() {
    let hall = hall_with_plug_in();
    // Its first search is off the clock, and it starts above `engines`.
    let run = play(&hall, INSTALLED, "loading", "--clock 2.3 --pairs 1");
    assert!(run.score().starts_with("+1 -1 =0"), "{run:?}");
    assert_eq!(hall.read("Checker Board/searches"), "0.1 s, info 0, \n0.1 s, info 101, \n");

    // Elsewhere it starts in its own folder. A long clock does not set bit 3.
    fs::rename(hall.path("Checker Board/engines"), hall.path("built")).unwrap();
    let options = "--openings starts --pairs 1 --clock 70.3 --first-set dbpath=built --timeout 100";
    assert!(hall.play(["built/my mock.so", MOCK], options).score().starts_with("+1 -1 =0"));
    let tables = hall.path("built").canonicalize().unwrap();
    let searches = hall.read("built/searches");
    assert!(searches.ends_with(&format!("3.5 s, info 1, {}\n", tables.display())), "{searches}");
}
