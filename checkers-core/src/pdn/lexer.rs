//! Text to tokens. Nothing is refused here: a fault is a token, and is reported in its turn.

use super::ahead::{self, Ahead};
use super::result::Written;
use super::title::{self, Opening};
use super::token::{Fault, Gap, Kind, Token, notation};
use super::{GameResult, comment, start, tags, words};
use crate::{Square, notation::DASHES};

/// The longest label that may stand before a FEN inside a game.
const LONGEST_LABEL: usize = 80;

/// Where in a file the lexer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Place {
    BeforeGame,
    Header,
    Moves,
    AfterResult,
}

#[derive(Debug)]
pub(super) struct Lexer<'t> {
    text: &'t str,
    ahead: &'t Ahead,
    at: usize,
    /// Where the first token of this line begins.
    line: usize,
    /// If more text may yet come, the start of the last line: what comes could change its meaning.
    unsure_from: Option<usize>,
    /// Whether this game has numbered a move as `12)`.
    numbers_with_brackets: bool,
    /// Whether this line has put a `;` between moves.
    lists_with_semicolons: bool,
    /// How many round brackets are open.
    pub(super) depth: usize,
}

impl<'t> Lexer<'t> {
    pub(super) fn new(text: &'t str, ahead: &'t Ahead) -> Self {
        let last_line = || text.trim_end_matches(words::is_filler).rfind('\n').unwrap_or(0);
        Self {
            text,
            ahead,
            at: 0,
            line: 0,
            unsure_from: ahead.may_grow().then(last_line),
            numbers_with_brackets: false,
            lists_with_semicolons: false,
            depth: 0,
        }
    }

    pub(super) fn next(&mut self, place: Place, previous: Option<&Kind>) -> Option<Token> {
        let gap = self.skip_space(previous.is_none());
        let starts_line = gap >= Gap::NewLine || previous.is_none();
        if starts_line {
            (self.line, self.lists_with_semicolons) = (self.at, false);
        }
        let (before, rest) = self.text.split_at(self.at);
        let is_in_prose = !starts_line && previous == Some(&Kind::Prose);
        let may_be_title = matches!(place, Place::BeforeGame | Place::AfterResult)
            && (starts_line || previous != Some(&Kind::Title));
        let (kind, length) = match *rest.as_bytes().first()? {
            b'{' => comment::braced(rest, self.ahead),
            b'%' if is_in_prose && before.trim_end().ends_with(char::is_numeric) => {
                (Kind::Prose, 1)
            }
            b'%' => (Kind::Remark, words::first_line(rest).len()),
            b';' if starts_line => (Kind::Remark, words::first_line(rest).len()),
            b';' => (Kind::Semicolon, comment::to_line_end(rest)),
            _ => tag(rest, place, starts_line)
                .or_else(|| may_be_title.then(|| self.title(rest))?)
                .or_else(|| notation(rest).filter(|found| !is_figure(rest, found, previous)))
                .or_else(|| self.fen(rest, place))
                .or_else(|| self.sign(rest, gap, previous))
                .unwrap_or_else(|| other_word(rest, previous)),
        };
        // `12.)`
        let has_bracket =
            kind == Kind::Number && self.depth == 0 && rest[length..].starts_with(')');
        let (start, length) = (self.at, length + usize::from(has_bracket));
        self.at += length;
        self.numbers_with_brackets |= kind == Kind::Number && rest[..length].ends_with(')');
        let is_sure = self.unsure_from.is_none_or(|unsure| self.at <= unsure) || kind == Kind::Tag;
        (is_sure && !self.ahead.is_starved()).then_some(Token { kind, gap, span: start..self.at })
    }

    /// Also skips what people put between moves, and the `>` of a quoted mail.
    fn skip_space(&mut self, is_first: bool) -> Gap {
        let rest = &self.text[self.at..];
        let mut gap = Gap::None;
        for character in rest.chars() {
            let starts_line = is_first || gap >= Gap::NewLine;
            gap = match character {
                '\n' if gap >= Gap::NewLine => Gap::BlankLine,
                '\n' => Gap::NewLine,
                '0'..='9' => break,
                ';' if starts_line || self.is_comment(gap) => break,
                '>' if starts_line => gap,
                ',' | '.' | '…' | ';' => gap.max(Gap::Space),
                _ if words::is_space(character) => gap.max(Gap::Space),
                _ => break,
            };
            self.at += character.len_utf8();
        }
        gap
    }

    /// Whether the `;` here begins a comment. Inside brackets, that would swallow their end.
    fn is_comment(&mut self, gap: Gap) -> bool {
        let after = &self.text[self.at + 1..];
        let is_listed = self.lists_with_semicolons && notation(words::skip_space(after)).is_some();
        self.lists_with_semicolons = true;
        self.depth == 0 && !is_listed && comment::follows_semicolon(after, gap != Gap::None)
    }

    fn title(&self, text: &str) -> Option<(Kind, usize)> {
        let (Opening::Title(length) | Opening::Label(length)) = title::opening(text, self.ahead);
        (length > 0).then_some((Kind::Title, length))
    }

    /// A FEN in a sentence is one of its words.
    fn fen(&self, text: &str, place: Place) -> Option<(Kind, usize)> {
        let (_, length) = start::bare_fen(text)?;
        let label = &self.text[self.line..self.at];
        let is_label = || {
            label.len() <= LONGEST_LABEL
                && ahead::moves(label).next().is_none()
                && (title::is_label(label)
                    || place == Place::Header && start::ends_caption(&text[length..]))
        };
        let is_inside = matches!(place, Place::Header | Place::Moves);
        let sets_up = self.depth == 0 && (!is_inside || is_label());
        Some((if sets_up { Kind::Fen } else { Kind::Prose }, length))
    }

