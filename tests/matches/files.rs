//! `--pdn` and `--log` never damage a file.

use checkers_core::pdn;

use crate::{CHECKERS, COUNTED, Hall};

#[test]
fn a_file_that_games_would_spoil_is_left_as_it_is() {
    for (option, old, cause) in [
        ("--pdn", &include_bytes!("cases/utf16.pdn")[..], "it is in UTF-16"),
        ("--log", b"B\0:\0W\0", "it is not text"),
        ("--log", b"[Black \"Long\"] *\n", "it holds PDN"),
        ("--pdn", b"B:W18:B14\tblack\t1.0\t14x23\n", "it holds a match's log"),
    ] {
        let hall = Hall::new();
        hall.write("old", old);
        hall.play([CHECKERS; 2], &format!("{COUNTED} {option} old")).assert_refused(1, cause);
        assert_eq!(std::fs::read(hall.path("old")).unwrap(), old);
    }
}

#[test]
fn no_file_is_both_read_and_written_or_written_twice() {
    let hall = Hall::new();
    hall.write("starts", "11-15");
    for (options, cause) in [
        ("--openings starts --pdn ./starts", "starts is also the output"),
        ("--openings starts --log starts", "starts is also the output"),
        ("--pdn games --log ./games", "--pdn and --log name one file"),
    ] {
        hall.play([CHECKERS; 2], &format!("{COUNTED} {options}")).assert_refused(1, cause);
    }
    assert_eq!(hall.read("starts"), "11-15");
}

#[cfg(unix)]
#[test]
fn games_are_added_in_the_encoding_of_the_file() {
    let hall = crate::faults::hall();
    hall.write("games", b"[Black \"Mu\xf1oz\"] *\n");
    let play =
        |name| crate::faults::play(&hall, crate::faults::MOCK, name, "--pairs 1 --pdn games");
    play("José").score();
    play("Иван").assert_refused(1, "its encoding, windows-1252, lacks a game's letters");
    let games = std::fs::read(hall.path("games")).unwrap();
    let black = pdn::read(&games).map(|game| game.unwrap().tag("Black").unwrap().to_owned());
    assert_eq!(black.collect::<Vec<_>>(), ["Muñoz", "Mock Engine 1 fault=José", "Mock Engine 1"]);
}

#[test]
fn games_begin_on_a_line_of_their_own() {
    let hall = Hall::new();
    hall.write("games", "\u{feff}[Black \"Muñoz\"]\n1. 11-15 *\n% the end");
    hall.write("log", "# no line break");
    hall.play([CHECKERS; 2], &format!("{COUNTED} --pairs 1 --pdn games --log log")).score();
    let games = hall.read("games");
    let rounds = pdn::read(games.as_bytes()).map(|game| game.unwrap().tag("Round").is_some());
    assert_eq!(rounds.collect::<Vec<_>>(), [false, true, true]);
    assert_eq!(hall.read("log").lines().count(), 3);
}

#[cfg(unix)]
#[test]
fn a_full_disk_leaves_whole_games() {
    let hall = Hall::new();
    let script = format!(
        "trap '' XFSZ; ulimit -f 8; \"$0\" match \"$0\" \"$0\" {COUNTED} --pairs 50 --pdn games"
    );
    let run = hall.run(assert_cmd::Command::new("sh").args(["-c", &script, CHECKERS]));
    assert!(run.status == Some(1) && run.messages.contains("cannot write games"), "{run:?}");
    let games = hall.read("games");
    assert!(games.ends_with("\n\n") && pdn::read(games.as_bytes()).all(|game| game.is_ok()));
}
