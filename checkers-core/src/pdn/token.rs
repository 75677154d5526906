//! The pieces of a game's text.

use core::ops::Range;

use super::result::Written;
use super::words::{self, Squares};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Tag,
    /// A FEN with no tag around it, which counts as one.
    Fen,
    Number,
    Move(Squares),
    Mark,
    Nag(u16),
    /// A star after a move: the move was forced, unless the game ends here.
    Star,
    Comment,
    /// A comment from a `;` to the end of the line.
    Semicolon,
    /// A `%` line.
    Remark,
    /// A line of free text outside any game.
    Title,
    /// A word of free text inside a game.
    Prose,
    Setup,
    /// `length` counts the tokens inside, if the bracket is ever closed.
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

    /// The value of a move number.
    pub(super) fn number(&self, source: &str) -> Option<usize> {
        let text = (self.kind == Kind::Number).then(|| self.text(source))?;
        let digits =
            text.bytes().take_while(u8::is_ascii_digit).map(|digit| usize::from(digit - b'0'));
        Some(digits.fold(0, |value: usize, digit| value.saturating_mul(10).saturating_add(digit)))
    }

    pub(super) fn squares(&self) -> Option<&[u8]> {
        match &self.kind {
            Kind::Move(squares) => Some(squares),
            _ => None,
        }
    }
}

/// The text from the first of some tokens to the last.
pub(super) fn text_of<'t>(tokens: &[Token], source: &'t str) -> &'t str {
    let ends = tokens.first().zip(tokens.last());
    ends.map_or("", |(first, last)| &source[first.span.start..last.span.end])
}

/// The tokens that are not inside brackets. Each pair of those gives only its first.
pub(super) fn outside_brackets(mut tokens: &[Token]) -> impl Iterator<Item = &Token> {
    core::iter::from_fn(move || {
        let (token, after) = tokens.split_first()?;
        tokens = match token.kind {
            Kind::Open { length } => length.and_then(|length| after.get(length + 1..)),
            _ => Some(after),
        }
        .unwrap_or_default();
        Some(token)
    })
}

/// A result, a move number or a move, and its length.
pub(super) fn notation(text: &str) -> Option<(Kind, usize)> {
    if let Some((written, length)) = Written::read(text) {
        Some((Kind::Result(written), length))
    } else if let Some((squares, length)) = words::written_move(text) {
        Some((Kind::Move(squares), length))
    } else {
        words::move_number(text).map(|length| (Kind::Number, length))
    }
}

/// Whether a text begins with a move, with its number or without, or with a result.
pub(super) fn opens_play(text: &str) -> bool {
    match notation(text) {
        Some((Kind::Number, length)) => {
            words::written_move(words::skip_punctuation(&text[length..])).is_some()
        }
        other => other.is_some(),
    }
}