    fn sign(&self, text: &str, gap: Gap, previous: Option<&Kind>) -> Option<(Kind, usize)> {
        if let Some(length) = words::mark(text) {
            return Some((Kind::Mark, length));
        }
        let stuck_to = previous.filter(|_| gap == Gap::None);
        Some(match text.as_bytes()[0] {
            b'(' => (Kind::Open { length: None }, 1),
            b')' if self.depth > 0 => (Kind::Close, 1),
            // `a)` and `:)`.
            b')' if stuck_to == Some(&Kind::Prose) => (Kind::Prose, 1),
            b':' if text.starts_with(":(") => (Kind::Prose, 2),
            b':' if text.starts_with(":-(") => (Kind::Prose, 3),
            b')' | b'}' => (Kind::Fault(Fault::Unopened), 1),
            b'*' if matches!(stuck_to, Some(Kind::Move(_) | Kind::Mark)) => (Kind::Star, 1),
            b'*' => (Kind::Result(Written::Plain(GameResult::Unknown)), 1),
            b'$' => nag(text)?,
            b'/' => (Kind::Setup, start::setup(text)?.1),
            _ => (Kind::Number, self.undotted_number(text, previous)?),
        })
    }

    /// `12`, `12)`, `12:` or `12 -` before a move, or the first half of a number that was split.
    fn undotted_number(&self, text: &str, previous: Option<&Kind>) -> Option<usize> {
        let digits = Some(words::digits(text)).filter(|count| (1..=3).contains(count))?;
        let rest = &text[digits..];
        let may_close = match previous {
            Some(Kind::Prose) => true,
            Some(Kind::Open { .. }) => !self.numbers_with_brackets,
            _ => false,
        };
        let is_bracket = rest.starts_with(')') && (self.depth == 0 || !may_close);
        let after_dash = words::skip_blanks(rest).strip_prefix(DASHES);
        let length = match after_dash.filter(|after| after.starts_with(words::is_space)) {
            Some(after) => text.len() - after.len(),
            None => digits + usize::from(is_bracket || rest.starts_with(':')),
        };
        match notation(words::skip_space(&text[length..]))?.0 {
            Kind::Move(_) => Some(length),
            Kind::Number if previous != Some(&Kind::Prose) => Some(length),
            _ => None,
        }
    }
}

/// Whether what looks like a move number is the start of `0.25` or ends a sentence, or what looks
/// like a capture is the time of day.
fn is_figure(text: &str, (kind, length): &(Kind, usize), previous: Option<&Kind>) -> bool {
    let (written, after) = text.split_at(*length);
    let follows_words = previous == Some(&Kind::Prose);
    match kind {
        Kind::Number if follows_words || words::digits(after) > 0 => {
            let next = words::skip_punctuation(after);
            words::written_move(next).is_none() && !words::has_move_shape(words::word(next))
        }
        Kind::Move(squares) if follows_words && words::is_time(written) => {
            // A capture crosses an even number of rows.
            let row = |index: usize| Square::new(squares[index]).map(Square::row);
            row(0).zip(row(1)).is_none_or(|(from, to)| from.abs_diff(to) % 2 == 1)
        }
        _ => false,
    }
}

fn other_word(text: &str, previous: Option<&Kind>) -> (Kind, usize) {
    /// "resigns1-0" is a word and a result. Fewer letters than this are a slip, as in `l1-15`.
    const SHORTEST_STUCK_WORD: usize = 3;
    let letters = text.find(|c: char| c.is_ascii_digit() || words::ends_word(c)).unwrap_or(0);
    if letters >= SHORTEST_STUCK_WORD
        && matches!(notation(&text[letters..]), Some((Kind::Move(_) | Kind::Result(_), _)))
    {
        return (Kind::Prose, letters);
    }
    let word = words::word(text);
    // A figure may be part of a sentence, or an engine's score: "lost in 48 moves", "(1994)", "+12".
    let next = words::skip_blanks(&text[word.len()..]);
    let is_in_sentence = matches!(previous, Some(Kind::Prose | Kind::Open { .. }))
        || next.starts_with(char::is_alphabetic) && notation(next).is_none();
    let is_score = word.starts_with(['+', '-', '−', '=', '#'])
        || matches!(word.as_bytes(), [_, b'.', b'0'..=b'9', ..]);
    let is_fault = words::has_move_shape(word)
        || words::is_mistyped_move(word) && !is_in_sentence && !is_score;
    (if is_fault { Kind::Fault(Fault::NotAMove) } else { Kind::Prose }, word.len())
}

fn nag(text: &str) -> Option<(Kind, usize)> {
    let length = 1 + words::digits(&text[1..]);
    Some((Kind::Nag(text[1..length].parse().ok()?), length))
}

/// Among the moves a player's tag needs its quotes, or `[White resigns]` would begin a game.
fn tag(text: &str, place: Place, starts_line: bool) -> Option<(Kind, usize)> {
    text.strip_prefix('[')?;
    let is_tag = tags::opens(text)
        || tags::opens_known(text).is_some_and(|name| {
            place != Place::Moves || starts_line && !matches!(name, "Black" | "White" | "Result")
        });
    is_tag.then(|| tags::written(text)).flatten().map(|tag| (Kind::Tag, tag.length))
}
