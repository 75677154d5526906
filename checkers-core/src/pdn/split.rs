//! Finds where one game ends and the next begins, which real files often leave unsaid.

use alloc::vec::Vec;

use super::header::Header;
use super::lexer::{Lexer, Place};
use super::result::Written;
use super::token::{Fault, Gap, Kind, Token};
use super::untagged::{Progress, Seen};
use super::{GameResult, MAX_NESTING, Oddity, ahead, title, words};

/// One game's tokens, and what had to be guessed about its end, by offset.
#[derive(Debug, Default)]
pub(super) struct Split {
    pub(super) tokens: Vec<Token>,
    pub(super) guesses: Vec<(usize, Oddity)>,
}

/// Fills `game` with the first game of `text`. Returns where the next game begins, if it does.
pub(super) fn first_game(text: &str, game: &mut Split) -> Option<usize> {
    let Split { tokens, guesses } = game;
    tokens.clear();
    let mut splitter = Splitter {
        text,
        tokens,
        place: Place::BeforeGame,
        open: Vec::new(),
        tags: Header::default(),
        progress: Progress::default(),
        ending: 0,
    };
    let next_game = splitter.run(Lexer::new(text));
    *guesses = splitter.progress.guesses;
    let end = next_game.map(|index| tokens[index].span.start);
    tokens.truncate(next_game.unwrap_or(tokens.len()));
    if let Some(last) = tokens.last_mut().filter(|last| last.kind == Kind::Star) {
        last.kind = Kind::Result(Written::Plain(GameResult::Unknown));
    }
    end
}

struct Splitter<'a> {
    text: &'a str,
    tokens: &'a mut Vec<Token>,
    place: Place,
    /// The tokens that opened the brackets now open.
    open: Vec<usize>,
    tags: Header<'a>,
    progress: Progress,
    /// The token with the game's result.
    ending: usize,
}

