//! Replays the page's moves by the core's rules, and describes the result.

use checkers_core::{
    Color, DrawReason, Game, Outcome, Path, Position, Progress, Role, Square, WinReason,
};
use serde::Deserialize;
use serde_json::{Value, json};

use super::api::{Answer, Call};
use super::refusal::Refusal;
use super::words;

const MAX_PLIES: usize = 4000;

/// A game as the page keeps it: where it began, and the squares that each move passed through.
#[derive(Debug, Deserialize)]
pub struct Line {
    pub start: Option<String>,
    pub moves: Vec<Vec<u8>>,
}

impl Line {
    /// A game may go on past a draw by rule, as games in files do.
    pub fn replay(&self) -> Result<Game, Refusal> {
        if self.moves.len() > MAX_PLIES {
            let reason = format!("The board takes games of up to {} moves.", MAX_PLIES / 2);
            return Err(Refusal::bad(reason));
        }
        let start = self.start.as_deref().map_or(Ok(Position::START), parse_fen)?;
        let mut game = Game::from_position(start);
        for (ply, path) in self.moves.iter().enumerate() {
            play(&mut game, &squares(path)?).map_err(|reason| {
                let number = (ply + usize::from(start.turn() == Color::White)) / 2 + 1;
                Refusal::bad(format!("Move {number} is not legal. {reason}"))
            })?;
        }
        Ok(game)
    }
}

fn play(game: &mut Game, path: &[Square]) -> Result<(), String> {
    match game.position().follow(path) {
        Ok(Progress::Finished(m)) => game.play(m).map_err(words::refusal),
        Ok(Progress::Next(_)) => Err("It is not finished.".into()),
        Err(illegal) => Err(words::refusal(illegal)),
    }
}

fn parse_fen(fen: &str) -> Result<Position, Refusal> {
    fen.parse().map_err(|error| {
        Refusal::bad(format!("That is not a position: {}.", words::with_sides(error)))
    })
}

fn squares(numbers: &[u8]) -> Result<Vec<Square>, Refusal> {
    let square = |&number| {
        Square::new(number).ok_or_else(|| Refusal::bad(format!("There is no square {number}.")))
    };
    numbers.iter().map(square).collect()
}

/// Every position and move of a game, and how it stands now.
pub fn describe(call: &Call) -> Answer {
    let line: Line = call.json()?;
    let game = line.replay()?;
    let (position, outcome) = (game.position(), game.outcome());
    // A king can go round either way, so the path comes from the page and not from the move.
    let played = game.positions().iter().zip(&line.moves).filter_map(|(before, squares)| {
        let path = before.legal_paths().into_iter().find(|path| numbers(path) == *squares)?;
        Some(move_json(before, &path))
    });
    let legal = position.legal_paths().into_iter().filter(|_| outcome.is_none());
    Ok(json!({
        "positions": game.positions().iter().map(position_json).collect::<Value>(),
        "moves": played.collect::<Value>(),
        "legal": legal.map(|path| move_json(&position, &path)).collect::<Value>(),
        "outcome": outcome.map(outcome_json),
        "warning": words::draw_warning(&game),
    }))
}

/// Why a move cannot begin with these squares, or null if it can.
pub fn explain(call: &Call) -> Answer {
    #[derive(Deserialize)]
    struct Attempt {
        fen: String,
        path: Vec<u8>,
    }
    let Attempt { fen, path } = call.json()?;
    let illegal = parse_fen(&fen)?.follow(&squares(&path)?).err();
    Ok(json!({ "reason": illegal.map(words::refusal) }))
}

pub fn numbers(path: &Path) -> Vec<u8> {
    path.squares().iter().map(|square| square.number()).collect()
}

pub fn move_json(position: &Position, path: &Path) -> Value {
    json!({
        "text": position.notation(path.to_move()).to_string(),
        "path": numbers(path),
        "captured": path.captures().map(Square::number).collect::<Value>(),
    })
}

fn position_json(position: &Position) -> Value {
    let letter = |square| match position.piece_at(square).map(|p| (p.color(), p.role())) {
        None => '.',
        Some((Color::Black, Role::Man)) => 'd',
        Some((Color::Black, Role::King)) => 'D',
        Some((Color::White, Role::Man)) => 'l',
        Some((Color::White, Role::King)) => 'L',
    };
    json!({
        "fen": position.to_string(),
        "turn": side_json(position.turn()),
        "board": (1..=32).filter_map(Square::new).map(letter).collect::<String>(),
    })
}

fn side_json(color: Color) -> Value {
    words::side(color).to_lowercase().into()
}

fn outcome_json(outcome: Outcome) -> Value {
    let reason = match outcome {
        Outcome::Win(_, WinReason::NoPieces) => "no-pieces",
        Outcome::Win(..) => "no-moves",
        Outcome::Draw(DrawReason::Repetition) => "repetition",
        Outcome::Draw(_) => "forty-moves",
    };
    json!({ "winner": outcome.winner().map(side_json), "reason": reason })
}
