//! Text to tokens. Nothing is refused here: a fault is a token, and is reported in its turn.

use super::result::Written;
use super::title::{self, Opening};
use super::token::{Fault, Gap, Kind, Token, notation};
use super::{GameResult, ahead, comment, start, tags, words};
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

#[derive(Debug, Default)]
pub(super) struct Lexer<'t> {
    text: &'t str,
    at: usize,
    /// Where the first token of this line begins.
    line: usize,
    /// Whether this game has numbered a move as `12)`.
    numbers_with_brackets: bool,
    /// Whether this line has put a `;` between moves.
    lists_with_semicolons: bool,
    /// How many brackets are open.
    pub(super) depth: usize,
    /// Whether the last of them is a `[`.
    pub(super) is_in_square_brackets: bool,
}

impl<'t> Lexer<'t> {
    pub(super) fn new(text: &'t str) -> Self {
        Self { text, ..Self::default() }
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
            b'{' => comment::braced(rest),
            b'%' if is_in_prose && before.trim_end().ends_with(char::is_numeric) => {
                (Kind::Prose, 1)
            }
            b'%' => (Kind::Remark, words::first_line(rest).len()),
            b';' if starts_line => (Kind::Remark, words::first_line(rest).len()),
            b';' => (Kind::Semicolon, comment::to_line_end(rest)),
            _ => tag(rest, place, starts_line)
                .or_else(|| may_be_title.then(|| title(rest))?)
                .or_else(|| notation(rest).filter(|found| !is_figure(rest, found, previous)))
                .or_else(|| self.fen(rest, place))
                .or_else(|| self.square_bracket(rest, place, starts_line))
                .or_else(|| self.sign(rest, gap, previous))
                .unwrap_or_else(|| other_word(rest, previous)),
        };
        // `12.)`
        let has_bracket =
            kind == Kind::Number && self.depth == 0 && rest[length..].starts_with(')');
        let (start, length) = (self.at, length + usize::from(has_bracket));
        self.at += length;
        self.numbers_with_brackets |= kind == Kind::Number && rest[..length].ends_with(')');
        Some(Token { kind, gap, span: start..self.at })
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

    /// A `[` that opens a note, as a `(` does. A line in square brackets may be the next game's
    /// title, and among the tags such brackets are a note only if they hold a move.
    fn square_bracket(&self, text: &str, place: Place, starts_line: bool) -> Option<(Kind, usize)> {
        let text = text.strip_prefix('[').filter(|inside| !inside.starts_with('%'))?;
        let (inside, after) = text.split_at(text.find(['[', ']']).unwrap_or(text.len()));
        let is_closed = !after.is_empty() && !tags::opens(after);
        let has_move = || ahead::moves(ahead::near(inside)).next().is_some();
        let is_title = || {
            let after = words::skip_blanks(after.strip_prefix(']').unwrap_or(after));
            if has_move() {
                let is_among_tags = after.strip_prefix('\n').is_some_and(tags::opens);
                return place == Place::Header && is_among_tags;
            }
            let next = words::skip_space(after);
            let is_move_one = next.strip_prefix("1.").is_some_and(|rest| !rest.starts_with('.'));
            let is_above_a_game =
                tags::opens(next) || start::bare_fen(next).is_some() || is_move_one;
            is_above_a_game || title::is_heading(inside)
        };
        let is_note = match place {
            Place::Moves if is_closed => inside.contains(char::is_alphanumeric),
            Place::Moves => self.depth == 0 && has_move(),
            Place::Header => is_closed && has_move(),
            Place::BeforeGame | Place::AfterResult => false,
        };
        (is_note && !(starts_line && is_title())).then_some((Kind::Open { length: None }, 1))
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
            b']' if self.is_in_square_brackets => (Kind::Close, 1),
            b')' if self.is_in_square_brackets => (Kind::Prose, 1),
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

fn title(text: &str) -> Option<(Kind, usize)> {
    let (Opening::Title(length) | Opening::Label(length)) = title::opening(text);
    (length > 0).then_some((Kind::Title, length))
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

/// Among the moves a tag must be well formed or well known, or `[White resigns]` and
/// `[Not "safe" at all]` would begin a game. Nor is `[Black should play 9-14]` ever a player.
fn tag(text: &str, place: Place, starts_line: bool) -> Option<(Kind, usize)> {
    text.strip_prefix('[')?;
    let (known, is_quoted) = (tags::opens_known(text), tags::opens(text));
    let is_doubtful = matches!(known, None | Some("Black" | "White" | "Result"));
    let may_be_bare = known.is_some() && (place != Place::Moves || starts_line && !is_doubtful);
    let tag = (is_quoted || may_be_bare).then(|| tags::written(text))??;
    let is_note = if is_quoted {
        let inside = text[..tag.length].strip_suffix(']').map(str::trim_end);
        place == Place::Moves && inside.is_some_and(|inside| !inside.ends_with(words::QUOTES))
    } else {
        matches!(known, Some("Black" | "White")) && ahead::moves(tag.value).next().is_some()
    };
    (!(is_doubtful && is_note)).then_some((Kind::Tag, tag.length))
}
