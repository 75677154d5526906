//! Finds what could be a move, a result, a position or a tag in text that is kept as text.

use super::token::{Kind, notation};
use super::{Oddity, start, tags, words};
use crate::excerpt::excerpt;

/// The warning for a text, if it mentions any of them.
pub(super) fn warning(text: &str) -> Option<Oddity> {
    let (mut at, mut found) = (0, None);
    while let Some(character) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let length = words::may_follow(before).then(|| mention(before, rest)).flatten();
        if let Some(length) = length {
            found = Some((found.map_or(at, |(start, _)| start), at + length));
        }
        at += length.unwrap_or(character.len_utf8());
    }
    let (start, end) = found?;
    Some(Oddity::Unread { part: excerpt(&text[start..end]), text: excerpt(text.trim()) })
}

fn mention(before: &str, text: &str) -> Option<usize> {
    let is_word_start = !before.ends_with(char::is_alphabetic);
    if !is_word_start && words::digits(text) == 0 && !text.starts_with('K') {
        return None;
    }
    match notation(text) {
        Some((Kind::Move(_), length)) if words::is_time(&text[..length]) => None,
        Some((Kind::Move(_) | Kind::Result(_), length)) => Some(length),
        _ => (start::bare_fen(text).map(|(_, length)| length))
            .or_else(|| list_of_squares(before, text))
            .or_else(|| moves_without_dashes(text))
            .or_else(|| mistyped_move(before, text))
            .or_else(|| is_word_start.then(|| tag(before, text))?),
    }
}

fn mistyped_move(before: &str, text: &str) -> Option<usize> {
    let starts_word = before.chars().next_back().is_none_or(words::ends_word)
        && text.starts_with(char::is_alphanumeric);
    let word = starts_word.then(|| words::word(text))?;
    let figures = word.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    (words::has_move_shape(word) && figures.count() > 1).then_some(word.len())
}

/// `11 15 23 19`.
fn moves_without_dashes(text: &str) -> Option<usize> {
    let after_square = |text| {
        let digits = Some(words::digits(text)).filter(|count| (1..=2).contains(count))?;
        Some(words::skip_blanks(str::split_at(text, digits).1))
    };
    let rest = (0..4).try_fold(text, |rest, _| after_square(rest))?;
    Some(text[..text.len() - rest.len()].trim_end().len())
}

/// A position in words: `Black: 1, 2` or `men on 18, 30`.
fn list_of_squares(before: &str, text: &str) -> Option<usize> {
    const LEADS: [&str; 8] = ["b", "w", "black", "red", "white", "men", "kings", "on"];
    let square = |text: &str| {
        let king = usize::from(text.starts_with('K'));
        Some(words::digits(&text[king..])).filter(|count| (1..=2).contains(count)).map(|n| n + king)
    };
    let second = words::skip_blanks(text[square(text)?..].strip_prefix(',')?);
    let length = text.len() - second.len() + square(second)?;
    let before = before.trim_end_matches([' ', ':', '-']);
    let lead = &before[before.trim_end_matches(char::is_alphabetic).len()..];
    LEADS.iter().any(|known| known.eq_ignore_ascii_case(lead)).then_some(length)
}

/// `Event "Club"]`, or a line that begins `Black: Tinsley`.
fn tag(before: &str, text: &str) -> Option<usize> {
    let after = text.trim_start_matches(char::is_alphabetic);
    tags::known(&text[..text.len() - after.len()])?;
    let value = after.trim_start_matches(' ');
    let starts_line = before.is_empty() || before.ends_with('\n');
    let is_tag = value.starts_with(['"', '“']) || starts_line && value.starts_with([':', '=']);
    is_tag.then_some(text.len() - after.len())
}
