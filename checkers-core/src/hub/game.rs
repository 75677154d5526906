//! The `pos` line, which carries a game.

use alloc::string::String;
use core::fmt;

use super::{HubMove, HubPosition, Line, ParsePositionError};
use crate::{FenError, Game, Move, PlayTextError, Position, ResolveError, excerpt::excerpt};

/// Why a line gives no game. See [`Line::game`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PosError {
    /// It names no position.
    #[error("pos needs one of the arguments pos, fen and start")]
    MissingPosition,
    /// The value of `pos` is not a position.
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    /// The value of `fen` is not a position.
    #[error("bad FEN: {0}")]
    Fen(FenError),
    /// One of the moves cannot be played.
    #[error("move {place}, '{text}': {cause}")]
    #[non_exhaustive]
    Move {
        /// Its place among the moves, from 1.
        place: usize,
        /// How it is written, cut short if that is long.
        text: String,
        /// What is wrong with it.
        cause: PlayTextError,
    },
}

impl Line<'_> {
    /// The game that a `pos` line gives: one of `pos=`, `fen=` and `start`, then any `moves=`, in
    /// Hub's notation or in PDN.
    ///
    /// ```
    /// use checkers_core::hub::Line;
    ///
    /// let game = Line::new("pos start moves=\"11-15 22-18 15x22x18 25x18\"").game()?;
    /// assert_eq!(game.moves().len(), 4);
    /// let error = Line::new("pos start moves=22-18").game().unwrap_err();
    /// assert!(error.to_string().starts_with("move 1, '22-18': the piece on 22 is not Black's"));
    /// # Ok::<(), checkers_core::hub::PosError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the position is missing or bad, or a move cannot be played.
    pub fn game(&self) -> Result<Game, PosError> {
        let (mut game, is_pdn) = match (self.get("pos"), self.words("fen")) {
            (Some(squares), _) => (squares.parse::<HubPosition>()?.0.into(), false),
            (None, Some(fen)) => (fen.parse().map_err(PosError::Fen)?, true),
            (None, None) if self.has("start") => (Game::new(), true),
            (None, None) => return Err(PosError::MissingPosition),
        };
        for (place, text) in (1..).zip(self.words("moves").unwrap_or("").split_whitespace()) {
            play(&mut game, text, is_pdn).map_err(|cause| PosError::Move {
                place,
                text: excerpt(text),
                cause,
            })?;
        }
        Ok(game)
    }
}

/// No text is a different legal move in Hub's notation and in PDN, so `is_pdn` decides only which
/// error is given.
fn play(game: &mut Game, text: &str, is_pdn: bool) -> Result<(), PlayTextError> {
    let refusal = match text.parse().map(|HubMove(m)| game.play(m)) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(refusal)) if !is_pdn => Some(ResolveError::from(refusal).into()),
        _ => None,
    };
    game.play_text(text).map(drop).map_err(|error| refusal.unwrap_or(error))
}

/// The `pos` line for these moves from this position, without its ending. An engine needs the
/// moves since the last capture or man's move, for the draw rules.
///
/// ```
/// use checkers_core::{Game, hub};
///
/// let mut game = Game::new();
/// game.play_text("11-15")?;
/// assert_eq!(
///     hub::pos(game.start(), game.moves()).to_string(),
///     "pos pos=Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww moves=\"11-15\""
/// );
/// # Ok::<(), checkers_core::PlayTextError>(())
/// ```
pub fn pos(start: Position, moves: &[Move]) -> impl fmt::Display + use<'_> {
    Pos(start, moves)
}

struct Pos<'a>(Position, &'a [Move]);

impl fmt::Display for Pos<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "pos pos={}", HubPosition(self.0))?;
        let Some((&first, rest)) = self.1.split_first() else { return Ok(()) };
        write!(f, " moves=\"{}", HubMove(first))?;
        rest.iter().try_for_each(|&m| write!(f, " {}", HubMove(m)))?;
        f.write_str("\"")
    }
}
