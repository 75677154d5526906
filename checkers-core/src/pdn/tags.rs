//! The names of tags.

use alloc::{string::String, vec::Vec};

use super::words;

/// The tags that the writer makes from the moves.
pub(super) const DERIVED: [&str; 3] = ["GameType", "SetUp", "FEN"];

const KNOWN: [&str; 11] = [
    "Event", "Black", "White", "Result", "Site", "Date", "Round", "FEN", "SetUp", "GameType",
    "Variant",
];

/// PlayStrategy's names for the players.
const ALIASES: [(&str, &str); 2] = [("P1", "Black"), ("P2", "White")];

fn known(name: &str) -> Option<&'static str> {
    let mut spellings = KNOWN.into_iter().map(|known| (known, known)).chain(ALIASES);
    spellings.find(|(spelling, _)| spelling.eq_ignore_ascii_case(name)).map(|(_, known)| known)
}

pub(super) fn opens_known_tag(text: &str) -> bool {
    words::tag_name(text).is_some_and(|(name, _)| known(name).is_some())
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
