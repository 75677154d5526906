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
    assert!(hub("level move-time=1000\ngo think\n").1);
    assert!(!hub("level move-time=0.01\ngo analyze\n").1);
    assert!(!hub("level depth=3\ngo think\n").1);
    assert!(!hub("set-param name=book value=false\nlevel move-time=0.01\ngo think\n").1);
}

#[test]
fn hub_warns_of_a_strange_value_and_refuses_a_strange_file() {
    let (replies, is_from_book) = hub("set-param name=book value=2\ninit\ngo think\n");
    assert!(is_from_book && replies[0].starts_with("init message=\"book must be true or false"));
    let (replies, is_from_book) = hub("set-param name=book-file value=Cargo.toml\ngo think\n");
    assert!(is_from_book && replies[0].starts_with("error message=\"Cargo.toml: this is not"));
}
