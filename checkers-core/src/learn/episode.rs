//! One game, hop by hop.

use alloc::{boxed::Box, string::String, vec::Vec};

use super::{ACTIONS, Observation, observation::observe, run::Run};
use crate::{Color, Game, Hop, Hopped, MidMove, Move, Outcome, Position};

/// A game that is played one action at a time, and that a draw by rule ends.
///
/// ```
/// use checkers_core::{Game, learn::Episode};
///
/// let mut episode = Episode::new("W:W32:B19,27".parse::<Game>()?);
/// let double = episode.to_game().position().legal_moves()[0];
/// assert_eq!(episode.action_for(double), Some(1));
/// assert_eq!(episode.step(1)?, None);
/// let outcome = episode.step(episode.action_for(double).unwrap())?.unwrap();
/// assert_eq!(outcome.to_string(), "White wins: Black has no pieces left");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Episode {
    // A step in a large batch cannot wait for memory, so the history is a byte for each action,
    // and is never read.
    start: Box<Game>,
    actions: Vec<u8>,
    /// From the mover's side, like `run`.
    board: MidMove,
    run: Run,
    turn: Color,
    outcome: Option<Outcome>,
}

/// Why an action was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    /// No action has that number.
    #[error("actions run from 0 to {}", ACTIONS - 1)]
    OutOfRange,
    /// The action is not in the mask.
    #[error("action {action} is not legal: the mask allows {}", listed(*legal))]
    #[non_exhaustive]
    Illegal {
        /// The action.
        action: usize,
        /// The [legal actions](Episode::legal_actions).
        legal: u128,
    },
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
}

impl Episode {
    /// Goes on from a game's current position, with its history.
    pub fn new(game: Game) -> Self {
        let (position, outcome) = (game.position(), game.outcome());
        let (board, run) = (MidMove::new(movers_view(position)), Run::of(&game, movers_view));
        Self { start: game.into(), actions: Vec::new(), board, run, turn: position.turn(), outcome }
    }

    /// The whole moves so far. A jump under way is not among them.
    pub fn to_game(&self) -> Game {
        let mut game = Game::clone(&self.start);
        let mut board = MidMove::new(movers_view(game.position()));
        for &action in &self.actions {
            board = match hop(&board, action.into()) {
                Hopped::JumpsOn(board) => board,
                Hopped::Finished(m) => {
                    let m = turned(m, game.position().turn());
                    game.play(m).expect("legal hops make a legal move");
                    MidMove::new(movers_view(game.position()))
                }
            };
        }
        game
    }

    /// The side to move. In mid-jump it stays the same.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// The result, once the game has ended.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// What the side to move sees.
    #[inline]
    pub fn observation(&self) -> Observation {
        observe(&self.board, &self.run)
    }

    /// The actions that may come next: bit `n` stands for action `n`.
    pub const fn legal_actions(&self) -> u128 {
        if self.outcome.is_some() { 0 } else { self.board.legal_hops() }
    }

    /// The same, with a place for each action.
    #[inline]
    pub fn mask(&self) -> [bool; ACTIONS] {
        static BITS: [[bool; 8]; 256] = {
            let (mut bits, mut n) = ([[false; 8]; 256], 0);
            while n < 8 * 256 {
                bits[n / 8][n % 8] = (n / 8) >> (n % 8) & 1 == 1;
                n += 1;
            }
            bits
        };
        let mut mask = [false; ACTIONS];
        let bytes = self.legal_actions().to_le_bytes();
        for (eight, byte) in mask.as_chunks_mut().0.iter_mut().zip(bytes) {
            *eight = BITS[usize::from(byte)];
        }
        mask
    }

    /// One of the legal actions, each as likely as the others.
    #[cfg(feature = "rand")]
    pub fn random_action<R: rand::Rng + ?Sized>(&self, rng: &mut R) -> Option<usize> {
        let legal = Some(self.legal_actions()).filter(|&legal| legal != 0)?;
        actions(legal).nth(rand::RngExt::random_range(rng, 0..legal.count_ones()) as usize)
    }

    /// The next action of this move, if it is legal and the jump under way can still become it.
    pub fn action_for(&self, m: Move) -> Option<usize> {
        fn towards(board: &MidMove, m: Move) -> Option<usize> {
            actions(board.legal_hops()).find(|&action| match hop(board, action) {
                Hopped::JumpsOn(board) => towards(&board, m).is_some(),
                Hopped::Finished(made) => made == m,
            })
        }
        towards(&self.board, turned(m, self.turn)).filter(|_| self.outcome.is_none())
    }

    /// Makes one hop, and gives the result if that ends the game. The side that made it has then
    /// won or drawn.
    ///
    /// # Errors
    ///
    /// If the action is not legal, in which case nothing changes.
    pub fn step(&mut self, action: usize) -> Result<Option<Outcome>, ActionError> {
        self.check(action)?;
        Ok(self.advance(action))
    }

    /// Makes a hop that has been [checked](Self::check).
    #[inline]
    pub(super) fn advance(&mut self, action: usize) -> Option<Outcome> {
        self.actions.push(action as u8);
        let before = self.board.position();
        let m = match hop(&self.board, action) {
            Hopped::JumpsOn(board) => {
                self.board = board;
                self.run.clear();
                return None;
            }
            Hopped::Finished(m) => m,
        };
        let last = Move::new(self.board.so_far().map_or(m.from(), Move::to), m.to(), m.captured());
        let after = before.after(last).flipped();
        (self.board, self.turn) = (MidMove::new(after), !self.turn);
        if before.is_reversible(m) {
            self.run.push(before, after);
        } else {
            self.run.clear();
        }
        self.outcome = match self.board.legal_hops() {
            0 => if self.turn == Color::White { after.flipped() } else { after }.outcome(),
            _ => self.run.draw().map(Outcome::Draw),
        };
        self.outcome
    }

    /// Becomes a copy of a game in which no action has been made, and keeps its memory.
    pub(super) fn restart(&mut self, start: &Self) {
        if self.start != start.start {
            self.start.clone_from(&start.start);
        }
        self.actions.clear();
        self.run.copy(&start.run);
        (self.board, self.turn, self.outcome) = (start.board, start.turn, start.outcome);
    }

    #[inline]
    pub(super) fn check(&self, action: usize) -> Result<(), ActionError> {
        match self.legal_actions() {
            _ if action >= ACTIONS => Err(ActionError::OutOfRange),
            0 => Err(ActionError::GameOver),
            legal if legal >> action & 1 == 0 => Err(ActionError::Illegal { action, legal }),
            _ => Ok(()),
        }
    }
}

/// A game at the usual start.
impl Default for Episode {
    fn default() -> Self {
        Self::new(Game::new())
    }
}

/// With Black as the mover.
fn movers_view(position: Position) -> Position {
    if position.turn() == Color::White { position.flipped() } else { position }
}

/// A move of the game as the mover sees it, or the other way round.
fn turned(m: Move, mover: Color) -> Move {
    if mover == Color::White { m.flipped() } else { m }
}

#[inline]
fn hop(board: &MidMove, action: usize) -> Hopped {
    Hop::from_index(action).and_then(|hop| board.hop(hop)).expect("the action is in the mask")
}

fn actions(mut mask: u128) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lowest)
    })
}

fn listed(mask: u128) -> String {
    actions(mask).map(|action| alloc::format!("{action}")).collect::<Vec<_>>().join(", ")
}
