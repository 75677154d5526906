//! Finds where one game ends and the next begins, which real files often leave unsaid.

use alloc::vec::Vec;

use super::lexer::{Fault, Gap, Kind, Lexer, Place, Token};
use super::result::Written;
use super::{GameResult, MAX_NESTING, words};

/// Fills `tokens` with the first game of `text`. Returns where the next game begins, if it does.
pub(super) fn first_game(text: &str, may_grow: bool, tokens: &mut Vec<Token>) -> Option<usize> {
    tokens.clear();
    let mut splitter = Splitter {
        text,
        tokens,
        place: Place::BeforeGame,
        open: Vec::new(),
        tags: Header::default(),
        ending: 0,
    };
    let next_game = splitter.run(Lexer::new(text, may_grow));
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
    /// The tokens that opened the variations now open.
    open: Vec<usize>,
    tags: Header<'a>,
    /// The token with the game's result.
    ending: usize,
}

impl Splitter<'_> {
    /// Returns the index of the next game's first token.
    fn run(&mut self, mut lexer: Lexer<'_>) -> Option<usize> {
        loop {
            let token = lexer.next(self.place, self.tokens.last().map(|token| &token.kind))?;
            self.tokens.push(token);
            if let Some(next_game) = self.take_in(self.tokens.len() - 1) {
                return Some(next_game);
            }
            lexer.depth = self.open.len();
        }
    }

    fn take_in(&mut self, index: usize) -> Option<usize> {
        match (&self.tokens[index].kind, self.place) {
            (Kind::Move(_) | Kind::Number, Place::Moves) => return self.restart(index),
            (Kind::Tag, Place::Moves) => return Some(self.heading_before(index)),
            (Kind::Tag | Kind::Move(_) | Kind::Number | Kind::Setup, Place::AfterResult)
            | (Kind::Fault(_), Place::AfterResult) => return Some(self.end_of_trailer(index)),
            (Kind::Tag, _) => {
                self.place = Place::Header;
                let second = self.tags.add(self.text, self.tokens, index);
                return second.map(|first_tag| self.heading_before(first_tag));
            }
            (Kind::Result(_), Place::Header | Place::Moves) if self.open.is_empty() => {
                self.place = Place::AfterResult;
                self.ending = index;
            }
            (Kind::Open { .. }, _) => self.open_variation(index),
            (Kind::Close, _) => {
                let opened = self.open.pop()?;
                if let Kind::Open { length } = &mut self.tokens[opened].kind {
                    *length = Some(index - opened - 1);
                }
            }
            (Kind::Move(_) | Kind::Number | Kind::Setup | Kind::Fault(_), _) => {
                self.place = Place::Moves;
            }
            _ => {}
        }
        None
    }

    fn open_variation(&mut self, index: usize) {
        self.place = Place::Moves;
        if self.open.len() >= MAX_NESTING {
            self.tokens[index].kind = Kind::Fault(Fault::TooDeep);
        }
        self.open.push(index);
    }

    /// With neither tags nor a result, a game begins with `1.` and an opening move, after a star
    /// or a blank line.
    fn restart(&self, index: usize) -> Option<usize> {
        let [.., before, number, first] = &self.tokens[..] else { return None };
        let apart =
            before.kind == Kind::Star || number.gap == Gap::BlankLine && self.tags.is_empty();
        let restarts = apart
            && self.open.is_empty()
            && number.text(self.text) == "1."
            && matches!(&first.kind, Kind::Move(squares) if matches!(squares[..], [9..=12, 13..=16]))
            && self.tokens[..index].iter().any(|token| matches!(token.kind, Kind::Move(_)));
        restarts.then(|| self.heading_before(index - 1))
    }

    /// `%` lines that stand right above a game, with a blank line above them, are that game's.
    fn heading_before(&self, first: usize) -> usize {
        let mut start = first;
        while self.tokens[start].gap < Gap::BlankLine {
            if start == 0 || self.tokens[start - 1].kind != Kind::Remark {
                return first;
            }
            start -= 1;
        }
        start
    }

    /// Text between a result and the next game is parted at a blank line, or else at a line's end.
    fn end_of_trailer(&self, first: usize) -> usize {
        let is_result = |&index: &usize| matches!(self.tokens[index].kind, Kind::Result(_));
        let last_result = (self.ending..first).rfind(is_result).unwrap_or(self.ending);
        let after = |gap| (last_result + 1..=first).find(|&index| self.tokens[index].gap == gap);
        after(Gap::BlankLine).or_else(|| after(Gap::NewLine)).unwrap_or(first)
    }
}

/// The tags seen so far. A problem may have no moves and no result, and a game may repeat a tag,
/// so it takes more than a repeated tag to begin another game.
#[derive(Default)]
struct Header<'a> {
    first_name: Option<&'a str>,
    /// The last token that repeated the first tag's name.
    repeat: Option<usize>,
    fen: Option<(usize, &'a str)>,
    /// The last tag after a blank line, and how many such tags there were.
    paragraph: Option<usize>,
    paragraphs: usize,
}

impl<'a> Header<'a> {
    fn is_empty(&self) -> bool {
        self.first_name.is_none()
    }

    /// Returns the first tag of a second header, once it is clear that there is one.
    fn add(&mut self, text: &'a str, tokens: &[Token], index: usize) -> Option<usize> {
        let (name, value, _) = words::tag(tokens[index].text(text))?;
        if let Some(first_name) = self.first_name {
            let since_tag =
                tokens[..index].iter().rev().take_while(|token| token.kind != Kind::Tag);
            if since_tag.chain([&tokens[index]]).any(|token| token.gap == Gap::BlankLine) {
                self.paragraph = Some(index);
                self.paragraphs += 1;
            }
            if name.eq_ignore_ascii_case(first_name) {
                self.repeat = Some(index);
                // More than one blank line among the tags is only double spacing.
                if self.paragraphs == 1 {
                    return self.paragraph;
                }
            }
        }
        self.first_name.get_or_insert(name);
        if name.eq_ignore_ascii_case("FEN") && !value.is_empty() {
            let (earlier, earlier_value) = self.fen.replace((index, value))?;
            let since_fen = |start: Option<usize>| start.filter(|&start| start > earlier);
            let second = since_fen(self.repeat).or(since_fen(self.paragraph));
            return second.filter(|_| value != earlier_value);
        }
        None
    }
}
