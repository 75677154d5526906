//! Finds the end of the words that stand among the moves. Numbers, results and even moves can be
//! part of a sentence: `first played in 1863.`, `leads 1-0 here`, `Now 22-17 is usual.`

use super::token::{Fault, Gap, Kind, Token, outside_brackets};
use super::{resolve, words};
use crate::{Color, Position};

/// The most tokens from a move to the end of its sentence.
const LONGEST_SENTENCE: usize = 64;
/// The most moves that a sentence quotes in a row.
const LONGEST_QUOTE: usize = 8;
/// A number so large is a year, unless it is the next move's.
const YEARS: usize = 1000;
/// Words that follow a move that was played, as in `18-14 and wins`.
const VERDICTS: [&str; 9] =
    ["and", "best", "draw", "drawn", "draws", "etc", "forced", "resigns", "wins"];

/// A line of play's tokens, and where the play stands.
pub(super) struct Context<'a> {
    pub(super) text: &'a str,
    pub(super) tokens: &'a [Token],
    pub(super) position: Position,
    /// The number that the next move would have, if the moves are numbered or there is none yet.
    pub(super) number: Option<usize>,
    /// Its number, counted from the start of the game.
    pub(super) counted: usize,
    pub(super) has_moves: bool,
    /// Where the line's last move begins. A result before that is none.
    pub(super) last_move: usize,
    /// In brackets, either all the moves are played or none is.
    pub(super) is_variation: bool,
}

