//! Makes a record of one game's tokens.

use alloc::{format, string::String, vec::Vec};

use super::error::Located;
use super::replay::{self, Replay};
use super::result::Written;
use super::token::{Gap, Kind, Token, text_of};
use super::variant::{self, Declared};
use super::{Cause, Error, GameResult, Line, MAX_TAGS, Note, Oddity, Record, Warning};
use super::{ending, tags, words};
use crate::excerpt::excerpt;
use crate::{Color, Position};

/// One game, and its place in the file.
pub(super) struct Source<'t> {
    pub(super) text: &'t str,
    pub(super) tokens: &'t [Token],
    pub(super) guesses: &'t [(usize, Oddity)],
    pub(super) first_line: u64,
    pub(super) number: u64,
}

pub(super) fn count_lines(text: &str) -> u64 {
    // Summing bytes, in pieces too short to overflow, lets the compiler use wide instructions.
    let in_piece = |piece: &[u8]| piece.iter().map(|&byte| u8::from(byte == b'\n')).sum::<u8>();
    text.as_bytes().chunks(128).map(|piece| u64::from(in_piece(piece))).sum()
}

impl Source<'_> {
    pub(super) fn record(&self) -> Result<Record, Error> {
        let Some(begin) = self.tokens.iter().position(begins_game) else {
            return Err(self.no_game());
        };
        let mut game = Assembly {
            source: self,
            replay: Replay::new(self.text, self.guesses.into()),
            record: Record::new(Line::new(Position::START)),
            has_start: false,
        };
        if let Some(at) = self.text.find(char::REPLACEMENT_CHARACTER) {
            game.replay.warn(at, Oddity::LostCharacter);
        }
        let outcome = game.build(begin);
        let Assembly { replay, mut record, has_start, .. } = game;
        let (mut line, mut counted) = (self.first_line, 0);
        for (at, oddity) in replay.warnings() {
            // A guess about the next game may point past this one.
            let at = at.min(self.text.len());
            line += count_lines(&self.text[core::mem::replace(&mut counted, at)..at]);
            record.warnings.push(Warning { line, oddity });
        }
        match outcome {
            Ok(()) => Ok(record),
            Err(Located { at, cause }) => {
                let is_ours = has_start && !matches!(cause, Cause::OtherVariant(_));
                let error = Error::new(self.line_of(at), self.number, cause);
                Err(error.with_game(is_ours.then_some(record), self.closed_text(begin)))
            }
        }
    }

    /// After a game, text that only seemed to begin another is a bad game, and not a bad file.
    fn no_game(&self) -> Error {
        if self.number == 1 {
            return Error::new(self.first_line, self.number, Cause::NoGame);
        }
        let cause = Cause::NotAMove(excerpt(self.text.trim()));
        Error::new(self.first_line, self.number, cause).with_game(None, self.closed_text(0))
    }

    fn line_of(&self, at: usize) -> u64 {
        self.first_line + count_lines(&self.text[..at])
    }

    /// The last token with a tag of this name.
    fn tag(&self, wanted: &str) -> Option<&Token> {
        let is_wanted = |tag: tags::Tag<'_>| tag.name.eq_ignore_ascii_case(wanted);
        self.tokens.iter().rfind(|token| tags::of_token(token, self.text).is_some_and(is_wanted))
    }

    /// The tokens after the last move, for a game that was not played to its end.
    fn trailer(&self) -> &[Token] {
        let in_game = |token: &Token| begins_game(token) || token.kind == Kind::Close;
        &self.tokens[self.tokens.iter().rposition(in_game).unwrap_or(0)..]
    }

    /// The game's text, with its result in a tag and `*` at its end.
    fn closed_text(&self, begin: usize) -> String {
        let mut text = String::from(self.text);
        if let Some((_, ending)) = ending::results(self.trailer(), true).first() {
            text.replace_range(ending.span.clone(), "*");
            if self.tag("Result").is_none() {
                let tag = format!("[Result \"{}\"]\n", ending.text(self.text));
                text.insert_str(self.tokens[begin].span.start, &tag);
            }
        }
        let text = text.trim_matches(words::is_space);
        let is_ended = matches!(self.tokens.last(), Some(Token { kind: Kind::Result(_), .. }));
        format!("{text}{}\n", if is_ended || text.ends_with('*') { "" } else { "\n*" })
    }
}

