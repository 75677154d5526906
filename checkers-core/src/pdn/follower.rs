//! The position of a game that is still being split off, worked out only where there is a doubt.

use super::token::{Fault, Kind, Token};
use super::{resolve, start, tags};
use crate::Position;

pub(super) struct Follower {
    /// There is none after a bad FEN.
    position: Option<Position>,
    /// The first token that has not been followed, and how many brackets are open there.
    next: usize,
    depth: usize,
}

impl Default for Follower {
    fn default() -> Self {
        Self { position: Some(Position::START), next: 0, depth: 0 }
    }
}

impl Follower {
    /// The position after a game's tokens so far. An illegal move is passed over, as words are.
    pub(super) fn follow(&mut self, tokens: &[Token], text: &str) -> Option<Position> {
        for index in core::mem::replace(&mut self.next, tokens.len())..tokens.len() {
            let token = &tokens[index];
            match &token.kind {
                Kind::Open { .. } | Kind::Fault(Fault::TooDeep) => self.depth += 1,
                Kind::Close => self.depth -= 1,
                _ if self.depth > 0 => {}
                Kind::Move(squares) => self.play(squares, &tokens[index + 1..]),
                Kind::Setup => self.set_up(start::setup(token.text(text)).map(|(fen, _)| fen)),
                _ => {
                    let tag = tags::of_token(token, text);
                    let fen = tag.filter(|tag| tag.name.eq_ignore_ascii_case("FEN"));
                    self.set_up(fen.map(|fen| fen.value));
                }
            }
        }
        self.position
    }

    fn play(&mut self, squares: &[u8], after: &[Token]) {
        if let Some(position) = &mut self.position
            && let Some((whole, _)) = resolve::whole_move(squares, after, position)
            && let Some(&m) = whole.candidates(position).first()
        {
            *position = position.play_unchecked(m);
        }
    }

    fn set_up(&mut self, fen: Option<&str>) {
        if let Some(fen) = fen.filter(|fen| !fen.is_empty()) {
            self.position = start::game(fen, self.position).ok().map(|(game, _)| game.position());
        }
    }
}
