//! A bare line of moves, as people type it on a command line or in a list of openings.

use alloc::{string::String, vec::Vec};

use super::lexer::{Lexer, Place};
use super::resolve;
use super::token::{Kind, Token};
use crate::{Color, Game, PlayTextError, excerpt::excerpt};

/// The first word of a line that is not a legal move. See [`Game::play_moves`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{side}'s move {number}, {text}: {cause}")]
#[non_exhaustive]
pub struct MovesError {
    /// Who was to move.
    pub side: Color,
    /// The move's number, counted from the start of the game.
    pub number: usize,
    /// The word. A long one is cut.
    pub text: String,
    /// What is wrong with it.
    pub cause: PlayTextError,
}

impl Game {
    /// Plays a line of moves. It may have numbers, marks, comments in braces and a result at its
    /// end. Any other word is refused, so that a mistyped move is never passed over.
    ///
    /// ```
    /// let mut game = checkers_core::Game::new();
    /// game.play_moves("1. 11-15 22 - 18! {The Single Corner} 2.15x22, 25x18 1/2-1/2")?;
    /// let refusal = game.play_moves("8-11 29-22").unwrap_err();
    /// assert!(refusal.to_string().starts_with("White's move 3, 29-22: "));
    /// assert_eq!(game.moves().len(), 4);
    /// # Ok::<(), checkers_core::pdn::MovesError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a word is not a legal move, in which case the game is unchanged.
    pub fn play_moves(&mut self, text: &str) -> Result<(), MovesError> {
        // Here a `;` begins no comment, and quotes are left over from a shell.
        let text = &text.replace([';', '"', '\'', '“', '”'], " ");
        let (mut lexer, mut tokens) = (Lexer::new(text), Vec::<Token>::new());
        while let Some(token) = lexer.next(Place::Moves, tokens.last().map(|last| &last.kind)) {
            tokens.push(token);
        }
        let (played, mut rest) = (self.moves().len(), &tokens[..]);
        while let Some((token, after)) = rest.split_first() {
            rest = after;
            let word = match &token.kind {
                Kind::Number | Kind::Mark | Kind::Nag(_) | Kind::Star | Kind::Comment => continue,
                Kind::Result(_) if after.is_empty() || token.text(text) == "*" => continue,
                Kind::Move(squares) => {
                    if let Some((m, hops)) = resolve::only_move(squares, after, &self.position())
                        && self.play(m).is_ok()
                    {
                        rest = &after[hops..];
                        continue;
                    }
                    token.text(text)
                }
                _ => text[token.span.start..].split_whitespace().next().unwrap_or_default(),
            };
            let (side, ply) = (self.position().turn(), self.moves().len());
            if let Err(cause) = self.play_text(word) {
                (played..ply).for_each(|_| _ = self.undo());
                let number = self.start().move_number(ply);
                return Err(MovesError { side, number, text: excerpt(word), cause });
            }
        }
        Ok(())
    }
}
