//! Text to tokens. Nothing is refused here: a fault is a token, and is reported in its turn.

use core::ops::Range;

use super::GameResult;
use super::result::Written;
use super::tags;
use super::words::{self, Squares};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Tag,
    Number,
    Move(Squares),
    Mark,
    Nag(u16),
    /// A star stuck to a move: the move was forced, unless the game ends here.
    Star,
    Comment,
    /// A `%` line.
    Remark,
    /// A line of free text outside any game.
    Title,
    /// A word of free text inside a game.
    Prose,
    Setup,
    /// `length` counts the tokens inside, if the variation is ever closed.
    Open {
        length: Option<usize>,
    },
    Close,
    Result(Written),
    Fault(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    NotAMove,
    OpenComment,
    Unopened,
    TooDeep,
}

/// What separates a token from the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    None,
    Space,
    NewLine,
    BlankLine,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) kind: Kind,
    pub(super) gap: Gap,
    pub(super) span: Range<usize>,
}

impl Token {
    pub(super) fn text<'t>(&self, source: &'t str) -> &'t str {
        &source[self.span.clone()]
    }
}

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
    at: usize,
    /// If more text may yet come, the start of the last line: what comes could change its meaning.
    unsure_from: Option<usize>,
    /// How many variations are open.
    pub(super) depth: usize,
}

impl<'t> Lexer<'t> {
    pub(super) fn new(text: &'t str, may_grow: bool) -> Self {
        let last_line = || text.trim_end_matches(words::is_space).rfind('\n').unwrap_or(0);
        Self { text, at: 0, unsure_from: may_grow.then(last_line), depth: 0 }
    }

    pub(super) fn next(&mut self, place: Place, previous: Option<&Kind>) -> Option<Token> {
        let gap = self.skip_space();
        let rest = &self.text[self.at..];
        let outside = matches!(place, Place::BeforeGame | Place::AfterResult);
        let (kind, length) = match *rest.as_bytes().first()? {
            b'{' => self.comment(rest),
            b'%' => (Kind::Remark, words::first_line(rest).len()),
            b';' if gap >= Gap::NewLine => (Kind::Remark, words::first_line(rest).len()),
            _ => tag(rest, place)
                .or_else(|| outside.then(|| title(rest))?.map(|length| (Kind::Title, length)))
                .or_else(|| notation(rest))
                .or_else(|| self.sign(rest, gap, previous))
                .unwrap_or_else(|| other_word(rest, previous)),
        };
        let start = self.at;
        self.at += length;
        let is_sure = self.unsure_from.is_none_or(|unsure| self.at <= unsure) || kind == Kind::Tag;
        is_sure.then_some(Token { kind, gap, span: start..self.at })
    }

    /// Also skips the commas and dots that people put between moves.
    fn skip_space(&mut self) -> Gap {
        let rest = &self.text[self.at..];
        let mut gap = Gap::None;
        for character in rest.chars() {
            gap = match character {
                '\n' if gap >= Gap::NewLine => Gap::BlankLine,
                '\n' => Gap::NewLine,
                '0'..='9' => break,
                ';' if gap >= Gap::NewLine => break,
                ',' | '.' | '…' | ';' => gap.max(Gap::Space),
                _ if words::is_space(character) => gap.max(Gap::Space),
                _ => break,
            };
            self.at += character.len_utf8();
        }
        gap
    }

    /// A comment ends at `}`. One that meets a game's tags and then another `{` was left open,
    /// and ends before those tags.
    fn comment(&self, text: &str) -> (Kind, usize) {
        let mut next_game = None;
        for (at, byte) in text.bytes().enumerate() {
            match (byte, next_game) {
                (b'}', _) => return (Kind::Comment, at + 1),
                (b'{', Some(end)) => return (Kind::Fault(Fault::OpenComment), end),
                (b'[', None) if words::opens_tag(&text[at..]) => next_game = Some(at),
                _ => {}
            }
        }
        let end = next_game.filter(|_| self.unsure_from.is_none()).unwrap_or(text.len());
        (Kind::Fault(Fault::OpenComment), end)
    }