fn begins_game(token: &Token) -> bool {
    is_tag(token)
        || matches!(token.kind, Kind::Move(_) | Kind::Number | Kind::Setup | Kind::Fault(_))
}

fn is_tag(token: &Token) -> bool {
    matches!(token.kind, Kind::Tag | Kind::Fen)
}

struct Assembly<'t> {
    source: &'t Source<'t>,
    replay: Replay<'t>,
    record: Record,
    has_start: bool,
}

impl Assembly<'_> {
    fn build(&mut self, begin: usize) -> Result<(), Located> {
        let tokens = self.source.tokens;
        let header = tokens.iter().rposition(is_tag);
        let (header, moves) = tokens.split_at(header.map_or(begin, |last| last + 1));
        let intro = self.read_header(header)?;

        let [game_type, set_up, fen] = tags::DERIVED.map(|name| self.take_tag(name));
        let fen = fen.filter(|fen| !fen.trim().is_empty());
        let declared = variant::declared(game_type.as_deref(), self.record.tag("Variant"));
        let source = self.source;
        let at = || source.tag("GameType").unwrap_or(&tokens[begin]).span.start;
        let other = |name| Err(Located { at: at(), cause: Cause::OtherVariant(name) });
        if let Declared::Other(name) = declared {
            return other(name);
        }

        let played = self.play(fen.as_deref(), intro, moves);
        let has_moves = !self.record.main_line.steps().is_empty();
        let is_larger = || variant::looks_international(fen.as_deref(), moves);
        let is_international = match (&declared, &played) {
            (Declared::Twenty, Ok(())) => fen.is_none() && !has_moves,
            (Declared::Twenty, Err(_)) => {
                !has_moves || self.record.main_line.start() != Position::START || is_larger()
            }
            (Declared::Nothing, Err(_)) => is_larger(),
            _ => false,
        };
        if is_international {
            return other(variant::INTERNATIONAL.into());
        }
        if declared == Declared::Twenty {
            self.replay.warn(at(), Oddity::TaggedInternational);
        }
        if fen.is_none() && set_up.is_some_and(|value| value.trim() == "1") {
            self.replay.warn(self.offset_of_tag("SetUp"), Oddity::NoFen);
        }
        let first_player = game_type.as_deref().and_then(|value| value.split(',').nth(1));
        if declared == Declared::English
            && self.record.main_line.start() == Position::START
            && first_player.map(str::trim) == Some("W")
        {
            self.replay.warn(at(), Oddity::WrongSide(Color::Black));
        }
        let unplayed = moves.partition_point(|token| token.span.start < self.replay.played_to);
        let trailer = if played.is_ok() { &moves[unplayed..] } else { source.trailer() };
        self.read_result(trailer, declared == Declared::Twenty);
        if played.is_ok() {
            self.check(tokens[begin].span.start);
        }
        played
    }

    /// Warns where the game contradicts what is said about it.
    fn check(&mut self, start: usize) {
        let line = &self.record.main_line;
        let mut captions = self.record.heading().chain(line.comments());
        if let Some(oddity) = captions.find_map(|text| ending::wrong_side(text, line)) {
            self.replay.warn(start, oddity);
        }
        if let Some(oddity) = ending::contradiction(&self.record) {
            self.replay.warn(start.max(self.replay.played_to), oddity);
        }
    }

    /// Reads the heading and the tags. Returns the comments among them.
    fn read_header(&mut self, tokens: &[Token]) -> Result<Vec<String>, Located> {
        let mut comments = Vec::new();
        let mut tags = 0;
        let is_word = |token: &Token| {
            let is_whole = matches!(token.kind, Kind::Title | Kind::Remark | Kind::Comment);
            !is_whole && !is_tag(token)
        };
        for run in tokens.chunk_by(|token, next| is_word(token) && is_word(next)) {
            let (token, text) = (&run[0], text_of(run, self.source.text));
            let at = token.span.start;
            match token.kind {
                Kind::Tag | Kind::Fen if tags == MAX_TAGS => {
                    return Err(Located { at, cause: Cause::TooManyTags });
                }
                Kind::Tag | Kind::Fen => {
                    tags += 1;
                    comments.extend(self.read_tag(token));
                }
                Kind::Comment => comments.push(self.replay.comment(token)),
                Kind::Remark => {
                    if at > tokens[0].span.start && token.gap < Gap::NewLine {
                        self.replay.keep(at, text);
                    }
                    self.record.heading.push(replay::remark(text));
                }
                Kind::Title => {
                    self.replay.keep(at, text);
                    self.record.heading.push(replay::remark(&format!("% {text}")));
                }
                _ if text == "*" => {}
                _ => {
                    self.replay.keep(at, text);
                    comments.push(text.strip_prefix(';').unwrap_or(text).trim().into());
                }
            }
        }
        Ok(comments)
    }

    /// Returns a comment that keeps the value which this tag displaces.
    fn read_tag(&mut self, token: &Token) -> Option<String> {
        let tags::Tag { name: written, value, .. } = tags::of_token(token, self.source.text)?;
        let (name, value) = (tags::clean_name(written), tags::unescape(value));
        if token.kind == Kind::Tag && !token.text(self.source.text).ends_with(']') {
            self.replay.warn(token.span.start, Oddity::OpenTag(name.clone()));
        }
        let is_blank = |value: &str| matches!(value.trim(), "" | "?" | "*");
        if self.record.tag(&name).is_some_and(|old| old == value || is_blank(&value)) {
            return None;
        }
        let old = tags::put(&mut self.record.tags, name, value).filter(|old| !is_blank(old))?;
        let name = tags::clean_name(written);
        let comment = format!("{name}: {old}");
        self.replay.warn(token.span.start, Oddity::RepeatedTag(name));
        Some(comment)
    }

    fn take_tag(&mut self, wanted: &str) -> Option<String> {
        let index = self.record.tags.iter().position(|(name, _)| name == wanted)?;
        Some(self.record.tags.remove(index).1)
    }

    fn offset_of_tag(&self, name: &str) -> usize {
        self.source.tag(name).map_or(0, |token| token.span.start)
    }

    fn play(
        &mut self,
        fen: Option<&str>,
        intro: Vec<String>,
        moves: &[Token],
    ) -> Result<(), Located> {
        if let Some(fen) = fen {
            let at = self.offset_of_tag("FEN");
            self.record.main_line = Line::from(&self.replay.start(fen, None, at)?);
        }
        self.has_start = true;
        intro.into_iter().for_each(|text| self.record.main_line.add(Note::Comment(text)));
        self.replay.main_line(&mut self.record.main_line, moves)
    }

    /// The tag outranks the end of the moves. Whichever loses is kept as a comment.
    fn read_result(&mut self, trailer: &[Token], white_first: bool) {
        let named_first = if white_first { Color::White } else { Color::Black };
        let tagged = self.record.tag("Result").map(Written::from_tag);
        let known = tagged.flatten().filter(|&tag| tag != Written::Plain(GameResult::Unknown));
        let endings = ending::results(trailer, known.is_some());
        let ending = endings.first().copied();
        let Some(written) = known.or(ending.map(|(written, _)| written)) else {
            if tagged.flatten().is_some() {
                self.take_tag("Result");
            }
            return;
        };
        let result = written.meaning(named_first);
        let tag = self.take_tag("Result");
        self.record.result = result;
        if let Some((at_end, token)) = ending {
            let differs = at_end.meaning(named_first) != result;
            let text = differs.then(|| token.text(self.source.text).into());
            if let Some(overruled) = text.or(tag.filter(|_| tagged == Some(None))) {
                self.record.main_line.add(Note::Comment(overruled));
                self.replay.warn(token.span.start, Oddity::TwoResults(result));
            }
        }
        for &(other, token) in endings.iter().skip(1) {
            if other.meaning(named_first) != result {
                let other = String::from(token.text(self.source.text));
                self.record.main_line.add(Note::Comment(other.clone()));
                self.replay.warn(token.span.start, Oddity::SecondResult { result, other });
            }
        }
        if !white_first && !matches!(written, Written::Plain(_)) {
            self.replay.warn(self.offset_of_tag("Result"), Oddity::TwoPoints(result));
        }
        // pydraughts says here that its results are of the 2-0 kind, which they no longer are.
        if self.record.tag("ResultType") == Some("International") {
            self.record.set_tag("ResultType", "Default");
        }
    }
}
