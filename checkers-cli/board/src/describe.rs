//! Sides, moves, positions and endings as the page draws them.

use checkers_core::{self as rules, Color, DrawReason, Game, Path, Role, Setup, Square, WinReason};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Dark,
    Light,
}

impl From<Color> for Side {
    fn from(color: Color) -> Self {
        if color == Color::Black { Self::Dark } else { Self::Light }
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Move {
    /// As PDN writes it.
    text: String,
    /// The squares that the piece stands on, in order.
    path: Vec<u8>,
    /// The square jumped by each hop.
    captured: Vec<u8>,
}

impl Move {
    fn new(position: &rules::Position, path: &Path) -> Self {
        Self {
            text: position.notation(path.to_move()).to_string(),
            path: numbers(path),
            captured: path.captures().map(Square::number).collect(),
        }
    }
}

pub fn numbers(path: &Path) -> Vec<u8> {
    path.squares().iter().map(|square| square.number()).collect()
}

/// A king can go round either way, so the path comes from the page and not from the move.
pub fn played(before: &rules::Position, squares: &[u8]) -> Option<Move> {
    let taken = before.legal_paths().into_iter().find(|path| numbers(path) == squares)?;
    Some(Move::new(before, &taken))
}

pub fn legal(position: &rules::Position) -> Vec<Move> {
    position.legal_paths().into_iter().map(|path| Move::new(position, &path)).collect()
}

pub fn line(mut position: rules::Position, moves: &[rules::Move]) -> Vec<Move> {
    let describe = |&m| {
        let described = Move::new(&position, &position.path(m)?);
        position = position.play(m).ok()?;
        Some(described)
    };
    moves.iter().map_while(describe).collect()
}

/// A line of one of the libraries' results.
pub fn written(position: rules::Position, moves: &[rules::PdnMove]) -> Vec<Move> {
    let mut after = position;
    let resolve = |text: &rules::PdnMove| {
        let m = text.resolve(&after).ok()?;
        after = after.play(m).ok()?;
        Some(m)
    };
    line(position, &moves.iter().map_while(resolve).collect::<Vec<_>>())
}

/// A line, with its score for Dark in a few letters.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Scored {
    pub score: String,
    pub moves: Vec<Move>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Position {
    pub fen: String,
    turn: Side,
    /// Squares 1 to 32: `d` or `l` for a man, `D` or `L` for a king, or `.`.
    board: String,
}

pub fn position(position: impl Into<Setup>) -> Position {
    let setup = position.into();
    let letter = |square| match setup.piece_at(square).map(|p| (p.color(), p.role())) {
        None => '.',
        Some((Color::Black, Role::Man)) => 'd',
        Some((Color::Black, Role::King)) => 'D',
        Some((Color::White, Role::Man)) => 'l',
        Some((Color::White, Role::King)) => 'L',
    };
    Position {
        fen: setup.to_string(),
        turn: setup.turn().into(),
        board: (1..=32).filter_map(Square::new).map(letter).collect(),
    }
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Outcome {
    winner: Option<Side>,
    reason: Reason,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
enum Reason {
    NoPieces,
    NoMoves,
    Repetition,
    FortyMoves,
}

impl From<rules::Outcome> for Outcome {
    fn from(outcome: rules::Outcome) -> Self {
        let reason = match outcome {
            rules::Outcome::Win(_, WinReason::NoPieces) => Reason::NoPieces,
            rules::Outcome::Win(..) => Reason::NoMoves,
            rules::Outcome::Draw(DrawReason::Repetition) => Reason::Repetition,
            rules::Outcome::Draw(_) => Reason::FortyMoves,
        };
        Self { winner: outcome.winner().map(Side::from), reason }
    }
}

/// How a game has ended. A set-up position can lack a side altogether: then the other has won,
/// whoever is to move, and on an empty board nobody has.
pub fn ending(game: &Game) -> Option<rules::Outcome> {
    match Color::ALL.map(|color| (color, game.position().pieces(color).is_empty())) {
        [(_, true), (_, true)] => None,
        [(loser, true), _] | [_, (loser, true)] => {
            Some(rules::Outcome::Win(!loser, WinReason::NoPieces))
        }
        _ => game.outcome(),
    }
}

/// Dark's share of a score that one side expects.
pub fn share(side: Color, expected: f64) -> f64 {
    if side == Color::Black { expected } else { 1.0 - expected }
}
