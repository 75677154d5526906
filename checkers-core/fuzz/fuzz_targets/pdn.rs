//! Any bytes give games and errors, and what is written of the games is read back unchanged.

#![no_main]

use checkers_core::pdn::{self, Record};

fn written(games: impl Iterator<Item = Record>) -> String {
    games.map(|record| format!("{record}\n")).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = written(pdn::read(bytes).flatten());
    assert_eq!(written(pdn::read(text.as_bytes()).map(Result::unwrap)), text);
});
