//! Plays a game's tokens into a line.

use alloc::{string::String, vec::Vec};
use core::mem::discriminant;

use super::error::{Located, excerpt};
use super::lexer::{Fault, Kind, Token};
use super::{Cause, Line, Note, Oddity, resolve, start};
use crate::{Color, Move, PdnMove, Position, ResolveError};

/// The glyph for a forced move, which books write as a star.
const FORCED: u16 = 7;

/// One game's text, and the oddities met in it so far with their offsets.
pub(super) struct Replay<'t> {
    pub(super) text: &'t str,
    pub(super) oddities: Vec<(usize, Oddity)>,
}

impl Replay<'_> {
    pub(super) fn warn(&mut self, at: usize, oddity: Oddity) {
        if self.oddities.iter().all(|(_, known)| discriminant(known) != discriminant(&oddity)) {
            self.oddities.push((at, oddity));
        }
    }

    pub(super) fn main_line(&mut self, line: &mut Line, tokens: &[Token]) -> Result<(), Located> {
        self.refuse_foreign_moves(tokens)?;
        line.reserve(tokens.len());
        let first_ply = usize::from(line.start().turn() == Color::White);
        self.line(line, tokens, first_ply, false)
    }

    /// A game whose numbered moves are all words, such as one of chess, is not an empty game.
    fn refuse_foreign_moves(&self, tokens: &[Token]) -> Result<(), Located> {
        if tokens.iter().any(|token| matches!(token.kind, Kind::Move(_))) {
            return Ok(());
        }
        let mut pairs = tokens.iter().zip(tokens.iter().skip(1));
        let found = pairs.find(|(a, b)| a.kind == Kind::Number && b.kind == Kind::Prose);
        found.map_or(Ok(()), |(_, word)| Err(self.fault(word, Fault::NotAMove)))
    }

    /// `first_ply` counts from Black's first move, and numbers the moves in errors.
    fn line(
        &mut self,
        line: &mut Line,
        mut tokens: &[Token],
        first_ply: usize,
        is_variation: bool,
    ) -> Result<(), Located> {
        // The moves among this many tokens to come are later hops of a capture already played.
        let mut hops = 0_usize;
        while let [token, after @ ..] = tokens {
            let ply = first_ply + line.steps().len();
            let mut used = 1;
            match &token.kind {
                Kind::Move(squares) if hops == 0 => {
                    let (m, joined) = self.legal_move(token, squares, after, &line.end(), ply)?;
                    line.push(m);
                    hops = joined + 1;
                }
                Kind::Move(_) | Kind::Number => {}
                Kind::Open { length } => {
                    let inside = &after[..length.unwrap_or(after.len())];
                    self.variation(line, inside, ply.saturating_sub(1).max(first_ply))?;
                    let cause = Cause::Unclosed('(');
                    used += 1 + length.ok_or(Located { at: token.span.start, cause })?;
                }
                Kind::Prose => used = self.prose(line, tokens),
                Kind::Result(_) if !is_variation => {}
                _ => self.note(line, token)?,
            }
            hops = hops.saturating_sub(used);
            tokens = &tokens[used..];
        }
        Ok(())
    }

    fn variation(&mut self, line: &mut Line, tokens: &[Token], ply: usize) -> Result<(), Located> {
        let mut variation = Line::new(line.branch());
        self.line(&mut variation, tokens, ply, true)?;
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
        ply: usize,
    ) -> Result<(Move, usize), Located> {
        let (written, hops) = resolve::whole_move(squares, after, position)
            .ok_or_else(|| self.fault(token, Fault::NotAMove))?;
        let settled = match &written.candidates(position)[..] {
            &[only] => Some(only),
            candidates => resolve::settle(candidates, position, &after[hops..]),
        };
        if let Some(m) = settled {
            return Ok((m, hops));
        }
        let is_capture = token.text(self.text).contains(['x', 'X', '×', ':']);
        let written = PdnMove::new(written.squares(), is_capture).unwrap_or(written);
        let (side, number) = (position.turn(), ply / 2 + 1);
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

    /// Makes one comment of a run of words, and counts them.
    fn prose(&mut self, line: &mut Line, tokens: &[Token]) -> usize {
        let words = tokens.iter().take_while(|token| token.kind == Kind::Prose).count();
        let at = tokens[0].span.start;
        let text = &self.text[at..tokens[words - 1].span.end];
        self.warn(at, Oddity::Prose(excerpt(text)));
        line.add(Note::Comment(text.into()));
        words
    }

    fn note(&mut self, line: &mut Line, token: &Token) -> Result<(), Located> {
        let text = token.text(self.text);
        let note = match token.kind {
            Kind::Fault(fault) => return Err(self.fault(token, fault)),
            Kind::Mark => match line.steps_mut() {
                [] => Note::Comment(text.into()),
                [.., step] => {
                    step.extend_mark(text);
                    return Ok(());
                }
            },
            Kind::Tag => return Ok(()),
            Kind::Comment => Note::Comment(text[1..text.len() - 1].into()),
            Kind::Remark => Note::Remark(remark(text)),
            Kind::Nag(number) => Note::Nag(number),
            Kind::Star => Note::Nag(FORCED),
            Kind::Setup => {
                let fen = text.trim_matches('/').trim_ascii_start()["FEN".len()..].trim();
                Note::Setup(self.position(
                    fen.trim_matches('"'),
                    Some(line.end()),
                    token.span.start,
                )?)
            }
            _ => Note::Comment(text.trim_end().into()),
        };
        line.add(note);
        Ok(())
    }

    pub(super) fn position(
        &mut self,
        fen: &str,
        current: Option<Position>,
        at: usize,
    ) -> Result<Position, Located> {
        let (position, oddity) = start::position(fen, current)
            .map_err(|error| Located { at, cause: Cause::Fen(error) })?;
        if let Some(oddity) = oddity {
            self.warn(at, oddity);
        }
        Ok(position)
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

/// The text of a `%` line. A NUL in it could make the written file look like UTF-16.
pub(super) fn remark(line: &str) -> String {
    line[1..].replace('\0', " ").trim_end().into()
}
