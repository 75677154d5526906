//! Any bytes give games and errors, the same however they arrive, and what is written of the games
//! is read back unchanged.

#![no_main]

use std::io::{self, Read};

use checkers_core::pdn::{self, Error, Reader, Record};

struct Trickle<'a> {
    bytes: &'a [u8],
    piece: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.piece.min(buffer.len());
        self.bytes.read(&mut buffer[..length])
    }
}

fn comparable(games: impl Iterator<Item = Result<Record, Error>>) -> Vec<Result<Record, String>> {
    games.map(|game| game.map_err(|error| error.to_string())).collect()
}

fn written(games: &[Result<Record, String>]) -> String {
    games.iter().flatten().map(|record| format!("{record}\n")).collect()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let games = comparable(pdn::read(bytes));
    let piece = 1 + bytes.len() / 7;
    let trickled = comparable(Reader::new(Trickle { bytes, piece }));
    assert_eq!(trickled, games);
    let [trickled, whole] =
        [&trickled, &games].map(|games| games.iter().flatten().map(Record::warnings));
    assert!(trickled.eq(whole));

    let text = written(&games);
    let again = comparable(pdn::read(text.as_bytes()));
    assert!(again.iter().all(Result::is_ok), "{again:?}");
    assert_eq!(written(&again), text);
});
