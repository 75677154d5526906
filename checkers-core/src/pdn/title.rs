//! Tells a title from the first line of a game that has no tags.

use super::result::{self, Written};
use super::token::{Kind, notation, opens_play};
use super::{ahead, start, tags, words};
use crate::Position;

/// The words by which people number their games and problems.
const NUMBERED: [&str; 18] = [
    "ballot", "board", "diagram", "example", "game", "gioco", "match", "no", "opening", "partida",
    "partie", "partij", "partita", "position", "problem", "problema", "puzzle", "round",
];
const FIGURES: [&str; 11] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const LONGEST_HEADING: usize = 120;
/// A title may name an opening by its moves, but not by this many.
const MOVES_OF_A_GAME: usize = 8;

/// How a line begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opening {
    /// This much is text, up to the end of the line or to a tag.
    Title(usize),
    /// Moves or a FEN follow this much text, which may be none.
    Label(usize),
}

pub(super) fn opening(text: &str) -> Opening {
    if begins_moves(text) {
        return Opening::Label(0);
    }
    let (mut move_one, mut is_tried, mut depth) = (None, false, 0);
    for (at, character) in text.char_indices() {
        let (label, rest) = text.split_at(at);
        depth = words::depth_after(character, depth);
        match (character, move_one) {
            ('\n', _) => return Opening::Title(at),
            ('[', _) if at > 0 && tags::opens(rest) => return Opening::Title(at),
            // Whatever stands before `1. 11-15 23-19 2. 8-11` is a label.
            (' ', None) if depth == 0 && rest.starts_with(" 1.") && begins_moves(&rest[1..]) => {
                move_one = Some(at);
            }
            (' ', Some(end)) if rest.starts_with(" 2.") => return Opening::Label(end),
            _ => {}
        }
        if is_tried
            || depth > usize::from(character == '[')
            || label.ends_with(char::is_alphabetic)
            || !words::may_follow(label)
        {
            continue;
        }
        if let Some((_, length)) = start::bare_fen(rest) {
            is_tried = true;
            if is_label(label) || start::ends_caption(&rest[length..]) {
                return Opening::Label(at);
            }
        } else if let Some((Kind::Move(squares), length)) = notation(rest) {
            // Alone, any other move may be a score or a date.
            let is_opening = words::is_opening_move(&squares);
            is_tried = is_opening || opens_play(words::skip_blanks(&rest[length..]));
            let length = without_move_number(label);
            if is_opening && is_game(&label[..length], length < at, ahead::near(rest)) {
                return Opening::Label(length);
            }
        }
    }
    Opening::Title(text.len())
}

/// Whether a text leads up to what follows, as `Game 1:` does, and is no unfinished sentence.
pub(super) fn is_label(text: &str) -> bool {
    !text.trim_end_matches(words::is_space).ends_with(|c: char| c.is_alphabetic() || c == ',')
}

/// Whether a line names a game: `Game 2`, `#14`, `Tinsley v Long`, or a rule of dashes.
pub(super) fn is_heading(text: &str) -> bool {
    let line = words::first_line(words::prefix(text, LONGEST_HEADING));
    let line = line[..ahead::moves(line).next().map_or(line.len(), |(at, _)| at)].trim_end();
    let parts = || line.split(|c: char| !c.is_alphanumeric()).filter(|part| !part.is_empty());
    let is_figure = |part: &str| {
        let is_spelled = FIGURES.iter().any(|known| known.eq_ignore_ascii_case(part));
        words::digits(part) > 0 || part.chars().all(char::is_uppercase) || is_spelled
    };
    let is_numbered = matches!((parts().next(), parts().nth(1)), (Some(name), Some(figure))
        if is_numbered(name) && is_figure(figure));
    let is_sentence = line.starts_with(char::is_lowercase) && !is_numbered
        || line.ends_with('.') && parts().filter(|p| p.starts_with(char::is_lowercase)).count() > 2;
    let is_pairing = parts().any(|part| matches!(part, "v" | "vs" | "versus"));
    let is_marked =
        line.starts_with('#') || ["---", "===", "___"].iter().any(|r| line.starts_with(r));
    !is_sentence && (is_numbered || is_pairing || is_marked)
}

