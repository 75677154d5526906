//! Recognises a game that no tags announce. The layout says where one could begin, and the moves
//! say whether it does: they are legal from the start, or where this game stands, or both.

use alloc::vec::Vec;

use super::follower::Follower;
use super::title::{self, Opening};
use super::token::{Fault, Gap, Kind, Token};
use super::{Oddity, ahead, result, words};
use crate::Position;
use crate::excerpt::excerpt;

/// A game's text, and its tokens up to the one in question.
#[derive(Clone, Copy)]
pub(super) struct Seen<'a> {
    pub(super) text: &'a str,
    pub(super) tokens: &'a [Token],
}

impl<'a> Seen<'a> {
    fn last(self) -> usize {
        self.tokens.len() - 1
    }

    fn text_from(self, index: usize) -> &'a str {
        &self.text[self.tokens[index].span.start..]
    }

    fn number(self, index: usize) -> Option<usize> {
        self.tokens[index].number(self.text)
    }

    fn is_heading(self, line: usize) -> bool {
        self.tokens[line].kind == Kind::Prose && title::is_heading(self.text_from(line))
    }

    fn begins_play(self, line: usize) -> bool {
        matches!(title::opening(self.text_from(line)), Opening::Label(_))
    }
}

/// How clearly the layout says that a game begins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    Faint,
    Likely,
    Plain,
}

/// How far a game has come.
#[derive(Default)]
pub(super) struct Progress {
    /// The first tokens of the lines that began since the last move or tag.
    lines: Vec<usize>,
    /// The token after that move or tag.
    words: usize,
    has_moves: bool,
    /// Whether this line only speaks of the moves that the game will open with.
    is_in_preface: bool,
    last_number: usize,
    /// Whether a sentence since the last move held a result.
    pub(super) may_have_ended: bool,
    follower: Follower,
    pub(super) guesses: Vec<(usize, Oddity)>,
}

impl Progress {
    pub(super) fn begin_line(&mut self, index: usize) {
        self.lines.push(index);
        self.is_in_preface = false;
    }

    /// Forgets the text before the token with this index, which cannot head another game.
    pub(super) fn resume(&mut self, index: usize) {
        self.lines.clear();
        (self.words, self.may_have_ended) = (index, false);
    }

    pub(super) fn add_setup(&mut self, index: usize) {
        self.has_moves = false;
        self.resume(index + 1);
    }

    /// Takes in a tag or a FEN, and returns where a game that began with it would begin.
    pub(super) fn add_tag(&mut self, seen: Seen<'_>) -> usize {
        let index = seen.last();
        let label = self.lines.last().filter(|_| seen.tokens[index].kind == Kind::Fen);
        let start = self.heading_above(seen, *label.unwrap_or(&index));
        self.resume(index + 1);
        start
    }

    pub(super) fn is_in_heading(&self, seen: Seen<'_>) -> bool {
        self.lines.last().is_some_and(|&line| seen.is_heading(line))
    }

    /// Takes in a move of the main line. If it begins another game, returns where.
    pub(super) fn add_move(&mut self, seen: Seen<'_>) -> Option<usize> {
        let index = seen.last();
        let is_opening = seen.tokens[index].squares().is_some_and(words::is_opening_move);
        if is_opening && let Some(start) = self.new_game(seen) {
            return Some(start);
        }
        if !self.has_moves {
            let is_words = |&line: &usize| seen.tokens[line].kind == Kind::Prose;
            let line = self.lines.last().filter(|line| is_opening && is_words(line));
            self.is_in_preface |= line.is_some_and(|&line| !seen.begins_play(line));
            self.has_moves = !self.is_in_preface;
        }
        let number = index.checked_sub(1).and_then(|before| seen.number(before));
        self.last_number = number.unwrap_or(self.last_number);
        self.resume(index + 1);
        None
    }

    fn new_game(&mut self, seen: Seen<'_>) -> Option<usize> {
        let index = seen.last();
        let first = index - usize::from(seen.number(index.checked_sub(1)?).is_some());
        let line = self.lines.last().copied();
        let start = self.heading_above(seen, line.map_or(first, |line| line.min(first)));
        let is_headed = self.lines.iter().any(|&line| line >= start && seen.is_heading(line));
        let sign = match (self.has_moves, is_headed) {
            (true, true) => Sign::Plain,
            (true, false) => self.sign(seen, first)?,
            // A problem with no solution, and then a game.
            (false, true) => Sign::Faint,
            (false, false) => return None,
        };
        if !seen.begins_play(line.unwrap_or(first)) {
            return None;
        }
        let (here, anew) = self.legal_moves(seen);
        let is_new = anew > here || anew == here && sign > Sign::Faint;
        let is_sure = if is_new { sign == Sign::Plain } else { here > anew && !is_headed };
        if !is_sure && (self.has_moves || is_new) {
            self.guess(seen, start, is_new);
        }
        is_new.then_some(start)
    }

