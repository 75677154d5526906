//! Reading and writing PDN.

mod encodings;
mod faults;
mod finding;
mod mixed;
mod prose;
mod reading;
mod trees;
mod typed;
mod untagged;
mod writing;

use checkers_core::pdn::{self, Error, Record};

fn games(text: &str) -> Vec<Result<Record, Error>> {
    pdn::parse(text).collect()
}

#[track_caller]
fn records(text: &str) -> Vec<Record> {
    let good = |game: Result<_, Error>| game.unwrap_or_else(|error| panic!("{error}, in {text:?}"));
    games(text).into_iter().map(good).collect()
}

/// The only game of a text, which must also survive being written.
#[track_caller]
fn record(text: &str) -> Record {
    let [record] = records(text).try_into().unwrap_or_else(|_| panic!("not one game: {text:?}"));
    assert_eq!(records(&record.to_string()), std::slice::from_ref(&record), "{text:?}");
    record
}

/// What is written after the tags of the only game, on one line.
#[track_caller]
fn moves(text: &str) -> String {
    let written = record(text).to_string();
    written.split_once("\n\n").unwrap().1.trim_end().replace('\n', " ")
}

#[track_caller]
fn warnings(text: &str) -> Vec<String> {
    record(text).warnings().iter().map(ToString::to_string).collect()
}

/// Every word of letters in a text must be in what is written of its games.
#[track_caller]
fn assert_keeps_words(text: &str, games: &[Record]) {
    let written: String = games.iter().map(Record::to_string).collect();
    for word in text.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 1) {
        assert!(written.contains(word), "{word:?} of {text:?} is not in {written}");
    }
}

/// Two ways from 10 to 26: over 14 and 22, or over 15 and 23.
const FORK: &str = "[FEN \"B:W14,15,22,23,32:B10,1\"]";