impl Context<'_> {
    /// Whether any of a line's tokens could be a word. In most games none can.
    pub(super) fn may_have_words(&self) -> bool {
        self.tokens.iter().any(|token| match token.kind {
            Kind::Prose => true,
            Kind::Result(_) => token.span.start < self.last_move,
            Kind::Number => token.span.len() > "999.".len(),
            _ => false,
        })
    }

    /// The end of the words that begin with this token. It is `start` if that is no word.
    pub(super) fn end_of_words(&self, start: usize) -> usize {
        let mut end = start;
        while let Some(token) = self.tokens.get(end) {
            let follows_words = end > start;
            let next_is_word = self.is(end + 1, &Kind::Prose);
            let is_word = match token.kind {
                Kind::Prose => true,
                Kind::Result(_) => {
                    token.span.start < self.last_move || follows_words && next_is_word
                }
                Kind::Number => {
                    let value = token.number(self.text);
                    let is_next = value == self.number && self.may_number_next_move(token);
                    !is_next && (follows_words || next_is_word || value >= Some(YEARS))
                }
                _ => false,
            };
            let quoted = (token.kind != Kind::Prose).then(|| self.end_of_quote(start, end));
            match quoted.flatten() {
                Some(quoted) => end = quoted,
                None if is_word => end += 1,
                None => break,
            }
        }
        end
    }

    /// If the move here is only spoken of, in the words that began at `start`, returns the token
    /// at which play goes on. The moves after the sentence decide, and failing them its form.
    fn end_of_quote(&self, start: usize, first: usize) -> Option<usize> {
        let is_numbered = self.is(first, &Kind::Number);
        let quote = first + usize::from(is_numbered);
        if self.is_variation || !self.is_move(quote) {
            return None;
        }
        let may_be_quoted = match self.tokens[first].number(self.text) {
            // Any other number ends a sentence.
            Some(number) => {
                first > start && number.abs_diff(self.number.unwrap_or(self.counted)) < 2
            }
            None => first > start || self.may_open_sentence(quote),
        };
        if !may_be_quoted {
            return None;
        }
        let depth = self.depth_in_sentence(first);
        let is_legal = self.after(quote, Some(self.position)).is_some();
        let (mut played, mut moves) = (Some(self.position), 0);
        let limit = self.tokens.len().min(quote + LONGEST_SENTENCE);
        let is_part = |&index: &usize| index == quote || self.may_be_in_sentence(index);
        let end = (quote..limit).find(|index| !is_part(index)).unwrap_or(limit);
        for index in quote..=end {
            if index > quote && (index == end || self.may_resume(index)) {
                let Some((next, number)) = self.next_move(index) else {
                    return self.is_last_sentence(start, first, end, moves).then_some(end);
                };
                let next_depth = if index == end { 0 } else { self.depth_in_sentence(index) };
                let is_expected = number.is_some() && number == self.number;
                let goes_on = self.after(next, played).is_some();
                let resumes = self.after(next, Some(self.position)).is_some()
                    && (number.is_none() || self.number.is_none() || is_expected);
                let is_whole = depth == 2 && self.has_capital(start, first) && self.has_stop(index);
                let is_quoted = if goes_on {
                    is_expected || is_whole && next_depth == 0
                } else {
                    is_expected || next_depth < depth || depth > 0 && !is_legal
                };
                if resumes && is_quoted {
                    return Some(index);
                }
                let is_past = goes_on && self.has_stop(index) && !self.is_lower_case(index + 1);
                if index == end || is_past || next_depth == 0 && !goes_on {
                    return None;
                }
            }
            if self.is_move(index) {
                let is_spoken_of = index > quote && self.is(index - 1, &Kind::Prose);
                played = self.after(index, played).or(played.filter(|_| is_spoken_of));
                moves += 1;
            }
        }
        None
    }

    /// With no words before it, a move is in doubt only if words follow it, or if it lacks its number.
    fn may_open_sentence(&self, index: usize) -> bool {
        let has_number = index > 0 && self.is(index - 1, &Kind::Number);
        let lacks_number =
            self.has_moves && self.number.is_some() && self.position.turn() == Color::Black;
        let marks = usize::from(self.is(index + 1, &Kind::Mark));
        let may = !has_number && (lacks_number || self.is(index + 1 + marks, &Kind::Prose));
        may && self.end_of_run(index).is_some_and(|end| self.is_lower_case(end))
    }

    /// No later move tells: `Black could try 9-14 here.` at the end of a game.
    fn is_last_sentence(&self, start: usize, first: usize, end: usize, moves: usize) -> bool {
        let quote = first + usize::from(self.is(first, &Kind::Number));
        let depth = self.depth_in_sentence(first);
        let is_closed = (quote + 1..=end).any(|index| self.has_stop(index));
        if self.after(quote, Some(self.position)).is_none() {
            let is_subject = depth > 0 && is_closed && end > quote + 2;
            let is_embedded = depth == 2 || first > start + 1 || is_subject;
            return is_embedded && (moves == 1 || is_closed || self.is(end - 1, &Kind::Prose));
        }
        let is_sentence = self.has_moves && depth == 2 && self.has_capital(start, first);
        is_sentence && is_closed && moves <= LONGEST_QUOTE
    }

    /// One for an unfinished sentence before the moves here, and one for its rest or its end after.
    fn depth_in_sentence(&self, first: usize) -> usize {
        let token = &self.tokens[first];
        let is_led = first > 0
            && self.is(first - 1, &Kind::Prose)
            && matches!(token.gap, Gap::Space | Gap::NewLine)
            && !self.tokens[first - 1].text(self.text).ends_with(['.', '!', '?', ':', ')', ']']);
        let is_followed = self.end_of_run(first).is_some_and(|end| {
            let word = self.tokens.get(end).map_or("", |word| word.text(self.text));
            let is_verdict = VERDICTS.contains(&word.trim_end_matches(['.', ',', '!']));
            self.is_lower_case(end) && !is_verdict || self.has_stop(end)
        });
        usize::from(is_led) + usize::from(is_followed)
    }

    /// The token after the few moves that begin here, which a full stop also ends.
    fn end_of_run(&self, first: usize) -> Option<usize> {
        let (mut end, mut moves) = (first, 0);
        while moves <= LONGEST_QUOTE && end < first + LONGEST_SENTENCE {
            let is_notation = self.is_move(end)
                || self.tokens.get(end).is_some_and(|token| {
                    matches!(token.kind, Kind::Number | Kind::Mark | Kind::Star)
                });
            if !is_notation || end > first && self.has_stop(end) {
                return Some(end);
            }
            moves += usize::from(self.is_move(end));
            end += 1;
        }
        None
    }

    /// Whether play could go on with this token: a number, or a move after a word or a full stop.
    fn may_resume(&self, index: usize) -> bool {
        let is_after_words = self.is(index - 1, &Kind::Prose) || self.has_stop(index);
        self.is(index, &Kind::Number) && self.is_move(index + 1)
            || self.is_move(index) && is_after_words
    }

    fn may_be_in_sentence(&self, index: usize) -> bool {
        let token = &self.tokens[index];
        match token.kind {
            _ if token.gap == Gap::BlankLine => false,
            Kind::Result(_) => self.is(index - 1, &Kind::Prose) && self.is(index + 1, &Kind::Prose),
            Kind::Prose | Kind::Number | Kind::Mark | Kind::Star => true,
            _ => self.is_move(index),
        }
    }

    /// The line's next move from here, and its number.
    fn next_move(&self, from: usize) -> Option<(usize, Option<usize>)> {
        let found = outside_brackets(&self.tokens[from..]).find(|token| is_move(token))?;
        let index = self.tokens.partition_point(|token| token.span.start < found.span.start);
        let before = Some(&self.tokens[index - 1]).filter(|token| self.may_number_next_move(token));
        Some((index, before.and_then(|token| token.number(self.text))))
    }

    /// White's move has a number only at the start, or with more dots.
    fn may_number_next_move(&self, token: &Token) -> bool {
        let text = token.text(self.text);
        let is_whites = self.position.turn() == Color::White && self.has_moves;
        !is_whites || text.ends_with("..") || text.ends_with('…')
    }

    /// The position after the move with this index, if it is legal.
    fn after(&self, index: usize, position: Option<Position>) -> Option<Position> {
        let (position, squares) = (position?, self.tokens[index].squares()?);
        let (whole, _) = resolve::whole_move(squares, &self.tokens[index + 1..], &position)?;
        whole.candidates(&position).first().map(|&m| position.play_unchecked(m))
    }

    /// Whether a sentence ends before this token.
    fn has_stop(&self, index: usize) -> bool {
        let before = &self.tokens[index - 1];
        match before.kind {
            Kind::Prose => before.text(self.text).ends_with(['.', '!', '?']),
            Kind::Number => false,
            _ => words::skip_blanks(&self.text[before.span.end..]).starts_with('.'),
        }
    }

    /// Whether the sentence that leads up to `first` begins as one does.
    fn has_capital(&self, start: usize, first: usize) -> bool {
        let earliest = start.max(first.saturating_sub(LONGEST_SENTENCE));
        let begin = (earliest + 1..first).rfind(|&index| self.has_stop(index)).unwrap_or(earliest);
        self.tokens[begin].text(self.text).starts_with(char::is_uppercase)
    }

    fn is_lower_case(&self, index: usize) -> bool {
        self.is(index, &Kind::Prose)
            && self.tokens[index].gap < Gap::BlankLine
            && self.tokens[index].text(self.text).starts_with(char::is_lowercase)
    }

    fn is_move(&self, index: usize) -> bool {
        self.tokens.get(index).is_some_and(is_move)
    }

    fn is(&self, index: usize, kind: &Kind) -> bool {
        self.tokens.get(index).is_some_and(|token| token.kind == *kind)
    }
}

/// Whether a token is a move, or was meant to be one.
pub(super) fn is_move(token: &Token) -> bool {
    matches!(token.kind, Kind::Move(_) | Kind::Fault(Fault::NotAMove))
}
