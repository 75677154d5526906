//! `checkers pdn find`

use checkers_core::{Game, pdn};

use crate::{MIXED, run, saved};

/// The first two reach one position by different orders of moves.
const GAMES: &str = r#"
[Event "Spring Cup"] [Round "1"] [Black "Ångström, Ann"] [White "Bob Brown"] [Date "1954.03.01"]
1. 11-15 23-19 2. 8-11 22-17 3. 4-8 1-0

[Event "Spring Cup"] [Round "2"] [Black "Bob Brown"] [White "Cy"]
1. 11-15 22-17 2. 8-11 23-19 3. 9-13 1/2-1/2

[Event "Autumn Cup"] [Round "3"] [Black "Cy"] [White "Ann Ångström"]
1. 11-15 23-19 2. 8-11 22-17 3. 4-8 0-1

[Round "4"]
1. 9-14 (1. 11-15 23-19) 22-18 *

[Round "5"] [FEN "B:WK32:BK1"]
1. 1-5 32-28 2. 5-1 28-32 3. 1-6 *
"#;
const TRANSPOSED: &str = "11-15 23-19 8-11 22-17";

fn find(args: &[&str]) -> String {
    let found = run(&[&["find", "-"], args].concat(), GAMES);
    assert_eq!(found.status, 0, "{}", found.err);
    found.out
}

fn rounds(args: &[&str]) -> String {
    let round = |game: Result<pdn::Record, _>| game.unwrap().tag("Round").unwrap().to_owned();
    pdn::read(find(args).as_bytes()).map(round).collect()
}

#[test]
fn games_are_picked_by_their_tags() {
    for (args, found) in [
        (&[][..], "12345"),
        (&["--player", "ann ÅNGSTRÖM"], "13"),
        (&["--player", "Brown, Bob", "--player", "cy"], "2"),
        (&["--black", "ann"], "1"),
        (&["--white", "ann"], "3"),
        (&["--winner", "ann"], "13"),
        (&["--loser", "cy"], "3"),
        (&["--event", "spring"], "12"),
        (&["--tag", "date=1954"], "1"),
        (&["--result", "1-0"], "1"),
        (&["--result", "White"], "3"),
        (&["--result", "draw", "--event", "cup"], "2"),
        (&["--result", "*"], "45"),
        (&["--player", "nobody"], ""),
    ] {
        assert_eq!(rounds(args), found, "{args:?}");
    }
}

#[test]
fn an_opening_has_an_order_and_a_position_has_none() {
    assert_eq!(rounds(&["--opening", "1. 11-15 23-19 2. 8-11"]), "13");
    assert_eq!(rounds(&["--opening", TRANSPOSED]), "13");
    assert_eq!(rounds(&["--moves", TRANSPOSED]), "123");
    assert_eq!(rounds(&["--fen", "B:WK32:BK1", "--moves", "1-6"]), "5");
    assert_eq!(rounds(&["--opening", "9-14 22-18 5-9"]), "");
    assert_eq!(find(&["--moves", "11-15", "--count"]), "3\n");
}

#[test]
fn an_opening_may_be_named_or_numbered() {
    assert_eq!(rounds(&["--opening", "old fourteenth"]), "13");
    let ballot = Game::from_opening("Old Fourteenth").unwrap().ballot().unwrap().number();
    assert_eq!(rounds(&["--opening", &ballot.to_string()]), "13");
    assert!(find(&["--opening", &ballot.to_string(), "--next"]).contains("\n22-17          2"));
}

#[test]
fn found_games_are_written_whole() {
    assert_eq!(find(&[]), run(&["normalize", "-"], GAMES).out);
}

#[test]
fn the_next_moves_are_scored_for_the_side_that_played_them() {
    assert!(find(&["--moves", TRANSPOSED, "--next"]).ends_with(
        "move       games    wins   draws  losses  score for Black\n\
         4-8            2       1       0       1    50%\n\
         9-13           1       0       1       0    50%\n"
    ));
    let rows = |args: &[&str]| -> Vec<serde_json::Value> {
        let out = find(&[args, &["--next", "--json"]].concat());
        out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    };
    let [row] = &rows(&["--opening", "11-15", "--white", "ann"])[..] else { panic!("one move") };
    assert!(row["move"] == "23-19" && row["wins"] == 1 && row["score"] == 1.0, "{row}");
    // A game counts once, though it comes back to the position.
    let [row] = &rows(&["--fen", "B:WK32:BK1"])[..] else { panic!("one move") };
    assert!(row["move"] == "1-5" && row["games"] == 1 && row["score"].is_null(), "{row}");
    assert!(rows(&["--moves", "9-14 22-18"])[0]["move"].is_null());
}

#[test]
fn a_bad_game_or_file_is_named_and_the_search_goes_on() {
    let file = saved(GAMES);
    let files = ["no-such.pdn", "-", file.path().to_str().unwrap()];
    let found = run(&[&["find", "--moves", "11-15", "--count"], &files[..]].concat(), MIXED);
    assert_eq!((found.status, &*found.out), (1, "5\n"));
    assert!(found.err.contains("cannot open no-such.pdn"));

    let found = run(&["find", "-", "--count"], "[FEN \"B:W33\"] * [Event \"\"] 11-15");
    assert_eq!((found.status, &*found.out), (1, "1\n"));
    assert!(found.err.contains("1 of 2 games could not be searched"), "{}", found.err);
}

#[test]
fn a_game_with_a_late_fault_is_searched_up_to_it() {
    let found = run(&["find", "-", "--moves", "11-15 22-18", "--result", "0-1"], MIXED);
    assert_eq!(found.out, "[Result \"0-1\"]\n[Event \"bad\"]\n1. 11-15 22-18\n2. 8-11 *\n");
    let warning = "<stdin>:6: game 2: warning: searched up to its fault: Black's move 2, 8-11,";
    assert!(found.status == 0 && found.err.starts_with(warning), "{}", found.err);
    assert_eq!(found.err.lines().count(), 1);
}

#[test]
fn words_are_whole_and_every_tag_is_seen() {
    let game = |(round, black)| format!("[Round \"{round}\"] [Black \"{black}\"] 1. 11-15 1-0\n");
    let names = [(1, "Long"), (10, "Longley"), (21, "Furlong")];
    let accents = [(2, "Inés Muñoz"), (3, "Ine\u{301}s Mun\u{303}oz"), (4, "Ines Munoz")];
    for (games, condition, count) in [
        (names, ["--player", "Long"], "1\n"),
        (names, ["--tag", "Round=1"], "1\n"),
        (names, ["--tag", "Result=1-0"], "3\n"),
        (names, ["--tag", "GameType=21"], "3\n"),
        (accents, ["--player", "Munoz"], "3\n"),
        (accents, ["--player", "Muñoz"], "3\n"),
    ] {
        let args = [&["find", "-", "--count"], &condition[..]].concat();
        assert_eq!(run(&args, &games.map(game).concat()).out, count, "{condition:?}");
    }
}

#[test]
fn a_bad_condition_is_refused() {
    for (args, status, cause) in [
        (["--result", "won"], 2, "expected 1-0"),
        (["--player", " "], 2, "expected a word"),
        (["--opening", "11-15 11-16"], 1, "White's move 1, 11-16"),
        (["--opening", "Sicilian"], 1, "no opening is called"),
        (["--opening", "175"], 1, "from 1 to 174"),
        (["--fen", "B:W33"], 1, "bad FEN"),
    ] {
        let refused = run(&[&["find", "-"], &args[..]].concat(), "");
        assert!(refused.status == status && refused.err.contains(cause), "{}", refused.err);
    }
}
