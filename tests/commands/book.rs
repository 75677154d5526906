//! The opening book, on the command line and through Hub.

use serde_json::Value;

use crate::{lines, run};

fn json(args: &[&str]) -> Value {
    serde_json::from_slice(&run(&[&["book", "--json"], args].concat(), b"").stdout).unwrap()
}

/// Hub's answers to a script, and whether its last move was the book's.
fn hub(script: &str) -> (Vec<String>, bool) {
    let replies = lines(&run(&[], script.as_bytes()).stdout);
    let is_from_book = replies[replies.len() - 2].contains(" book=true ");
    (replies, is_from_book)
}

#[test]
fn it_names_the_opening_and_ranks_the_moves() {
    let found = json(&["--moves", "11-15 23-19 8-11 22-17 4-8"]);
    assert_eq!(found["name"], "Old Fourteenth");
    let moves = found["moves"].as_array().unwrap();
    assert!(moves.len() > 3 && moves.is_sorted_by_key(|m| -m["score"].as_f64().unwrap()));
    assert_eq!(moves[0]["move"], moves[0]["line"][0]);

    let text = lines(&run(&["book", "--moves", "11-15 23-19 8-11 22-17 4-8"], b"").stdout);
    assert_eq!(text[0], "Opening: Old Fourteenth");
    assert!(text[text.len() - moves.len()].starts_with(moves[0]["move"].as_str().unwrap()));
}

#[test]
fn an_opening_is_found_by_its_name_or_number() {
    let doctor = json(&["--moves", "10-14 22-18 12-16"]);
    assert_eq!(json(&["--opening", "68"]), doctor);
    assert_eq!(json(&["--opening", "white doctor"]), doctor);
    let refused = run(&["book", "--opening", "Sicilian"], b"");
    assert_eq!(lines(&refused.stderr), ["error: no opening is called 'Sicilian'"]);
    let tree = run(&["book", "--opening", "68", "--pdn"], b"").stdout;
    let record = checkers_core::pdn::read(&tree).next().unwrap().unwrap();
    assert_eq!(record.tag("Opening"), Some("White Doctor"));
}

#[test]
fn the_barred_ballots_are_the_most_one_sided() {
    let rows = lines(&run(&["book", "--ballots", "--json"], b"").stdout);
    let mut rows: Vec<Value> = rows.iter().map(|row| row.parse().unwrap()).collect();
    assert_eq!((rows.len(), &rows[67]["name"]), (174, &"White Doctor".into()));
    rows.sort_by_key(|row| (-100.0 * row["value"].as_f64().unwrap().abs()) as i32);
    assert!(rows[..20].iter().filter(|row| row["deck"] == false).count() >= 17);
    assert_eq!(lines(&run(&["book", "--ballots"], b"").stdout).len(), 175);
}

#[test]
fn out_of_book_there_are_no_moves_and_a_bad_file_is_named() {
    let found = json(&["B:WK32:BK1"]);
    assert!(found["name"].is_null() && found["moves"] == serde_json::json!([]));
    let refused = run(&["book", "--file", "Cargo.toml"], b"");
    assert_eq!(refused.status.code(), Some(1));
    assert_eq!(
        lines(&refused.stderr),
        ["error: Cargo.toml: this is not an opening book of this engine"]
    );
}

#[test]
fn hub_plays_from_it_unless_told_not_to() {
    assert!(hub("level move-time=0.01\ngo think\n").1);
    assert!(!hub("level move-time=1000\ngo think\nstop\n").1);
    assert!(!hub("level move-time=0.01\ngo analyze\n").1);
    assert!(!hub("level depth=3\ngo think\n").1);
    assert!(!hub("set-param name=book value=false\nlevel move-time=0.01\ngo think\n").1);
}

#[test]
fn hub_warns_of_a_strange_value_and_refuses_a_strange_file() {
    let (replies, is_from_book) =
        hub("set-param name=book value=2\ninit\nlevel move-time=0.01\ngo think\n");
    assert!(is_from_book && replies[0].starts_with("init message=\"book must be true or false"));
    let (replies, is_from_book) =
        hub("set-param name=book-file value=Cargo.toml\nlevel move-time=0.01\ngo think\n");
    assert!(is_from_book && replies[0].starts_with("error message=\"Cargo.toml: this is not"));
}
