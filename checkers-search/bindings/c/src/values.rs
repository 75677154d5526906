//! The plain values that calls give back.

use std::{array, ffi::c_char, fmt::Display, io::Write};

use checkers_core::{Color, DrawReason, Outcome, Path, Piece, Role, Square, WinReason};

/// A side, or neither.
#[repr(C)]
#[derive(Clone, Copy)]
pub enum CheckersColor {
    None = 0,
    Black = 1,
    White = 2,
}

impl From<Option<Color>> for CheckersColor {
    fn from(color: Option<Color>) -> Self {
        match color {
            None => Self::None,
            Some(Color::Black) => Self::Black,
            Some(Color::White) => Self::White,
        }
    }
}

/// What stands on a square. An empty one has no color.
#[repr(C)]
pub struct CheckersPiece {
    color: CheckersColor,
    is_king: bool,
}

impl From<Option<Piece>> for CheckersPiece {
    fn from(piece: Option<Piece>) -> Self {
        let is_king = piece.is_some_and(|piece| piece.role() == Role::King);
        Self { color: piece.map(Piece::color).into(), is_king }
    }
}

/// A move, with every square that a board needs to animate it.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CheckersMove {
    /// As in PDN: `11-15`, or `1x10x17`.
    text: [c_char; 32],
    from: u8,
    to: u8,
    path_length: u8,
    captured_length: u8,
    /// The squares that the piece stands on, in order, both ends included.
    path: [u8; 10],
    /// The squares of the pieces that it jumps, in order.
    captured: [u8; 10],
}

impl From<Path> for CheckersMove {
    fn from(path: Path) -> Self {
        let (m, mut text) = (path.to_move(), [0; _]);
        write!(&mut text[..], "{path}").expect("ten squares leave room for the terminator");
        Self {
            text: text.map(|byte| byte as c_char),
            from: m.from().number(),
            to: m.to().number(),
            path_length: path.squares().len() as u8,
            captured_length: m.captured().len() as u8,
            path: numbers(path.squares().iter().copied()),
            captured: numbers(path.captures()),
        }
    }
}

/// Why a game is over, if it is.
#[repr(C)]
pub enum CheckersReason {
    None = 0,
    /// The loser has no piece left.
    NoPieces = 1,
    /// All of the loser's pieces are blocked.
    NoMoves = 2,
    /// A draw: the position has occurred three times.
    Repetition = 3,
    /// A draw: forty moves each with no capture and no man moved.
    FortyMoves = 4,
}

/// How a game stands. A draw has a reason, and no winner.
#[repr(C)]
pub struct CheckersOutcome {
    winner: CheckersColor,
    reason: CheckersReason,
    /// Such as `Black wins: White cannot move`. It is empty while the game goes on.
    text: [c_char; 80],
}

impl From<Option<Outcome>> for CheckersOutcome {
    fn from(outcome: Option<Outcome>) -> Self {
        let reason = match outcome {
            None => CheckersReason::None,
            Some(Outcome::Win(_, WinReason::NoPieces)) => CheckersReason::NoPieces,
            Some(Outcome::Win(..)) => CheckersReason::NoMoves,
            Some(Outcome::Draw(DrawReason::Repetition)) => CheckersReason::Repetition,
            Some(Outcome::Draw(_)) => CheckersReason::FortyMoves,
        };
        let winner = outcome.and_then(Outcome::winner).into();
        Self { winner, reason, text: outcome.map_or([0; _], c_text) }
    }
}

fn numbers<const N: usize>(mut squares: impl Iterator<Item = Square>) -> [u8; N] {
    array::from_fn(|_| squares.next().map_or(0, Square::number))
}

/// As much of the text as fits with its terminator, cut between characters.
pub fn c_text<const N: usize>(text: impl Display) -> [c_char; N] {
    let text = text.to_string();
    let mut bytes = text[..text.floor_char_boundary(N - 1)].bytes();
    array::from_fn(|_| bytes.next().unwrap_or(0) as c_char)
}
