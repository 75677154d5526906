//! The shapes of single words. Each function takes the text ahead and says how much of it fits.

use alloc::string::String;

use arrayvec::ArrayVec;

use crate::notation::DASHES;
use crate::path::MOST_SQUARES;

/// The squares of a move as written, by number.
pub(super) type Squares = ArrayVec<u8, MOST_SQUARES>;

const QUOTES: [char; 5] = ['"', '“', '”', '„', '\''];

/// White space, and what is as invisible: byte-order marks, padding and DOS's end of file.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\0' | '\u{1a}' | '\u{200b}' | '\u{feff}')
}

pub(super) fn first_line(text: &str) -> &str {
    &text[..text.find('\n').unwrap_or(text.len())]
}

pub(super) fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

pub(super) fn ends_word(character: char) -> bool {
    is_space(character) || matches!(character, '{' | '}' | '(' | ')' | '[')
}

/// Anything up to a space or a bracket, and at least one character.
pub(super) fn word(text: &str) -> &str {
    let end = text.char_indices().skip(1).find(|&(_, c)| ends_word(c));
    &text[..end.map_or(text.len(), |(at, _)| at)]
}

/// `11`, `09` or `c3`. Numbers past 32 are kept, so that a larger board can be recognised.
fn square(text: &str) -> Option<(u8, &str)> {
    let (number, length) = match *text.as_bytes() {
        [tens @ b'0'..=b'9', units @ b'0'..=b'9', ..] => ((tens - b'0') * 10 + units - b'0', 2),
        [units @ b'0'..=b'9', ..] => (units - b'0', 1),
        [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8', ..] => {
            // Black plays up the board from rank 1, with square 4 on a1.
            let (file, rank) = (file.to_ascii_lowercase() - b'a', rank - b'1');
            (((file + rank) % 2 == 0).then_some(4 * rank + 4 - file / 2)?, 2)
        }
        _ => return None,
    };
    let rest = &text[length..];
    (digits(rest) == 0).then_some((number, rest))
}

fn separator(text: &str) -> Option<&str> {
    match text.as_bytes().first()? {
        b'-' | b'x' => Some(&text[1..]),
        _ => text.strip_prefix(|c| DASHES.contains(&c) || matches!(c, 'X' | '×' | ':')),
    }
}

/// `11-15`, `1x10x17`, `11 - 15`, `1- 6`, `c3-d4` or `c3d4`, and its length.
pub(super) fn written_move(text: &str) -> Option<(Squares, usize)> {
    let (from, mut rest) = square(text)?;
    let mut squares = Squares::new();
    squares.push(from);
    // Spaces before a separator count only in a move that began so: `11-15 - 23-19` is two moves.
    let spaced = rest.starts_with(' ');
    while let Some(after) = separator(if spaced { rest.trim_ascii_start() } else { rest }) {
        // In `1: 11-15` the colon ends a move number.
        let next = if rest.starts_with(':') { after } else { after.trim_ascii_start() };
        let Some((to, after)) = square(next) else {
            if digits(after) > 0 {
                return None;
            }
            break;
        };
        squares.try_push(to).ok()?;
        rest = after;
    }
    if squares.len() == 1 {
        let (to, after) = square(rest).filter(|_| digits(text) == 0)?;
        squares.push(to);
        rest = after;
    }
    Some((squares, text.len() - rest.len()))
}

/// The length of `12.`, `12...` or `12 .`.
pub(super) fn move_number(text: &str) -> Option<usize> {
    let count = Some(digits(text)).filter(|&count| count > 0)?;
    let dots = text[count..].trim_ascii_start();
    let rest = dots.trim_start_matches(['.', '…']);
    (rest.len() < dots.len()).then_some(text.len() - rest.len())
}

/// Whether a word that is no move was meant to be one: `11-l5`, `c3-d9`, `11-`, `1115`.
pub(super) fn is_mistyped_move(word: &str) -> bool {
    let word = word.trim_end_matches(['.', ',', ';', '!', '?']);
    let mut parts = word.split(|c| DASHES.contains(&c) || matches!(c, 'x' | 'X' | '×'));
    let has_digit = word.bytes().any(|byte| byte.is_ascii_digit());
    let has_letter = word.chars().any(char::is_alphabetic);
    has_digit && (!has_letter || parts.clone().count() > 1 && parts.all(|part| part.len() <= 3))
}

/// The length of `!`, `?!` or `(?)`.
pub(super) fn mark(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('(').unwrap_or(text);
    let rest = inside.trim_start_matches(['!', '?']);
    let count = Some(inside.len() - rest.len()).filter(|&count| count > 0)?;
    if text.starts_with('(') { rest.starts_with(')').then_some(count + 2) } else { Some(count) }
}

/// Splits `[Name value]` after its name.
pub(super) fn tag_name(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('[')?.trim_start_matches([' ', '\t']);
    let rest = inside.trim_start_matches(|c: char| c.is_alphanumeric() || matches!(c, '_' | '-'));
    let name = &inside[..inside.len() - rest.len()];
    let value = rest.trim_start_matches([' ', '\t', '\u{a0}', ':', '=']);
    name.starts_with(char::is_alphabetic).then_some((name, value))
}

pub(super) fn opens_tag(text: &str) -> bool {
    tag_name(text).is_some_and(|(_, value)| value.starts_with(QUOTES))
}

/// A tag as written: its name, its value with the escapes still in it, and its length.
pub(super) fn tag(text: &str) -> Option<(&str, &str, usize)> {
    let (name, rest) = tag_name(text)?;
    let (value, after) = well_closed(rest).unwrap_or_else(|| badly_closed(rest));
    Some((name, value, text.len() - after.len()))
}

/// People leave quotes inside a value unescaped, so only a quote before `]` ends it.
fn well_closed(text: &str) -> Option<(&str, &str)> {
    let inside = text.strip_prefix('"')?;
    let bytes = inside.as_bytes();
    let line = bytes.iter().enumerate().take_while(|&(_, &byte)| byte != b'\n');
    line.filter(|&(at, &byte)| byte == b'"' && !bytes[..at].ends_with(b"\\")).find_map(|(at, _)| {
        let after = inside[at + 1..].trim_start_matches([' ', '\t']).strip_prefix(']')?;
        Some((&inside[..at], after))
    })
}

/// Curly quotes, no quotes, or a missing bracket: the value is the rest of the line.
fn badly_closed(text: &str) -> (&str, &str) {
    let line = first_line(text);
    let (value, used) = line.rfind(']').map_or((line, line.len()), |at| (&line[..at], at + 1));
    let value = value.trim_end();
    let value = value.strip_prefix(QUOTES).map_or(value, |v| v.strip_suffix(QUOTES).unwrap_or(v));
    (value, &text[used..])
}

pub(super) fn unescape(value: &str) -> String {
    if value.contains('\\') { value.replace("\\\"", "\"") } else { value.into() }
}
