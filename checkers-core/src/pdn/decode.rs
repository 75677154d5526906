//! Bytes to text, a piece at a time. Every kind of line ending becomes `\n`.

use alloc::{string::String, vec::Vec};
use core::mem;

/// Windows-1252 from 0x80 to 0x9F. Elsewhere it agrees with Unicode.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

#[derive(Clone, Copy, Debug)]
enum Encoding {
    /// UTF-8, where a byte that is not UTF-8 is Windows-1252: files are often pasted together.
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    fn guess(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => Self::Utf16(u16::from_le_bytes),
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => Self::Utf16(u16::from_be_bytes),
            _ => Self::Bytes,
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Decoder {
    encoding: Option<Encoding>,
    /// The start of a character whose end has not come yet.
    unfinished: Vec<u8>,
    /// Carriage returns that may yet turn out to belong to a line feed.
    returns: usize,
}

impl Decoder {
    /// Appends the text of `bytes`. An empty slice is the end of the input.
    pub(super) fn decode(&mut self, bytes: &[u8], text: &mut String) {
        let at_end = bytes.is_empty();
        let mut pending = mem::take(&mut self.unfinished);
        pending.extend_from_slice(bytes);
        if pending.len() >= 2 || at_end {
            let used = match *self.encoding.get_or_insert_with(|| Encoding::guess(&pending)) {
                Encoding::Bytes => self.decode_bytes(&pending, at_end, text),
                Encoding::Utf16(unit) => self.decode_utf16(&pending, unit, at_end, text),
            };
            pending.drain(..used);
        }
        self.unfinished = pending;
        if at_end {
            self.end_returns(text);
        }
    }

    fn decode_bytes(&mut self, bytes: &[u8], at_end: bool, text: &mut String) -> usize {
        let mut used = 0;
        for chunk in bytes.utf8_chunks() {
            self.append(chunk.valid(), text);
            used += chunk.valid().len();
            if used + chunk.invalid().len() == bytes.len() && !at_end {
                break;
            }
            for &byte in chunk.invalid() {
                let special = WINDOWS_1252.get(usize::from(byte & 0x7F));
                self.append_char(special.copied().unwrap_or(char::from(byte)), text);
            }
            used += chunk.invalid().len();
        }
        used
    }

    fn decode_utf16(
        &mut self,
        bytes: &[u8],
        unit: fn([u8; 2]) -> u16,
        at_end: bool,
        text: &mut String,
    ) -> usize {
        let mut pairs = bytes.as_chunks().0;
        if let [whole @ .., last] = pairs
            && (0xD800..0xDC00).contains(&unit(*last))
            && !at_end
        {
            pairs = whole;
        }
        for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
            self.append_char(decoded.unwrap_or(char::REPLACEMENT_CHARACTER), text);
        }
        2 * pairs.len()
    }

    fn append_char(&mut self, character: char, text: &mut String) {
        self.append(character.encode_utf8(&mut [0; 4]), text);
    }

    fn append(&mut self, piece: &str, text: &mut String) {
        for (index, part) in piece.split('\r').enumerate() {
            if index > 0 {
                // Two make a blank line, and more mean no more than that.
                self.returns = (self.returns + 1).min(2);
            }
            if part.starts_with('\n') {
                self.returns = 0;
            } else if !part.is_empty() {
                self.end_returns(text);
            }
            text.push_str(part);
        }
    }

    fn end_returns(&mut self, text: &mut String) {
        text.extend(core::iter::repeat_n('\n', mem::take(&mut self.returns)));
    }
}