impl Splitter<'_> {
    /// Returns the index of the next game's first token.
    fn run(&mut self, mut lexer: Lexer<'_>) -> Option<usize> {
        loop {
            let token = lexer.next(self.place, self.tokens.last().map(|token| &token.kind))?;
            let index = self.tokens.len();
            if token.gap >= Gap::NewLine && self.open.is_empty() && self.place != Place::BeforeGame
            {
                self.progress.begin_line(index);
            }
            self.tokens.push(token);
            if let Some(next_game) = self.take_in(index) {
                return Some(next_game);
            }
            lexer.depth = self.open.len();
            let innermost = self.open.last().map(|&index| self.tokens[index].text(self.text));
            lexer.is_in_square_brackets = innermost == Some("[");
        }
    }

    fn take_in(&mut self, index: usize) -> Option<usize> {
        let seen = Seen { text: self.text, tokens: self.tokens };
        let is_main_line = self.open.is_empty();
        match (&seen.tokens[index].kind, self.place) {
            (Kind::Move(_) | Kind::Number, Place::AfterResult) => return self.resume(index),
            (Kind::Tag | Kind::Fen | Kind::Setup | Kind::Fault(_), Place::AfterResult) => {
                return Some(self.end_of_trailer(index));
            }
            (Kind::Move(_), _) if is_main_line => {
                self.place = Place::Moves;
                return self.progress.add_move(seen);
            }
            (Kind::Tag | Kind::Fen, Place::Moves) => return Some(self.progress.add_tag(seen)),
            (Kind::Tag | Kind::Fen, _) => {
                self.place = Place::Header;
                let heading = self.progress.add_tag(seen);
                return self.tags.add(self.text, self.tokens, heading);
            }
            (Kind::Result(_), Place::Header | Place::Moves) if is_main_line => self.result(index),
            (Kind::Open { .. }, _) => {
                if self.open.len() >= MAX_NESTING {
                    self.tokens[index].kind = Kind::Fault(Fault::TooDeep);
                    self.place = Place::Moves;
                }
                self.open.push(index);
            }
            (Kind::Close, _) => {
                let opened = self.open.pop()?;
                if let Kind::Open { length } = &mut self.tokens[opened].kind {
                    *length = Some(index - opened - 1);
                }
            }
            (Kind::Setup, _) => {
                self.place = Place::Moves;
                if is_main_line {
                    self.progress.add_setup(index);
                }
            }
            (Kind::Move(_) | Kind::Number | Kind::Fault(_), _) => self.place = Place::Moves,
            _ => {}
        }
        self.look_past(index);
        None
    }

    /// Settles what only the text after a token can.
    fn look_past(&mut self, index: usize) {
        let after = || words::skip_blanks(&self.text[self.tokens[index].span.end..]);
        if self.open.is_empty() {
            // The result in a sentence was the game's, if the next line is another game's title.
            if self.progress.may_have_ended
                && let Some(next) = after().strip_prefix('\n').map(words::skip_space)
                && next.starts_with(char::is_uppercase)
                && title::is_above_a_game(ahead::near(next), false)
            {
                self.place = Place::AfterResult;
            }
        } else if self.place == Place::Header && words::skip_space(after()).starts_with('[') {
            // A bracket left open among the tags must not hide the ones after it.
            self.place = Place::Moves;
        }
    }

    /// A result ends the moves, unless it stands in a heading or a sentence.
    fn result(&mut self, index: usize) {
        let token = &self.tokens[index];
        let seen = Seen { text: self.text, tokens: self.tokens };
        let is_star = token.text(self.text) == "*";
        let follows_words = self.tokens[index - 1].kind == Kind::Prose;
        let next = words::skip_blanks(self.text[token.span.end..].trim_start_matches([',', '.']));
        let next_line = next.strip_prefix('\n').map_or("", words::skip_blanks);
        let is_in_sentence = if follows_words {
            next.starts_with(char::is_alphabetic) && !title::is_heading(next)
                || next_line.starts_with(char::is_lowercase)
        } else {
            is_star && next.starts_with(char::is_lowercase)
        };
        if !is_star && self.progress.is_in_heading(seen) {
            self.tokens[index].kind = Kind::Prose;
        } else if is_in_sentence {
            (self.progress.may_have_ended, self.ending) = (true, index);
        } else {
            (self.place, self.ending) = (Place::AfterResult, index);
        }
    }

    /// Moves after a result are the next game's, unless they go on with this one.
    fn resume(&mut self, index: usize) -> Option<usize> {
        let seen = Seen { text: self.text, tokens: self.tokens };
        let next_game = self.end_of_trailer(index);
        if !self.progress.goes_on(seen, self.ending, !self.tags.is_empty()) {
            return Some(next_game);
        }
        let is_forced = self.tokens[self.ending].text(self.text) == "*"
            && matches!(self.tokens[self.ending - 1].kind, Kind::Move(_) | Kind::Mark);
        if is_forced {
            self.tokens[self.ending].kind = Kind::Star;
        }
        self.place = Place::Moves;
        self.progress.resume(index);
        self.take_in(index)
    }

    /// Text between a result and the next game is parted at a blank line, or else at a line's end,
    /// or else before a label.
    fn end_of_trailer(&self, first: usize) -> usize {
        let is_result = |&index: &usize| matches!(self.tokens[index].kind, Kind::Result(_));
        let last_result = (self.ending..first).rfind(is_result).unwrap_or(self.ending);
        let after = |gap| (last_result + 1..=first).find(|&index| self.tokens[index].gap == gap);
        let label = &self.tokens[first - 1];
        let is_labelled = label.kind == Kind::Title && title::is_heading(label.text(self.text));
        let on_this_line = first - usize::from(is_labelled);
        after(Gap::BlankLine).or_else(|| after(Gap::NewLine)).unwrap_or(on_this_line)
    }
}
