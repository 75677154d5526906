//! Plays a game's tokens into a line.

use alloc::{string::String, vec::Vec};
use core::mem::discriminant;

use super::error::Located;
use super::sentence::{self, Context};
use super::token::{Fault, Gap, Kind, Token, outside_brackets, text_of};
use super::{Cause, Line, Note, Oddity, ahead, brackets, mention, resolve, start};
use crate::excerpt::excerpt;
use crate::{Color, Game, Move, PdnMove, Position, ResolveError};

/// The glyph for a forced move, which books write as a star.
const FORCED: u16 = 7;

/// One game's text, and the oddities met in it so far with their offsets.
pub(super) struct Replay<'t> {
    text: &'t str,
    /// The first of each kind.
    oddities: Vec<(usize, Oddity)>,
    /// Every text that could have been read otherwise.
    doubts: Vec<(usize, Oddity)>,
    /// Where the main line's last move or variation ends.
    pub(super) played_to: usize,
}

impl<'t> Replay<'t> {
    pub(super) const fn new(text: &'t str, doubts: Vec<(usize, Oddity)>) -> Self {
        Self { text, oddities: Vec::new(), doubts, played_to: 0 }
    }

    pub(super) fn warn(&mut self, at: usize, oddity: Oddity) {
        if self.oddities.iter().all(|(_, known)| discriminant(known) != discriminant(&oddity)) {
            self.oddities.push((at, oddity));
        }
    }

    /// Warns of whatever could have been read in a text that is kept as it is, and says if it did.
    pub(super) fn keep(&mut self, at: usize, text: &str) -> bool {
        mention::warning(text).map(|oddity| self.doubts.push((at, oddity))).is_some()
    }

    /// Every warning and its offset, in order.
    pub(super) fn warnings(mut self) -> Vec<(usize, Oddity)> {
        self.oddities.append(&mut self.doubts);
        self.oddities.sort_by_key(|&(at, _)| at);
        self.oddities
    }

    pub(super) fn main_line(&mut self, line: &mut Line, tokens: &[Token]) -> Result<(), Located> {
        if line.start() == Position::START {
            self.refuse_foreign_moves(tokens)?;
        }
        line.reserve(tokens.len());
        self.line(line, tokens, 1, false)
    }

    /// A game whose numbered moves are all words, such as one of chess, is not an empty game.
    fn refuse_foreign_moves(&self, tokens: &[Token]) -> Result<(), Located> {
        if tokens.iter().any(|token| matches!(token.kind, Kind::Move(_))) {
            return Ok(());
        }
        let mut pairs = outside_brackets(tokens).zip(outside_brackets(tokens).skip(1));
        let found = pairs.find(|(a, b)| a.kind == Kind::Number && b.kind == Kind::Prose);
        found.map_or(Ok(()), |(_, word)| Err(self.fault(word, Fault::NotAMove)))
    }

    /// `first` is the number of the line's first move, counted from the start of the game.
    fn line(
        &mut self,
        line: &mut Line,
        tokens: &[Token],
        first: usize,
        is_variation: bool,
    ) -> Result<(), Located> {
        let last_move = outside_brackets(tokens).filter(|token| sentence::is_move(token)).last();
        let mut context = Context {
            text: self.text,
            tokens,
            position: line.end(),
            number: Some(first),
            counted: first,
            has_moves: false,
            last_move: last_move.map_or(0, |token| token.span.start),
            is_variation,
        };
        let (start, has_words) = (line.start(), context.may_have_words());
        let counted = |ply| first - 1 + start.move_number(ply);
        // The moves before this token are later hops of a capture already played.
        let (mut index, mut hops_end, mut is_numbered) = (0, 0, false);
        while let Some(token) = tokens.get(index) {
            let (after, plies) = (&tokens[index + 1..], line.steps().len());
            let is_hop = index < hops_end && matches!(token.kind, Kind::Move(_) | Kind::Number);
            (context.position, context.counted) = (line.end(), counted(plies));
            let words_end = if has_words && !is_hop { context.end_of_words(index) } else { index };
            if words_end > index {
                self.prose(line, &tokens[index..words_end]);
                index = words_end;
                continue;
            }
            index += 1;
            match &token.kind {
                _ if is_hop => {}
                Kind::Move(squares) => {
                    let (m, hops) =
                        self.legal_move(token, squares, after, &line.end(), context.counted)?;
                    line.push(m);
                    hops_end = index + hops;
                    let is_whites = usize::from(context.position.turn() == Color::White);
                    let number = context.number.filter(|_| is_numbered);
                    context.number = number.map(|number| number.saturating_add(is_whites));
                    context.has_moves = true;
                    self.played_to = token.span.end;
                }
                Kind::Number => (context.number, is_numbered) = (token.number(self.text), true),
                Kind::Open { length: None } => {
                    self.variation(line, after, counted(plies.saturating_sub(1)))?;
                    let bracket = if token.text(self.text) == "[" { '[' } else { '(' };
                    return Err(Located { at: token.span.start, cause: Cause::Unclosed(bracket) });
                }
                &Kind::Open { length: Some(length) } => {
                    let pair = &tokens[index - 1..=index + length];
                    self.brackets(line, pair, counted(plies.saturating_sub(1)))?;
                    self.played_to = pair[length + 1].span.end;
                    index += length + 1;
                }
                Kind::Result(_) if !is_variation => {}
                _ => self.note(line, token)?,
            }
        }
        Ok(())
    }

