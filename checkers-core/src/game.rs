use alloc::{format, string::String, string::ToString, vec, vec::Vec};
use core::str::FromStr;

use crate::{
    DrawReason, FenError, IllegalMove, Move, Outcome, ParseMoveError, PdnMove, Position,
    QUIET_PLY_LIMIT, REPETITION_LIMIT, ResolveError, fen,
};

/// A position with its history, which undo and the two draw rules need.
///
/// A draw by rule is reported but not enforced, since game files and clients do play on.
///
/// ```
/// use checkers_core::{DrawReason, Game, Outcome};
///
/// let mut game: Game = "B:WK32:BK1".parse()?;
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
    start_quiet_plies: u16,
    quiet_plies: usize,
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
        Self::with_quiet_plies(start, 0)
    }

    /// A game that starts from this position, with so many plies of the forty moves already gone.
    pub fn with_quiet_plies(start: Position, plies: u16) -> Self {
        let (positions, quiet_plies) = (vec![start], plies.into());
        Self { positions, moves: Vec::new(), start_quiet_plies: plies, quiet_plies }
    }

    /// The position from which the game started.
    pub fn start(&self) -> Position {
        self.positions[0]
    }

    /// The [quiet plies](Self::quiet_plies) that had passed before the start.
    pub const fn start_quiet_plies(&self) -> u16 {
        self.start_quiet_plies
    }

    /// The FEN of the start, with its count of quiet plies if it has one.
    pub fn start_fen(&self) -> String {
        match self.start_quiet_plies {
            0 => self.start().to_string(),
            plies => format!("{}:H{plies}", self.start()),
        }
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
        self.quiet_plies =
            self.quiet_plies.checked_sub(1).unwrap_or_else(|| self.count_quiet_plies());
        Some(m)
    }

    /// How many plies have passed with no capture and no man moved.
    pub const fn quiet_plies(&self) -> usize {
        self.quiet_plies
    }

    /// The positions since the last capture or man's move, the current one included. Only they can
    /// occur again.
    pub fn quiet_run(&self) -> &[Position] {
        &self.positions[self.moves.len().saturating_sub(self.quiet_plies)..]
    }

    /// How many times the current position has occurred, this time included.
    pub fn repetitions(&self) -> usize {
        let now = self.position();
        self.quiet_run().iter().rev().step_by(2).filter(|&&position| position == now).count()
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

    fn count_quiet_plies(&self) -> usize {
        let played = self.positions.iter().zip(&self.moves);
        let run = played.rev().take_while(|&(position, &m)| position.is_reversible(m)).count();
        run + if run == self.moves.len() { self.start_quiet_plies.into() } else { 0 }
    }

    fn push(&mut self, m: Move, next: Position) {
        self.quiet_plies = if self.position().is_reversible(m) { self.quiet_plies + 1 } else { 0 };
        self.moves.push(m);
        self.positions.push(next);
    }
}

impl Default for Game {
    fn default() -> Self {
        Self::new()
    }
}

/// A game that starts from a FEN, as files and problem books have them: `:H79` is the count of
/// quiet plies, and a man on its crowning row is a king.
///
/// ```
/// let game: checkers_core::Game = "W:W2:BK30:H79".parse()?;
/// assert_eq!((game.start_fen().as_str(), game.quiet_plies()), ("W:WK2:BK30:H79", 79));
/// # Ok::<(), checkers_core::FenError>(())
/// ```
impl FromStr for Game {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        let (mut setup, quiet_plies) = fen::read(text)?;
        setup.crown_men_on_last_rows();
        Ok(Self::with_quiet_plies(setup.try_into()?, quiet_plies))
    }
}

impl From<Position> for Game {
    fn from(start: Position) -> Self {
        Self::from_position(start)
    }
}
