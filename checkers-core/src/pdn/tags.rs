//! Tags as they are written, and their names.

use alloc::{string::String, vec::Vec};

use super::start;
use super::token::{Kind, Token, opens_play};
use super::words::{self, QUOTES};

/// The tags that the writer makes from the moves.
pub(super) const DERIVED: [&str; 3] = ["GameType", "SetUp", "FEN"];

const KNOWN: [&str; 11] = [
    "Event", "Black", "White", "Result", "Site", "Date", "Round", "FEN", "SetUp", "GameType",
    "Variant",
];

/// PlayStrategy's names for the players.
const ALIASES: [(&str, &str); 2] = [("P1", "Black"), ("P2", "White")];

pub(super) fn known(name: &str) -> Option<&'static str> {
    let mut spellings = KNOWN.into_iter().map(|known| (known, known)).chain(ALIASES);
    spellings.find(|(spelling, _)| spelling.eq_ignore_ascii_case(name)).map(|(_, known)| known)
}

/// A tag as it is written.
pub(super) struct Tag<'t> {
    pub(super) name: &'t str,
    /// With the escapes still in it.
    pub(super) value: &'t str,
    pub(super) length: usize,
}

/// Splits `[Name value]` after its name.
fn split_name(text: &str) -> Option<(&str, &str)> {
    let inside = words::skip_blanks(text.strip_prefix('[')?);
    let rest = inside.trim_start_matches(|c: char| c.is_alphanumeric() || matches!(c, '_' | '-'));
    let name = &inside[..inside.len() - rest.len()];
    let value = words::skip_blanks(words::skip_blanks(rest).trim_start_matches([':', '=']));
    // `[Black's best]` is a note.
    (name.starts_with(char::is_alphabetic) && !rest.starts_with(['\'', '’']))
        .then_some((name, value))
}

pub(super) fn opens(text: &str) -> bool {
    split_name(text).is_some_and(|(_, value)| value.starts_with(QUOTES))
}

/// The usual name of a tag that may lack its quotes. `[White to move]` is a caption.
pub(super) fn opens_known(text: &str) -> Option<&'static str> {
    split_name(text)
        .filter(|(_, value)| !value.starts_with("to "))
        .and_then(|(name, _)| known(name))
}

/// The tag that a token is, or stands for.
pub(super) fn of_token<'t>(token: &Token, source: &'t str) -> Option<Tag<'t>> {
    let text = token.text(source);
    match token.kind {
        Kind::Tag => written(text),
        Kind::Fen => {
            start::bare_fen(text).map(|(value, length)| Tag { name: "FEN", value, length })
        }
        _ => None,
    }
}

pub(super) fn written(text: &str) -> Option<Tag<'_>> {
    let (name, rest) = split_name(text)?;
    let (value, after) = match rest.strip_prefix(QUOTES) {
        None => unquoted(rest),
        Some(inside) => (rest.starts_with('"').then(|| as_the_standard_asks(inside)).flatten())
            .unwrap_or_else(|| quoted(inside)),
    };
    Some(Tag { name, value, length: text.len() - after.len() })
}

/// The text after a `]` that comes next.
fn closed(text: &str) -> Option<&str> {
    words::skip_blanks(text).strip_prefix(']')
}

/// Each of these gives a value, and the text after its tag.
fn as_the_standard_asks(text: &str) -> Option<(&str, &str)> {
    let mut ends = text.match_indices(['"', '\n']).map(|(at, _)| text.split_at(at));
    let (value, after) =
        ends.find(|(value, after)| !value.ends_with('\\') || after.starts_with('\n'))?;
    Some((value, closed(after.strip_prefix('"')?)?))
}

/// People leave quotes inside a value unescaped, so a quote before `]` ends it. Failing that, it
/// ends before the next tag or the moves, or with its line.
fn quoted(text: &str) -> (&str, &str) {
    let mut end = text.len();
    for (at, character) in text.char_indices() {
        let (value, after) = (&text[..at], &text[at + character.len_utf8()..]);
        if character == '\n' || character == '[' && opens(&text[at..]) {
            end = at;
            break;
        }
        if QUOTES.contains(&character)
            && let Some(after) = closed(after)
        {
            return (value, after);
        }
    }
    let (value, after) = unquoted(&text[..end]);
    (value.strip_suffix(QUOTES).unwrap_or(value), &text[end - after.len()..])
}

/// The value ends at the `]` that pairs with the tag's `[`, or else before the moves.
fn unquoted(text: &str) -> (&str, &str) {
    let (mut depth, mut moves, mut end) = (0, None, text.len());
    for (at, character) in text.char_indices() {
        let (value, rest) = text.split_at(at);
        match character {
            ']' if depth == 0 => return (value.trim_end(), &rest[1..]),
            ']' => depth -= 1,
            '[' if !opens(rest) && opens_known(rest).is_none() => depth += 1,
            '[' | '\n' => {
                end = at;
                break;
            }
            ' ' if moves.is_none() && (value.ends_with(QUOTES) || rest.starts_with(" 1.")) => {
                moves = opens_play(words::skip_blanks(rest)).then_some(at);
            }
            _ => {}
        }
    }
    let (value, after) = text.split_at(moves.unwrap_or(end));
    (value.trim_end(), after)
}

pub(super) fn unescape(value: &str) -> String {
    if value.contains('\\') { value.replace("\\\"", "\"") } else { value.into() }
}

/// The usual spelling of a name, or else one that fits `[A-Z][a-zA-Z0-9_]*`.
pub(super) fn clean_name(name: &str) -> String {
    if let Some(known) = known(name) {
        return known.into();
    }
    let allowed = |c: char| if c.is_ascii_alphanumeric() { c } else { '_' };
    let mut clean: String = name.chars().map(allowed).collect();
    if !clean.starts_with(|c: char| c.is_ascii_alphabetic()) {
        clean.insert(0, 'X');
    }
    clean[..1].make_ascii_uppercase();
    clean
}

/// Adds a tag, or replaces its value and returns the old one.
pub(super) fn put(tags: &mut Vec<(String, String)>, name: String, value: String) -> Option<String> {
    if let Some((_, old)) = tags.iter_mut().find(|(known, _)| known.eq_ignore_ascii_case(&name)) {
        return Some(core::mem::replace(old, value));
    }
    tags.push((name, value));
    None
}
