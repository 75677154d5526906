//! Takes a text apart into games, one at a time.

use alloc::{borrow::Cow, format, string::String};

use super::assemble::{Source, count_lines};
use super::split::{self, Split};
use super::token::Kind;
use super::words::{self, prefix};
use super::{Cause, Error, MAX_GAME_BYTES, Record, tags};
use crate::text;

/// Room to recognise the beginning of the next game.
const LOOKAHEAD: usize = 1 << 12;

/// The games in a text, borrowed or owned.
///
/// ```
/// let games = checkers_core::pdn::parse("1. 11-15 1-0  1. 11-17 *  1. 9-14 0-1");
/// assert_eq!(games.map(|game| game.is_ok()).collect::<Vec<_>>(), [true, false, true]);
/// ```
pub fn parse<'t>(text: impl Into<Cow<'t, str>>) -> Games<'t> {
    let text = text.into();
    let text = if text.contains('\r') { with_line_feeds(&text).into() } else { text };
    Games { text, ..Games::default() }
}

/// The games in the bytes of a PDN file, in [any encoding](text).
///
/// ```
/// let record = checkers_core::pdn::read(b"[Black \"Mu\xf1oz\"] 1. 11-15").next().unwrap()?;
/// assert_eq!(record.tag("Black"), Some("Muñoz"));
/// # Ok::<(), checkers_core::pdn::Error>(())
/// ```
pub fn read(bytes: &[u8]) -> Games<'_> {
    parse(text::decode(bytes))
}

/// The games in a stream, in [any encoding](text). It is read whole, up to [`text::MAX_BYTES`].
///
/// ```no_run
/// use checkers_core::pdn::Reader;
///
/// for game in Reader::new(std::fs::File::open("games.pdn")?) {
///     match game {
///         Ok(record) => println!("{}", record.main_line().end()),
///         Err(error) => eprintln!("{error}"),
///     }
/// }
/// # Ok::<(), std::io::Error>(())
/// ```
#[cfg(feature = "std")]
#[derive(Debug)]
pub struct Reader<R> {
    unread: Option<R>,
    games: Games<'static>,
}

#[cfg(feature = "std")]
impl<R: std::io::Read> Reader<R> {
    /// Reads from `source`, once the first game is asked for.
    pub fn new(source: R) -> Self {
        Self { unread: Some(source), games: Games::default() }
    }
}

#[cfg(feature = "std")]
impl<R: std::io::Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.unread.take().map(|source| text::read(source, None)) {
            Some(Ok((text, _))) => self.games = parse(text),
            Some(Err(error)) => return Some(Err(Error::new(1, 1, Cause::Io(error)))),
            None => {}
        }
        self.games.next()
    }
}

/// A [`Record`] or an [`Error`] for each game of a text. [`parse`] and [`read`] make it.
#[derive(Debug, Default)]
pub struct Games<'t> {
    text: Cow<'t, str>,
    /// How much of `text` has been dealt with.
    used: usize,
    lines_read: u64,
    games_read: u64,
    game: Split,
}

impl Iterator for Games<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let unread = &self.text[self.used..];
        let near = prefix(unread, MAX_GAME_BYTES + LOOKAHEAD);
        let mut text = &near[..split::first_game(near, &mut self.game).unwrap_or(near.len())];
        let (first_line, number) = (self.lines_read + 1, self.games_read + 1);
        let Split { tokens, guesses } = &self.game;
        let game = if text.len() > MAX_GAME_BYTES {
            let blank = tokens.first().map_or(0, |token| count_lines(&text[..token.span.start]));
            text = &unread[..next_tags(unread, prefix(text, MAX_GAME_BYTES).len())];
            let error = Error::new(first_line + blank, number, Cause::TooLarge);
            Some(Err(error.with_game(None, format!("{}\n", text.trim_matches(words::is_space)))))
        } else {
            let source = Source { text, tokens, guesses, first_line, number };
            (!tokens.is_empty()).then(|| source.record())
        };
        // By chance, a binary file can hold something like a game after its "title".
        let suspect = match &game {
            Some(Ok(_)) if tokens[0].kind != Kind::Title => "",
            Some(Ok(_)) => tokens[0].text(text),
            _ => text,
        };
        if number == 1 && suspect.contains('\0') {
            *self = Self::default();
            return Some(Err(Error::new(first_line, number, Cause::NotText)));
        }
        self.games_read = number;
        self.lines_read += count_lines(text);
        self.used += text.len();
        game
    }
}

/// Where the first tag past `from` begins that does not follow another, or else the text's end.
fn next_tags(text: &str, from: usize) -> usize {
    let mut brackets = text[from..].match_indices('[').map(|(at, _)| from + at);
    let is_first = |at: usize| !text[..at].trim_end_matches(words::is_space).ends_with(']');
    brackets.find(|&at| tags::opens(&text[at..]) && is_first(at)).unwrap_or(text.len())
}

/// Every kind of line ending becomes `\n`.
fn with_line_feeds(text: &str) -> String {
    let (mut plain, mut returns) = (String::with_capacity(text.len()), 0);
    for part in text.split('\r') {
        if !part.is_empty() {
            // Two make a blank line, and more mean no more than that.
            plain += &"\n\n"[..if part.starts_with('\n') { 0 } else { returns.min(2) }];
            plain += part;
            returns = 0;
        }
        returns += 1;
    }
    plain
}
