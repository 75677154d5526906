//! Positions, moves and endings as JSON. `web/js/types.js` has the page's side of these shapes.

use checkers_core::{
    Color, DrawReason, Game, Move, Outcome, Path, Position, Role, Setup, Square, WinReason,
};
use serde_json::{Value, json};

use super::words;

pub fn numbers(path: &Path) -> Vec<u8> {
    path.squares().iter().map(|square| square.number()).collect()
}

pub fn path(position: &Position, path: &Path) -> Value {
    json!({
        "text": position.notation(path.to_move()).to_string(),
        "path": numbers(path),
        "captured": path.captures().map(Square::number).collect::<Value>(),
    })
}

/// A king can go round either way, so the path comes from the page and not from the move.
pub fn played(before: &Position, squares: &[u8]) -> Option<Value> {
    let taken = before.legal_paths().into_iter().find(|path| numbers(path) == squares)?;
    Some(path(before, &taken))
}

pub fn legal(position: &Position) -> Vec<Value> {
    position.legal_paths().into_iter().map(|each| path(position, &each)).collect()
}

pub fn line(mut position: Position, moves: &[Move]) -> Vec<Value> {
    let describe = |&m| {
        let json = path(&position, &position.path(m)?);
        position = position.play(m).ok()?;
        Some(json)
    };
    moves.iter().map_while(describe).collect()
}

pub fn position(position: impl Into<Setup>) -> Value {
    let setup = position.into();
    let letter = |square| match setup.piece_at(square).map(|p| (p.color(), p.role())) {
        None => '.',
        Some((Color::Black, Role::Man)) => 'd',
        Some((Color::Black, Role::King)) => 'D',
        Some((Color::White, Role::Man)) => 'l',
        Some((Color::White, Role::King)) => 'L',
    };
    json!({
        "fen": setup.to_string(),
        "turn": side(setup.turn()),
        "board": (1..=32).filter_map(Square::new).map(letter).collect::<String>(),
    })
}

fn side(color: Color) -> Value {
    words::side(color).to_lowercase().into()
}

/// How a game has ended. A set-up position can lack a side altogether: then the other has won,
/// whoever is to move, and on an empty board nobody has.
pub fn ending(game: &Game) -> Option<Outcome> {
    match Color::ALL.map(|color| (color, game.position().pieces(color).is_empty())) {
        [(_, true), (_, true)] => None,
        [(loser, true), _] | [_, (loser, true)] => Some(Outcome::Win(!loser, WinReason::NoPieces)),
        _ => game.outcome(),
    }
}

pub fn outcome(outcome: Outcome) -> Value {
    let reason = match outcome {
        Outcome::Win(_, WinReason::NoPieces) => "no-pieces",
        Outcome::Win(..) => "no-moves",
        Outcome::Draw(DrawReason::Repetition) => "repetition",
        Outcome::Draw(_) => "forty-moves",
    };
    json!({ "winner": outcome.winner().map(side), "reason": reason })
}

/// Dark's share of a score that one side expects.
pub fn share(side: Color, expected: f64) -> f64 {
    if side == Color::Black { expected } else { 1.0 - expected }
}