    fn sign(&self, text: &str, gap: Gap, previous: Option<&Kind>) -> Option<(Kind, usize)> {
        if let Some(length) = words::mark(text) {
            return Some((Kind::Mark, length));
        }
        let on_move = gap == Gap::None && matches!(previous, Some(Kind::Move(_) | Kind::Mark));
        Some(match text.as_bytes()[0] {
            b'(' => (Kind::Open { length: None }, 1),
            b')' if self.depth > 0 => (Kind::Close, 1),
            b')' | b'}' => (Kind::Fault(Fault::Unopened), 1),
            b'*' if on_move => (Kind::Star, 1),
            b'*' => (Kind::Result(Written::Plain(GameResult::Unknown)), 1),
            b'$' => nag(text)?,
            b'/' => (Kind::Setup, setup(text)?),
            _ => (Kind::Number, self.undotted_number(text)?),
        })
    }

    /// `12`, `12)` or `12:` before a move, or the first half of a number that was split.
    fn undotted_number(&self, text: &str) -> Option<usize> {
        let digits = Some(words::digits(text)).filter(|count| (1..=3).contains(count))?;
        let rest = &text[digits..];
        let has_sign = rest.starts_with(':') || rest.starts_with(')') && self.depth == 0;
        let length = digits + usize::from(has_sign);
        let next = notation(text[length..].trim_start_matches(words::is_space));
        matches!(next, Some((Kind::Move(_) | Kind::Number, _))).then_some(length)
    }
}

/// A result, a move number or a move.
fn notation(text: &str) -> Option<(Kind, usize)> {
    if let Some((written, length)) = Written::read(text) {
        Some((Kind::Result(written), length))
    } else if let Some((squares, length)) = words::written_move(text) {
        Some((Kind::Move(squares), length))
    } else {
        words::move_number(text).map(|length| (Kind::Number, length))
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
    // A number may be part of a remark: "lost in 48 moves", "(1994)".
    let in_prose = matches!(previous, Some(Kind::Prose | Kind::Open { .. }));
    let is_number = word.trim_end_matches([',', ';']).parse::<u32>().is_ok();
    let is_fault = words::is_mistyped_move(word) && !(in_prose && is_number);
    (if is_fault { Kind::Fault(Fault::NotAMove) } else { Kind::Prose }, word.len())
}

fn nag(text: &str) -> Option<(Kind, usize)> {
    let length = 1 + words::digits(&text[1..]);
    Some((Kind::Nag(text[1..length].parse().ok()?), length))
}

/// `/FEN "B:W18:B14"/`.
fn setup(text: &str) -> Option<usize> {
    text.strip_prefix('/')?
        .trim_ascii_start()
        .get(..3)
        .filter(|name| name.eq_ignore_ascii_case("FEN"))?;
    let end = 1 + text[1..].find(['/', '\n'])?;
    text[end..].starts_with('/').then_some(end + 1)
}

/// Among the moves a tag needs its quotes, or `[White resigns]` would begin a game.
fn tag(text: &str, place: Place) -> Option<(Kind, usize)> {
    text.strip_prefix('[')?;
    let is_tag = words::opens_tag(text) || place != Place::Moves && tags::opens_known_tag(text);
    is_tag.then(|| words::tag(text)).flatten().map(|(_, _, length)| (Kind::Tag, length))
}

/// The length of the title that starts here, unless a game without tags does.
fn title(text: &str) -> Option<usize> {
    if begins_moves(text) {
        return None;
    }
    let mut first_move = None;
    for (at, character) in text.char_indices().skip(1) {
        let rest = &text[at..];
        match (character, first_move) {
            ('\n', _) => return Some(at),
            ('[', _) if words::opens_tag(rest) => return Some(at),
            // "Game 3: 1. 11-15 23-19 2. 8-11" is a title and a game.
            (' ', None) if rest.starts_with(" 1.") && begins_moves(&rest[1..]) => {
                first_move = Some(at);
            }
            (' ', Some(end)) if rest.starts_with(" 2.") => return Some(end),
            _ => {}
        }
    }
    Some(text.len())
}

fn begins_moves(text: &str) -> bool {
    let after = |length: usize| text[length..].trim_start_matches([' ', '\t', '.', ',', ')']);
    let is_move = |text: &str| words::written_move(text.trim_ascii_start()).is_some();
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
            word == "*" || setup(text).is_some() || is_mistyped(text) && is_move(after(word.len()))
        }
    }
}