fn is_numbered(word: &str) -> bool {
    NUMBERED.iter().any(|known| known.eq_ignore_ascii_case(word))
}

/// The length of a label, less a last `1.` that numbers the move and not the game.
fn without_move_number(label: &str) -> usize {
    let before = label.trim_end_matches(words::is_space).strip_suffix("1.");
    let is_moves = |before: &&str| {
        let name = before.trim_end_matches(words::is_space).rsplit(words::is_space).next();
        before.ends_with(words::is_space) && !name.is_some_and(is_numbered)
    };
    before.filter(is_moves).unwrap_or(label).len()
}

/// Whether the moves after some words on a line are a game, and not part of a title.
fn is_game(label: &str, is_numbered: bool, text: &str) -> bool {
    let line = words::first_line(text).trim_end();
    let (mut rest, mut moves) = (line, 0);
    while let Some((kind @ (Kind::Move(_) | Kind::Number), length)) = notation(rest) {
        moves += usize::from(kind != Kind::Number);
        rest = words::skip_punctuation(rest[length..].trim_start_matches(['!', '?']));
    }
    let is_labelled = is_label(label);
    let is_result = |text: &str| text.starts_with('*') || Written::read(text).is_some();
    let is_ended = is_result(rest) || result::is_said(rest);
    let is_headed = label.is_empty() || is_heading(label);
    let ends_later = line.rsplit(words::is_space).next().is_some_and(is_result);
    if is_ended && (is_labelled || moves > 1)
        || is_headed && (ends_later || ahead::moves(line).count() >= MOVES_OF_A_GAME)
        || ahead::legal_moves(line, Position::START) >= MOVES_OF_A_GAME
    {
        return true;
    }
    let legal = ahead::legal_moves(text, Position::START);
    let stands_alone = match (is_labelled, rest.starts_with(char::is_alphabetic)) {
        (true, false) => true,
        (true, true) => legal > 1,
        (false, _) if line.ends_with('.') => false,
        (false, true) => moves > 3,
        (false, false) => is_numbered || moves > 2 || legal > moves,
    };
    stands_alone && !is_above_a_game(text, is_heading(label))
}

/// Whether the next play after this line is the start of a game, of which the line is the title.
/// A heading such as `Game 1: 11-15` is the title only of a game that opens so.
pub(super) fn is_above_a_game(text: &str, is_headed: bool) -> bool {
    let first_move = |line| ahead::moves(line).next().map(|(_, squares)| squares);
    let (named, mut has_tags) = (first_move(text), false);
    for line in text.lines().skip(1).map(|line| line.trim_start_matches(words::is_filler)) {
        has_tags |= tags::opens(line) || start::bare_fen(line).is_some();
        if has_tags && !is_headed || is_headed && is_heading(line) {
            return has_tags;
        }
        if let Some(first) = first_move(line).filter(|_| !tags::opens(line)) {
            let is_first = line.starts_with("1.") && words::is_opening_move(&first) && !is_headed;
            return begins_moves(line) && (is_first || Some(first) == named);
        }
    }
    has_tags
}

fn begins_moves(text: &str) -> bool {
    let after = |length: usize| {
        let is_between = |c| c != '\n' && words::is_space(c) || matches!(c, '.' | ',' | ')');
        text[length..].trim_start_matches(is_between)
    };
    let is_move = |text: &str| words::written_move(words::skip_space(text)).is_some();
    let is_mistyped = |text: &str| words::is_mistyped_move(words::word(text));
    match notation(text) {
        Some((Kind::Number, length)) => is_move(after(length)) || is_mistyped(after(length)),
        Some((Kind::Move(_), length)) => {
            let next = after(length);
            is_move(next) || !next.starts_with(|c: char| c.is_alphabetic() || c == '-')
        }
        Some(_) => true,
        None => {
            let word = words::word(text);
            word == "*"
                || start::setup(text).is_some()
                || is_mistyped(text)
                    && !word.starts_with(['#', '[', '('])
                    && is_move(after(word.len()))
        }
    }
}
