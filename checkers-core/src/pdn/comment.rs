//! Where comments end.

use super::token::{Fault, Kind, notation};
use super::{ahead, tags, words};

/// How far past the end of an inner comment the end of the outer one is looked for.
const NESTING_REACH: usize = 4096;

/// A comment ends at its `}`. One that meets a game's tags and then another `{` was left open,
/// and ends before those tags.
pub(super) fn braced(text: &str) -> (Kind, usize) {
    let (mut next_game, mut depth) = (None, 0);
    for (at, byte) in text.bytes().enumerate() {
        match (byte, next_game) {
            (b'}', _) => {
                let outer = (depth > 1).then(|| words::prefix(&text[at..], NESTING_REACH));
                let more = outer.and_then(|outer| end_of_nest(outer, depth));
                return (Kind::Comment, at + more.unwrap_or(1));
            }
            (b'{', Some(end)) => return (Kind::Fault(Fault::OpenComment), end),
            (b'{', None) => depth += 1,
            (b'[', None) if tags::opens(&text[at..]) => next_game = Some(at),
            _ => {}
        }
    }
    (Kind::Fault(Fault::OpenComment), next_game.unwrap_or(text.len()))
}

/// Comments nest only if their braces pair up: the standard lets a comment hold a lone `{`.
fn end_of_nest(text: &str, mut depth: usize) -> Option<usize> {
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'{' => depth += 1,
            b'}' if depth == 1 => return Some(at + 1),
            b'}' => depth -= 1,
            b'[' if tags::opens(&text[at..]) => break,
            b'\n' if text[at..].starts_with("\n%") => break,
            _ => {}
        }
    }
    None
}

/// The length of a comment that runs to the end of its line, or to a tag on it.
pub(super) fn to_line_end(text: &str) -> usize {
    let is_end = |&(at, found): &(usize, &str)| found == "\n" || tags::opens(&text[at..]);
    text.match_indices(['\n', '[']).find(is_end).map_or(text.len(), |(at, _)| at)
}

/// Whether the text after a `;` in mid-line is a comment. People also put `;` between moves, but
/// then it has moves after it, and mostly no space before it.
pub(super) fn follows_semicolon(text: &str, is_spaced: bool) -> bool {
    let end = text.find([';', '\n']).unwrap_or(text.len());
    let (clause, is_one_of_many) = (words::skip_space(&text[..end]), text[end..].starts_with(';'));
    let first = notation(clause).map(|(kind, _)| kind);
    if clause.is_empty()
        || clause.starts_with(['{', '(', '*', '$', '%', '['])
        || matches!(first, Some(Kind::Result(_)))
    {
        return false;
    }
    let bare = &clause[..clause.find(['{', '(']).unwrap_or(clause.len())];
    let is_word = |word: &&str| word.starts_with(char::is_alphabetic) && notation(word).is_none();
    let words = bare.split(words::is_space).filter(is_word).count();
    if is_spaced {
        words > 0 || !is_one_of_many && first != Some(Kind::Number)
    } else {
        let is_sentence = words > 1 && matches!(ahead::moves(bare).count(), 1 | 2);
        let last = clause.trim_end().rsplit(words::is_space).next().and_then(notation);
        let ends_game = matches!(last, Some((Kind::Result(_), _)));
        is_sentence && !ends_game && !is_one_of_many && first != Some(Kind::Number)
    }
}
