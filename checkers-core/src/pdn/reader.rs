//! Reads a file a game at a time, holding no more of it than the largest game allowed.

use alloc::string::String;
#[cfg(feature = "std")]
use alloc::vec::Vec;

use super::assemble::{Source, count_lines};
use super::decode::Decoder;
use super::split::{self, Split};
use super::token::Kind;
use super::words::{self, prefix};
use super::{Cause, Error, MAX_GAME_BYTES, Record, tags};

/// How many bytes are decoded at a time.
const CHUNK: usize = 1 << 16;
/// Room to recognise the beginning of the next game.
const LOOKAHEAD: usize = 1 << 12;

/// The games in the bytes of a PDN file, in UTF-8, UTF-16 or Windows-1252.
///
/// ```
/// let games = checkers_core::pdn::read(b"1. 11-15 1-0  1. 11-17 *  1. 9-14 0-1");
/// assert_eq!(games.map(|game| game.is_ok()).collect::<Vec<_>>(), [true, false, true]);
/// ```
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Record, Error>> {
    let (mut stream, mut chunks) = (Stream::default(), bytes.chunks(CHUNK));
    core::iter::from_fn(move || {
        stream.next(|stream| {
            stream.feed(chunks.next().unwrap_or_default());
            Ok(())
        })
    })
}

/// The games in a stream, in UTF-8, UTF-16 or Windows-1252. It does its own buffering, and its
/// memory does not grow with the number of games.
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
    source: R,
    chunk: Vec<u8>,
    stream: Stream,
}

#[cfg(feature = "std")]
impl<R: std::io::Read> Reader<R> {
    /// Reads from `source`.
    pub fn new(source: R) -> Self {
        Self { source, chunk: alloc::vec![0; CHUNK], stream: Stream::default() }
    }
}

#[cfg(feature = "std")]
impl<R: std::io::Read> Iterator for Reader<R> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.stream.next(|stream| match self.source.read(&mut self.chunk) {
            Ok(length) => {
                stream.feed(&self.chunk[..length]);
                Ok(())
            }
            Err(error) if error.kind() == std::io::ErrorKind::Interrupted => Ok(()),
            Err(error) => Err(Cause::Io(error)),
        })
    }
}

#[derive(Debug, Default)]
struct Stream {
    decoder: Decoder,
    text: String,
    /// How much of `text` has been dealt with.
    used: usize,
    /// The end of the last whole line in `text`.
    whole_lines: usize,
    /// How much unread text makes it worth looking for a game again.
    wanted: usize,
    at_end: bool,
    /// Whether the unread text begins inside a game that was too large.
    skipping: bool,
    lines_read: u64,
    games_read: u64,
    game: Split,
}

impl Stream {
    /// An empty slice is the end of the input.
    fn feed(&mut self, bytes: &[u8]) {
        self.text.drain(..self.used);
        self.whole_lines = self.whole_lines.saturating_sub(self.used);
        self.used = 0;
        let old = self.text.len();
        self.decoder.decode(bytes, &mut self.text);
        self.whole_lines = self.text[old..].rfind('\n').map_or(self.whole_lines, |at| old + at + 1);
        self.at_end = bytes.is_empty();
    }

    fn next(
        &mut self,
        mut refill: impl FnMut(&mut Self) -> Result<(), Cause>,
    ) -> Option<Result<Record, Error>> {
        loop {
            if self.skipping {
                self.skip_to_tags();
            }
            if !self.skipping
                && let Some(game) = self.take_game()
            {
                return Some(game);
            }
            if self.at_end {
                return None;
            }
            if let Err(cause) = refill(self) {
                return Some(Err(self.give_up(cause)));
            }
        }
    }

    /// The next game, if all of it is here.
    fn take_game(&mut self) -> Option<Result<Record, Error>> {
        let unread = &self.text[self.used..];
        let is_full = unread.len() >= MAX_GAME_BYTES + LOOKAHEAD;
        let text = match (is_full, self.at_end) {
            (true, _) => prefix(unread, MAX_GAME_BYTES + LOOKAHEAD),
            (false, true) => unread,
            (false, false) if unread.len() < self.wanted => return None,
            // Half a line could be mistaken for something else.
            (false, false) => &unread[..self.whole_lines.saturating_sub(self.used)],
        };
        let may_grow = !is_full && !self.at_end;
        let next_game = split::first_game(text, may_grow, &mut self.game);
        if next_game.is_none() && may_grow {
            // Waiting for a share more keeps a long game that trickles in from costing n².
            self.wanted = if unread.len() < LOOKAHEAD { 0 } else { unread.len() * 5 / 4 };
            return None;
        }
        self.wanted = 0;
        let length = next_game.unwrap_or(text.len());
        self.read_game(length)
    }

    fn read_game(&mut self, length: usize) -> Option<Result<Record, Error>> {
        let text = &self.text[self.used..][..length];
        let (first_line, number) = (self.lines_read + 1, self.games_read + 1);
        let Split { tokens, guesses } = &self.game;
        let game = if length > MAX_GAME_BYTES {
            self.skipping = true;
            let blank = tokens.first().map_or(0, |token| count_lines(&text[..token.span.start]));
            Some(Err(Error::new(first_line + blank, number, Cause::TooLarge)))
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
            return Some(Err(self.give_up(Cause::NotText)));
        }
        self.games_read = number;
        self.advance(if self.skipping { prefix(text, MAX_GAME_BYTES).len() } else { length });
        game
    }

    /// Drops text up to the first tag that does not follow another.
    fn skip_to_tags(&mut self) {
        let unread = &self.text[self.used..];
        let found = unread.match_indices('[').map(|(at, _)| at).find(|&at| {
            let before = unread[..at].trim_end_matches(words::is_space);
            tags::opens(&unread[at..]) && !before.is_empty() && !before.ends_with(']')
        });
        self.skipping = found.is_none();
        let all_but_tail = prefix(unread, unread.len().saturating_sub(LOOKAHEAD)).len();
        self.advance(found.unwrap_or(all_but_tail));
    }

    fn advance(&mut self, length: usize) {
        self.lines_read += count_lines(&self.text[self.used..][..length]);
        self.used += length;
    }

    fn give_up(&mut self, cause: Cause) -> Error {
        (self.at_end, self.skipping, self.used) = (true, true, self.text.len());
        Error::new(self.lines_read + 1, self.games_read + 1, cause)
    }
}
