//! A game's result, as its moves end with it, and what contradicts it.

use alloc::vec::Vec;

use super::result::{self, Written};
use super::token::{Kind, Token};
use super::{GameResult, Line, Oddity, Record, words};
use crate::Color;

/// The results other than `*` among the tokens after the last move. One in mid-sentence counts only
/// if nothing else gives the result.
pub(super) fn results(tokens: &[Token], is_tagged: bool) -> Vec<(Written, &Token)> {
    let is_word = |index: usize| tokens.get(index).is_some_and(|token| token.kind == Kind::Prose);
    let is_quoted = |index: usize| index > 0 && is_word(index - 1) && is_word(index + 1);
    let found = tokens.iter().enumerate().filter_map(|(index, token)| match token.kind {
        Kind::Result(written) => Some((is_quoted(index), written, token)),
        _ => None,
    });
    let is_given = is_tagged || found.clone().any(|(is_quoted, ..)| !is_quoted);
    let counts = |is_quoted: bool, written| {
        !(is_quoted && is_given) && written != Written::Plain(GameResult::Unknown)
    };
    found.filter(|found| counts(found.0, found.1)).map(|(_, written, at)| (written, at)).collect()
}

/// What the last position or the last words have against a game's result.
pub(super) fn contradiction(record: &Record) -> Option<Oddity> {
    let (result, end) = (record.result, record.main_line.end());
    if !matches!(result, GameResult::Won(_) | GameResult::Drawn) {
        return None;
    }
    let loser = match Color::ALL.map(|side| end.pieces(side).is_empty()) {
        [true, true] => None,
        [true, false] => Some(Color::ALL[0]),
        [false, true] => Some(Color::ALL[1]),
        [false, false] => (!end.has_move()).then_some(end.turn()),
    };
    if let Some(loser) = loser.filter(|&loser| result != GameResult::Won(!loser)) {
        return Some(Oddity::ImpossibleResult { result, loser });
    }
    let last_words = record.main_line.steps().last()?.comments().last()?;
    let differs = result::said(last_words).is_some_and(|said| said != result);
    differs.then(|| Oddity::SecondResult { result, other: last_words.into() })
}

/// The warning for a text that gives the first move of a line to the wrong side.
pub(super) fn wrong_side(text: &str, line: &Line) -> Option<Oddity> {
    let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let (mut side, mut to) = (words.next()?, words.next()?);
    for verb in words {
        let is = |word: &str, known: &str| word.eq_ignore_ascii_case(known);
        if is(to, "to")
            && (is(verb, "move") || is(verb, "play"))
            && let Some(side) = words::side(side)
        {
            let turn = line.positions().next()?.turn();
            return (side != turn).then_some(Oddity::WrongSide(turn));
        }
        (side, to) = (to, verb);
    }
    None
}
