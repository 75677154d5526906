//! The shapes of single words. Each function takes the text ahead and says how much of it fits.

use arrayvec::ArrayVec;

use crate::Color;
use crate::notation::{DASHES, ZERO_WIDTH};
use crate::path::MOST_SQUARES;

/// The squares of a move as written, by number.
pub(super) type Squares = ArrayVec<u8, MOST_SQUARES>;

pub(super) const QUOTES: [char; 5] = ['"', '“', '”', '„', '\''];

/// White space, and what is as invisible: padding and DOS's end of file.
pub(super) fn is_space(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\0' | '\u{1a}')
        || ZERO_WIDTH.contains(&character)
}

/// Space, or the `>` of a quoted mail.
pub(super) fn is_filler(character: char) -> bool {
    is_space(character) || character == '>'
}

pub(super) fn skip_space(text: &str) -> &str {
    if starts_plainly(text) { text } else { text.trim_start_matches(is_space) }
}

/// Skips space within a line.
pub(super) fn skip_blanks(text: &str) -> &str {
    if starts_plainly(text) { text } else { text.trim_start_matches(|c| c != '\n' && is_space(c)) }
}

/// The usual case, which needs no decoding.
fn starts_plainly(text: &str) -> bool {
    text.as_bytes().first().is_some_and(u8::is_ascii_graphic)
}

/// Skips space, and what people put between moves.
pub(super) fn skip_punctuation(text: &str) -> &str {
    text.trim_start_matches(|c| is_filler(c) || matches!(c, ',' | '.' | '…' | ';'))
}

/// The whole characters among the first `bytes` of a text.
pub(super) fn prefix(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

/// How many brackets and braces are open after this character.
pub(super) fn depth_after(character: char, depth: usize) -> usize {
    match character {
        '(' | '[' | '{' => depth + 1,
        ')' | ']' | '}' => depth.saturating_sub(1),
        _ => depth,
    }
}

/// Whether a move could begin after this text, which then does not end inside `2024-01-05`.
pub(super) fn may_follow(before: &str) -> bool {
    !before.strip_suffix(DASHES).unwrap_or(before).ends_with(|c: char| c.is_ascii_digit())
}

/// Whether a game from the start position could begin with these squares.
pub(super) fn is_opening_move(squares: &[u8]) -> bool {
    matches!(squares, [9..=12, 13..=16])
}

/// `Black`, `Red` or `White`.
pub(super) fn side(word: &str) -> Option<Color> {
    let names = [("black", Color::Black), ("red", Color::Black), ("white", Color::White)];
    names.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, side)| side)
}

pub(super) fn first_line(text: &str) -> &str {
    &text[..text.find('\n').unwrap_or(text.len())]
}

pub(super) fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

pub(super) fn ends_word(character: char) -> bool {
    is_space(character) || matches!(character, '{' | '}' | '(' | ')' | '[' | ']')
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
    let spaced = skip_blanks(rest).len() < rest.len();
    while let Some(after) = separator(if spaced { skip_space(rest) } else { rest }) {
        // In `1: 11-15` the colon ends a move number.
        let next = if rest.starts_with(':') { after } else { skip_space(after) };
        let is_padded = next.len() < after.len();
        let Some((to, after)) = square(next) else {
            if digits(after) > 0 {
                return None;
            }
            break;
        };
        squares.try_push(to).ok()?;
        // `2 - 11-15` is a number, a dash and a move. In `10- 3-12` a square is only padded.
        let is_loose = squares.len() == 2 && (spaced || is_padded && to > 9);
        if is_loose
            && skip_space(rest).starts_with(DASHES)
            && separator(after).is_some_and(|next| digits(next) > 0)
        {
            return None;
        }
        rest = after;
    }
    if squares.len() == 1 {
        let (to, after) = square(rest).filter(|_| digits(text) == 0)?;
        squares.push(to);
        rest = after;
    }
    Some((squares, text.len() - rest.len()))
}

/// `10:30`. Only a capture between named squares, `c3:e5`, is often written with a colon.
pub(super) fn is_time(written: &str) -> bool {
    digits(written) > 0 && written.contains(':')
}

/// The length of `12.`, `12...` or `12 .`.
pub(super) fn move_number(text: &str) -> Option<usize> {
    let count = Some(digits(text)).filter(|&count| count > 0)?;
    let dots = skip_space(&text[count..]);
    let rest = dots.trim_start_matches(['.', '…']);
    (rest.len() < dots.len()).then_some(text.len() - rest.len())
}

/// Whether a word that is no move was meant to be one: `11-l5`, `c3-d9`, `11-`, `1115`.
pub(super) fn is_mistyped_move(word: &str) -> bool {
    let has_digit = word.bytes().any(|byte| byte.is_ascii_digit());
    has_digit && !word.chars().any(char::is_alphabetic) || has_move_shape(word)
}

/// Whether a word has a figure, and is short parts joined as a move's squares are.
pub(super) fn has_move_shape(word: &str) -> bool {
    let word = word.trim_end_matches(['.', ',', ';', '!', '?']);
    // U+2012 to U+2015 are more dashes, and U+00AD is a hyphen that does not show.
    let is_joint = |c| {
        DASHES.contains(&c) || matches!(c, 'x' | 'X' | '×' | '\u{ad}' | '\u{2012}'..='\u{2015}')
    };
    word.bytes().any(|byte| byte.is_ascii_digit())
        && word.contains(is_joint)
        && !word.starts_with(is_joint)
        && word.split(is_joint).all(|part| part.len() <= 3)
}

/// The length of `!`, `?!` or `(?)`.
pub(super) fn mark(text: &str) -> Option<usize> {
    let inside = text.strip_prefix('(').unwrap_or(text);
    let rest = inside.trim_start_matches(['!', '?']);
    let count = Some(inside.len() - rest.len()).filter(|&count| count > 0)?;
    if text.starts_with('(') { rest.starts_with(')').then_some(count + 2) } else { Some(count) }
}
