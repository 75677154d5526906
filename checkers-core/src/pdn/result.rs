use core::{fmt, str::FromStr};

use super::words::{self, digits, skip_blanks};
use crate::{Color, notation::DASHES};

/// How a game ended, according to its record. It displays as the `Result` tag's value.
///
/// ```
/// use checkers_core::{Color, pdn::GameResult};
///
/// assert_eq!(GameResult::Won(Color::Black).to_string(), "1-0");
/// assert_eq!("draw".parse(), Ok(GameResult::Drawn));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameResult {
    /// `1-0` if Black, the first player, won, and `0-1` if White did.
    Won(Color),
    /// `1/2-1/2`.
    Drawn,
    /// `0-0`: both players forfeited.
    BothLost,
    /// `*`: unfinished, or not known.
    #[default]
    Unknown,
}

impl fmt::Display for GameResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Won(Color::Black) => "1-0",
            Self::Won(Color::White) => "0-1",
            Self::Drawn => "1/2-1/2",
            Self::BothLost => "0-0",
            Self::Unknown => "*",
        })
    }
}

/// A text names no [`GameResult`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected 1-0, 0-1, 1/2-1/2, *, black, white or draw")]
#[non_exhaustive]
pub struct ParseResultError;

/// Whatever a `Result` tag may say, or the winner's colour, or `unknown`.
impl FromStr for GameResult {
    type Err = ParseResultError;

    fn from_str(text: &str) -> Result<Self, ParseResultError> {
        let text = text.trim();
        (Written::from_tag(text).map(|written| written.meaning(Color::Black)))
            .or(words::side(text).map(Self::Won))
            .or(text.eq_ignore_ascii_case("unknown").then_some(Self::Unknown))
            .ok_or(ParseResultError)
    }
}

/// A result as written. Whose win `2-0` is depends on the game's type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Written {
    Plain(GameResult),
    TwoNil,
    NilTwo,
}

impl Written {
    /// The result at the start of `text`, and its length.
    pub(super) fn read(text: &str) -> Option<(Self, usize)> {
        let (first, rest) = half_points(text)?;
        let Some(rest) = skip_blanks(rest).strip_prefix(DASHES) else {
            let lone_half = first == 1 && !text.starts_with('0');
            return lone_half.then_some((Self::Plain(GameResult::Drawn), text.len() - rest.len()));
        };
        let (second, rest) = half_points(skip_blanks(rest))?;
        let written = match (first, second) {
            (2, 0) => Self::Plain(GameResult::Won(Color::Black)),
            (0, 2) => Self::Plain(GameResult::Won(Color::White)),
            (1, 1) | (2, 2) => Self::Plain(GameResult::Drawn),
            (0, 0) => Self::Plain(GameResult::BothLost),
            (4, 0) => Self::TwoNil,
            (0, 4) => Self::NilTwo,
            _ => return None,
        };
        Some((written, text.len() - rest.len()))
    }

    /// A whole `Result` tag.
    pub(super) fn from_tag(value: &str) -> Option<Self> {
        let value = value.trim();
        let is = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(value));
        if let Some((written, length)) = Self::read(value) {
            (length == value.len()).then_some(written)
        } else if is(&["", "*", "?", "-"]) {
            Some(Self::Plain(GameResult::Unknown))
        } else if is(&["draw", "drawn"]) {
            Some(Self::Plain(GameResult::Drawn))
        } else if is(&["black wins", "red wins"]) {
            Some(Self::Plain(GameResult::Won(Color::Black)))
        } else {
            is(&["white wins"]).then_some(Self::Plain(GameResult::Won(Color::White)))
        }
    }

    /// `named_first` is the side whose two points stand before the dash.
    pub(super) fn meaning(self, named_first: Color) -> GameResult {
        match self {
            Self::Plain(result) => result,
            Self::TwoNil => GameResult::Won(named_first),
            Self::NilTwo => GameResult::Won(!named_first),
        }
    }
}

/// The result that a text gives in words: `Drawn`, `White wins.` or `Red resigns`.
pub(super) fn said(text: &str) -> Option<GameResult> {
    let is = |word: &str, known: &[&str]| known.iter().any(|k| k.eq_ignore_ascii_case(word));
    let mut words = text.trim_end().trim_end_matches(['.', '!']).split_whitespace();
    match (words.next()?, words.next(), words.next()) {
        (word, None, _) if is(word, &["draw", "drawn"]) => Some(GameResult::Drawn),
        (side, Some(verb), None) if is(verb, &["wins", "won"]) => {
            words::side(side).map(GameResult::Won)
        }
        (side, Some(verb), None) if is(verb, &["resigns", "resigned"]) => {
            words::side(side).map(|side| GameResult::Won(!side))
        }
        _ => None,
    }
}

/// Whether the rest of this line is a result in words.
pub(super) fn is_said(text: &str) -> bool {
    const LONGEST: usize = 32;
    said(words::first_line(words::prefix(text, LONGEST))).is_some()
}

fn half_points(text: &str) -> Option<(u8, &str)> {
    let (halves, length) = match text.as_bytes() {
        [b'1', b'/', b'2', ..] | [b'0', b'.' | b',', b'5', ..] => (1, 3),
        [points @ b'0'..=b'2', ..] => (2 * (points - b'0'), 1),
        _ => return Some((1, text.strip_prefix('½')?)),
    };
    let rest = &text[length..];
    (digits(rest) == 0).then_some((halves, rest))
}