    /// Reads a pair of brackets as a variation if it is one, and otherwise as a comment.
    fn brackets(&mut self, line: &mut Line, pair: &[Token], number: usize) -> Result<(), Located> {
        let (inside, at) = (&pair[1..pair.len() - 1], pair[0].span.start);
        if !brackets::hold_a_comment(inside) {
            let warned = (self.oddities.len(), self.doubts.len());
            let Err(fault) = self.variation(line, inside, number) else { return Ok(()) };
            if matches!(fault.cause, Cause::TooDeep)
                || !brackets::are_no_variation(inside, self.text, fault.at, line.end())
            {
                return Err(fault);
            }
            self.oddities.truncate(warned.0);
            self.doubts.truncate(warned.1);
        }
        let whole = text_of(pair, self.text);
        self.keep(at, whole);
        line.add(Note::Comment(whole[1..whole.len() - 1].into()));
        Ok(())
    }

    fn variation(
        &mut self,
        line: &mut Line,
        tokens: &[Token],
        first: usize,
    ) -> Result<(), Located> {
        let mut variation = Line::new(line.branch());
        self.line(&mut variation, tokens, first, true)?;
        if !(variation.steps().is_empty() && variation.intro().is_empty()) {
            line.add(Note::Variation(variation));
        }
        Ok(())
    }

    /// The move, and how many of the tokens after it hold its later hops.
    fn legal_move(
        &self,
        token: &Token,
        squares: &[u8],
        after: &[Token],
        position: &Position,
        number: usize,
    ) -> Result<(Move, usize), Located> {
        if let Some(found) = resolve::only_move(squares, after, position) {
            return Ok(found);
        }
        let (written, hops) = resolve::whole_move(squares, after, position)
            .ok_or_else(|| self.fault(token, Fault::NotAMove))?;
        let is_capture = token.text(self.text).contains(['x', 'X', '×', ':']);
        let written = PdnMove::new(written.squares(), is_capture).unwrap_or(written);
        let side = position.turn();
        written.resolve(position).map(|m| (m, hops)).map_err(|error| Located {
            at: token.span.start,
            cause: match error {
                ResolveError::Illegal(reason) => Cause::Illegal { side, number, written, reason },
                ResolveError::Ambiguous(choices) => {
                    Cause::Ambiguous { side, number, written, choices }
                }
            },
        })
    }

    /// Makes one comment of a run of words.
    fn prose(&mut self, line: &mut Line, words: &[Token]) {
        let (at, mut text) = (words[0].span.start, text_of(words, self.text));
        // The lexer takes a full stop after a move for a space.
        if self.text[at + text.len()..].starts_with('.') {
            text = &self.text[at..=at + text.len()];
        }
        if !self.keep(at, text) {
            self.warn(at, Oddity::Prose(excerpt(text)));
        }
        line.add(Note::Comment(text.into()));
    }

    /// The text of a comment in braces.
    pub(super) fn comment(&mut self, token: &Token) -> String {
        let whole = token.text(self.text);
        let text = &whole[1..whole.len() - 1];
        if let Some((before, _)) = text.split_once('{')
            && !text.contains('}')
            && ahead::moves(before).next().is_some()
        {
            self.doubts.push((token.span.start, Oddity::OpenComment(excerpt(whole))));
        }
        text.into()
    }

    fn note(&mut self, line: &mut Line, token: &Token) -> Result<(), Located> {
        let (at, text) = (token.span.start, token.text(self.text));
        let note = match token.kind {
            Kind::Fault(fault) => return Err(self.fault(token, fault)),
            Kind::Mark => match line.steps_mut() {
                [] => Note::Comment(text.into()),
                [.., step] => {
                    step.extend_mark(text);
                    return Ok(());
                }
            },
            Kind::Comment => Note::Comment(self.comment(token)),
            Kind::Remark => {
                if token.gap < Gap::NewLine {
                    self.keep(at, text);
                }
                Note::Remark(remark(text))
            }
            Kind::Nag(number) => Note::Nag(number),
            Kind::Star => {
                if token.gap != Gap::None {
                    self.warn(at, Oddity::Star);
                }
                Note::Nag(FORCED)
            }
            Kind::Setup => {
                let fen = start::setup(text).map_or(text, |(fen, _)| fen);
                let game = self.start(fen, Some(line.end()), at)?;
                if game.quiet_plies() > 0 {
                    self.warn(at, Oddity::QuietPlies);
                    line.add(Note::Comment(fen.into()));
                }
                Note::Setup(game.position())
            }
            Kind::Result(_) => Note::Comment(text.into()),
            _ => {
                self.keep(at, text);
                Note::Comment(text.strip_prefix(';').unwrap_or(text).trim().into())
            }
        };
        line.add(note);
        Ok(())
    }

    pub(super) fn start(
        &mut self,
        fen: &str,
        current: Option<Position>,
        at: usize,
    ) -> Result<Game, Located> {
        let (game, oddity) =
            start::game(fen, current).map_err(|error| Located { at, cause: Cause::Fen(error) })?;
        if let Some(oddity) = oddity {
            self.warn(at, oddity);
        }
        Ok(game)
    }

    fn fault(&self, token: &Token, fault: Fault) -> Located {
        let text = token.text(self.text);
        let cause = match fault {
            Fault::NotAMove => Cause::NotAMove(excerpt(text)),
            Fault::OpenComment => Cause::Unclosed('{'),
            Fault::Unopened => Cause::Unopened(if text == ")" { ')' } else { '}' }),
            Fault::TooDeep => Cause::TooDeep,
        };
        Located { at: token.span.start, cause }
    }
}

/// The text of a `%` line. A NUL in it could make the written file look binary.
pub(super) fn remark(line: &str) -> String {
    line[1..].replace('\0', " ").trim_end().into()
}
