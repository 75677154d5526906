use alloc::{vec, vec::Vec};

use crate::{
    DrawReason, IllegalMove, Move, Outcome, ParseMoveError, PdnMove, Position, QUIET_PLY_LIMIT,
    REPETITION_LIMIT, ResolveError,
};

/// A position with its history, which undo and the two draw rules need.
///
/// A draw by rule is reported but not enforced, since game files and clients do play on.
///
/// ```
/// use checkers_core::{DrawReason, Game, Outcome, Position};
///
/// let mut game = Game::from_position("B:WK32:BK1".parse()?);
/// for text in ["1-5", "32-28", "5-1", "28-32"].repeat(2) {
///     game.play_text(text)?;
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Draw(DrawReason::Repetition)));
/// game.undo();
/// assert_eq!(game.outcome(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    /// One more than the moves: the start comes first.
    positions: Vec<Position>,
    moves: Vec<Move>,
}

/// Why a written move was not played. See [`Game::play_text`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayTextError {
    /// The text is not a move.
    #[error(transparent)]
    Parse(#[from] ParseMoveError),
    /// The move is illegal or ambiguous.
    #[error(transparent)]
    Resolve(#[from] ResolveError),
}

impl Game {
    /// A game at the usual start.
    pub fn new() -> Self {
        Self::from_position(Position::START)
    }

    /// A game that starts from this position.
    pub fn from_position(start: Position) -> Self {
        Self { positions: vec![start], moves: Vec::new() }
    }

    /// The position from which the game started.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The current position.
    pub fn position(&self) -> Position {
        self.positions[self.moves.len()]
    }

    /// Every position from the start to the current one. Move `n` was played in position `n`.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Plays a move.
    ///
    /// # Errors
    ///
    /// If the move is not legal, in which case the game is unchanged.
    pub fn play(&mut self, m: Move) -> Result<(), IllegalMove> {
        self.push(m, self.position().play(m)?);
        Ok(())
    }

    /// Plays a move written as in PDN, such as `11-15`, and returns it.
    ///
    /// # Errors
    ///
    /// If the text is not exactly one legal move, in which case the game is unchanged.
    pub fn play_text(&mut self, text: &str) -> Result<Move, PlayTextError> {
        let m = text.parse::<PdnMove>()?.resolve(&self.position())?;
        self.push(m, self.position().after(m));
        Ok(m)
    }

    /// Takes back the last move, and returns it.
    pub fn undo(&mut self) -> Option<Move> {
        let m = self.moves.pop()?;
        self.positions.pop();
        Some(m)
    }

    /// How many plies have passed with no capture and no man moved.
    pub fn quiet_plies(&self) -> usize {
        let played = self.positions.iter().zip(&self.moves);
        played.rev().take_while(|&(position, &m)| position.is_reversible(m)).count()
    }

    /// How many times the current position has occurred, this time included.
    pub fn repetitions(&self) -> usize {
        let reachable = &self.positions[self.moves.len() - self.quiet_plies()..];
        reachable.iter().filter(|&&position| position == self.position()).count()
    }

    /// The result, if the current position ends the game. A win outranks a draw.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().outcome().or_else(|| self.draw_reason().map(Outcome::Draw))
    }

    fn draw_reason(&self) -> Option<DrawReason> {
        if self.repetitions() >= REPETITION_LIMIT {
            Some(DrawReason::Repetition)
        } else {
            (self.quiet_plies() >= QUIET_PLY_LIMIT).then_some(DrawReason::FortyMoves)
        }
    }

    fn push(&mut self, m: Move, next: Position) {
        self.moves.push(m);
        self.positions.push(next);
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self::from_position(start)
    }
}
