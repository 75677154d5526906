//! Replays the page's moves by the core's rules.

use checkers_core::{FenError, Game, Move, Position, Progress, Setup, Square};
use serde::Deserialize;

use crate::call::Refusal;
use crate::words;

pub const MAX_PLIES: usize = 4000;

/// A game as the page sends it: where it began, and the squares that each move passed through.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Line {
    /// A FEN, or null for the usual start.
    pub start: Option<String>,
    pub moves: Vec<Vec<u8>>,
}

impl Line {
    pub fn replay(&self) -> Result<Game, Refusal> {
        if self.moves.len() > MAX_PLIES {
            return Err(too_long());
        }
        let mut game = beginning(self.start.as_deref())?;
        self.moves.iter().try_for_each(|path| play(&mut game, path))?;
        Ok(game)
    }
}

/// A game before its first move, from a FEN or the usual start.
pub fn beginning(fen: Option<&str>) -> Result<Game, Refusal> {
    fen.map_or(Ok(Game::new()), parse_game)
}

pub fn too_long() -> Refusal {
    Refusal::bad(format!("The board takes games of up to {} moves.", MAX_PLIES / 2))
}

/// A game may go on past a draw by rule, as games in files do.
pub fn play(game: &mut Game, path: &[u8]) -> Result<(), Refusal> {
    let ply = game.moves().len();
    if ply == MAX_PLIES {
        return Err(too_long());
    }
    let number = game.start().move_number(ply);
    let illegal = |reason| Refusal::bad(format!("Move {number} is not legal. {reason}"));
    let m = follow(&game.position(), &squares(path)?).map_err(illegal)?;
    game.play(m).map_err(|error| illegal(words::refusal(error)))
}

/// The move that lands on these squares, or why there is none.
pub fn follow(position: &Position, path: &[Square]) -> Result<Move, String> {
    match position.follow(path) {
        Ok(Progress::Finished(m)) => Ok(m),
        Ok(Progress::Next(_)) => Err("It is not finished.".into()),
        Err(illegal) => Err(words::refusal(illegal)),
    }
}

/// As in a file, a man on its crowning row is a king.
pub fn parse_setup(fen: &str) -> Result<Setup, Refusal> {
    let mut setup: Setup = fen.parse().map_err(not_a_position)?;
    setup.crown_men_on_last_rows();
    Ok(setup)
}

/// A game that begins at a FEN, with its count of quiet moves.
pub fn parse_game(fen: &str) -> Result<Game, Refusal> {
    fen.parse().map_err(not_a_position)
}

pub fn parse_fen(fen: &str) -> Result<Position, Refusal> {
    Ok(parse_game(fen)?.position())
}

fn not_a_position(error: FenError) -> Refusal {
    Refusal::bad(format!("That is not a position: {}.", words::with_sides(error)))
}

pub fn squares(numbers: &[u8]) -> Result<Vec<Square>, Refusal> {
    let square = |&number| {
        Square::new(number).ok_or_else(|| Refusal::bad(format!("There is no square {number}.")))
    };
    numbers.iter().map(square).collect()
}
