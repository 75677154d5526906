//! One file, saved in many ways and arriving in pieces of any size.

use std::io::{self, Read};

use checkers_core::pdn::{Reader, Record};

use crate::records;

const CLEAN: &str = "Café games\n\n[Black \"Zoë\"]\n[White \"O’Neil\"]\n1. 11-15 {“Old” –\n€5} 23-19\n\
    % naïve\n1-0\n\n[Event \"2\"]\n[FEN \"W:W1:B9\"]\n1. 1-5 *\n";

pub struct Trickle<'a>(pub &'a [u8], pub usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.1.min(buffer.len());
        self.0.read(&mut buffer[..length])
    }
}

#[track_caller]
fn assert_reads_as(bytes: &[u8], clean: &str) {
    let expected = records(clean);
    for piece in [1, 2, 3, 7, usize::MAX] {
        let read: Vec<Record> = Reader::new(Trickle(bytes, piece)).map(Result::unwrap).collect();
        assert_eq!(read, expected);
        assert_eq!(read[1].warnings(), expected[1].warnings(), "the lines are numbered alike");
    }
}

#[test]
fn unicode_with_any_line_ending() {
    let clean = CLEAN.replace("Zoë", "高 🨀");
    for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
        for mark in ["", "\u{feff}"] {
            let text = format!("{mark}{}", clean.replace('\n', ending));
            assert_reads_as(text.as_bytes(), &clean);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_reads_as(&text.encode_utf16().flat_map(order).collect::<Vec<_>>(), &clean);
            }
        }
    }
}

#[test]
fn windows_1252() {
    let byte = |character| match character {
        '€' => 0x80,
        '’' => 0x92,
        '“' => 0x93,
        '”' => 0x94,
        '–' => 0x96,
        _ => u8::try_from(character).unwrap(),
    };
    assert_reads_as(&CLEAN.chars().map(byte).collect::<Vec<_>>(), CLEAN);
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
fn half_a_comment_decides_nothing() {
    let text = "11-15 * {over\n[Event \"quoted\"]\nthree lines}\n\n1.\n9-\n14 *";
    assert_reads_as(text.as_bytes(), text);
}