    /// The sign, short of a heading, that the move whose first token this is begins a game.
    fn sign(&self, seen: Seen<'_>, first: usize) -> Option<Sign> {
        let before = &seen.tokens[first.checked_sub(1)?];
        let starts_again = match seen.number(first) {
            None => false,
            // The second half of a number that was split is no new start.
            Some(1) if before.kind != Kind::Number || seen.tokens[first].gap == Gap::BlankLine => {
                true
            }
            Some(_) => return None,
        };
        let is_said = |&index: &usize| result::is_said(seen.text_from(index));
        let ending = self.lines.iter().chain([&self.words]).any(is_said);
        let has_ended = self.may_have_ended || ending;
        let is_apart = before.kind == Kind::Star
            || self
                .lines
                .iter()
                .map(|&line| &seen.tokens[line])
                .any(|token| token.gap == Gap::BlankLine || token.kind == Kind::Prose);
        let starts_line = !self.lines.is_empty();
        if !starts_line && before.kind == Kind::Prose && !has_ended {
            None
        } else if starts_again && (is_apart || has_ended || starts_line && self.last_number > 1) {
            Some(Sign::Plain)
        } else if starts_again || has_ended && starts_line {
            Some(Sign::Likely)
        } else {
            (has_ended || is_apart && starts_line).then_some(Sign::Faint)
        }
    }

    /// Whether the play that begins with the last token goes on with a game that had a result.
    pub(super) fn goes_on(&mut self, seen: Seen<'_>, result: usize, has_tags: bool) -> bool {
        let (index, number) = (seen.last(), seen.number(seen.last()));
        let gap = seen.tokens[result + 1..].iter().map(|token| token.gap).max();
        let label = &seen.tokens[index - 1];
        if label.kind == Kind::Title && seen.tokens[index].gap < Gap::NewLine {
            if gap < Some(Gap::BlankLine) && !title::is_heading(label.text(seen.text)) {
                self.guess(seen, index - 1, true);
            }
            return false;
        }
        if gap == Some(Gap::BlankLine) || number == Some(1) && self.has_moves {
            return false;
        }
        let is_star = seen.tokens[result].text(seen.text) == "*";
        let follows_words = seen.tokens[result - 1].kind == Kind::Prose;
        let is_same_line = gap < Some(Gap::NewLine);
        let (here, anew) = self.legal_moves(seen);
        if here != anew || here == 0 {
            return here > anew;
        }
        let goes_on = match number {
            Some(number) => number == self.last_number + 1 && (follows_words || is_same_line),
            None => is_star && is_same_line && has_tags,
        };
        if !goes_on && self.has_moves && is_star && number.is_none() && (is_same_line || has_tags) {
            self.guess(seen, result, true);
        }
        goes_on
    }

    /// How many of the moves to come are legal in this game, and how many in a new one.
    fn legal_moves(&mut self, seen: Seen<'_>) -> (usize, usize) {
        let moves = ahead::near(seen.text_from(seen.last()));
        let here = self.follower.follow(&seen.tokens[..seen.last()], seen.text);
        let count = |position| ahead::legal_moves(moves, position);
        (here.map_or(0, count), count(Position::START))
    }

    fn guess(&mut self, seen: Seen<'_>, index: usize, is_new: bool) {
        let text = excerpt(words::first_line(ahead::near(seen.text_from(index))).trim_end());
        let oddity = if is_new { Oddity::NewGame(text) } else { Oddity::SameGame(text) };
        self.guesses.push((seen.tokens[index].span.start, oddity));
    }

    /// A game has the headings above it, and the words that stand right above it after a blank line.
    fn heading_above(&self, seen: Seen<'_>, first: usize) -> usize {
        let (mut start, mut below, mut is_words) = (first, first, true);
        for &line in self.lines.iter().rev().filter(|&&line| line < first) {
            let token = &seen.tokens[line];
            is_words &= matches!(
                token.kind,
                Kind::Prose | Kind::Remark | Kind::Number | Kind::Fault(Fault::NotAMove)
            );
            if seen.is_heading(line) {
                start = line;
            } else if seen.tokens[below].gap == Gap::BlankLine {
                break;
            } else if is_words && token.gap == Gap::BlankLine {
                start = line;
            }
            below = line;
        }
        start
    }
}
