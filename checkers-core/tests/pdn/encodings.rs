//! One file, saved in many ways.

use checkers_core::pdn::{self, Reader, Record};
use checkers_core::text;
use encoding_rs::{KOI8_R, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};

use crate::records;

const CLEAN: &str = "Café games\n\n[Black \"Zoë\"]\n[White \"O’Neil\"]\n1. 11-15 {“Old” –\n€5} 23-19\n\
    % naïve\n1-0\n\n[Event \"2\"]\n[FEN \"W:W1:B9\"]\n1. 1-5 *\n";

#[track_caller]
fn assert_reads_as(bytes: &[u8], clean: &str) {
    let expected = records(clean);
    for read in [pdn::read(bytes).collect(), Reader::new(bytes).collect::<Result<Vec<Record>, _>>()]
    {
        let read = read.unwrap();
        assert_eq!(read, expected);
        let warnings = [&read, &expected].map(|games| games.last().unwrap().warnings());
        assert_eq!(warnings[0], warnings[1], "the lines are numbered alike");
    }
}

#[test]
fn unicode_with_any_line_ending() {
    let clean = CLEAN.replace("Zoë", "高 🨀");
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        let text = clean.replace('\n', ending);
        assert_eq!(records(&text), records(&clean));
        assert_reads_as(text.as_bytes(), &clean);
        let marked = format!("\u{feff}{text}");
        assert_reads_as(marked.as_bytes(), &clean);
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_reads_as(&marked.encode_utf16().flat_map(order).collect::<Vec<_>>(), &clean);
        }
    }
}

#[test]
fn one_word_is_enough_to_tell_an_older_encoding() {
    for (encoding, words) in [
        (WINDOWS_1252, &["Muñoz", "O’Neil", "Hélène", "naïve", "Søren", "£100", "½", "a – b"][..]),
        (WINDOWS_1251, &["Иванов", "Москва", "Хороший ход"]),
        (KOI8_R, &["Иванов"]),
        (SHIFT_JIS, &["山田", "東京", "良い手", "チェッカー"]),
    ] {
        for word in words {
            let game = format!("[Black \"{word}\"]\n1. 11-15 *\n");
            assert_reads_as(&encoding.encode(&game).0, &game);
        }
    }
    assert_reads_as(&WINDOWS_1252.encode(CLEAN).0, CLEAN);
}

#[test]
fn a_word_far_into_a_file_counts() {
    let games = "[Black \"Ann\"]\n1. 11-15 *\n".repeat(10_000) + "[Black \"Иванов\"]";
    assert_eq!(text::decode(&WINDOWS_1251.encode(&games).0), games);
}

#[test]
fn a_lost_character_gets_a_warning() {
    let record = pdn::read(b"\xef\xbb\xbf1. 11-15\n{caf\xe9} *").next().unwrap().unwrap();
    assert!(record.warnings()[0].to_string().starts_with("line 2: a character is lost"));
}

#[test]
fn files_pasted_together() {
    let pasted = format!("\u{feff}{CLEAN}\u{1a}\u{feff}{CLEAN}");
    assert_reads_as(pasted.as_bytes(), &CLEAN.repeat(2));
}

#[test]
fn a_file_may_be_one_long_line() {
    let game = format!("[Event \"{}\"] 1. 11-15 23-19 1-0 ", "long ".repeat(100));
    assert_eq!(records(&game.repeat(5000)), vec![records(&game).remove(0); 5000]);
}

#[test]
fn a_tag_in_a_comment_begins_no_game() {
    let text = "11-15 * {over\n[Event \"quoted\"]\nthree lines}\n\n1.\n9-\n14 *";
    assert_eq!(records(text).len(), 2);
}
