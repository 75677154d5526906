//! Rust's values and errors as Python's, and back.

use std::{fmt::Display, time::Duration};

use checkers_core::{Color, DrawReason, Outcome, Piece, Role, Square, WinReason};
use pyo3::{exceptions::PyValueError, prelude::*, sync::PyOnceLock};

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// A summary, for the package to make dataclasses of.
pub fn json(summary: &impl serde::Serialize) -> String {
    serde_json::to_string(summary).expect("a summary is plain data")
}

pub fn seconds(name: &str, seconds: f64) -> PyResult<Duration> {
    if seconds >= 0.0 {
        Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
    } else {
        Err(value_error(format!("{name} must be 0 seconds or more, not {seconds}")))
    }
}

/// A number from 1 to `most`.
pub fn count<T>(name: &str, given: i64, most: T) -> PyResult<T>
where
    T: TryFrom<i64> + PartialOrd + Display,
{
    match T::try_from(given) {
        _ if given < 1 => Err(value_error(format!("{name} must be at least 1, not {given}"))),
        Ok(count) if count <= most => Ok(count),
        _ => Err(value_error(format!("{name} must be at most {most}, not {given}"))),
    }
}

/// As in python-chess, White is `True`.
pub fn is_white(color: Color) -> bool {
    color == Color::White
}

pub const fn color(is_white: bool) -> Color {
    if is_white { Color::White } else { Color::Black }
}

pub fn square(number: i64) -> PyResult<Square> {
    let square = u8::try_from(number).ok().and_then(Square::new);
    square.ok_or_else(|| value_error(format!("squares run from 1 to 32, not {number}")))
}

/// `MAN` and `KING`.
pub const fn piece_type(role: Role) -> u8 {
    role as u8 + 1
}

pub fn piece(py: Python<'_>, piece: Piece) -> PyResult<Bound<'_, PyAny>> {
    values(py)?.call_method1("Piece", (piece_type(piece.role()), is_white(piece.color())))
}

pub fn outcome(py: Python<'_>, outcome: Outcome) -> PyResult<Bound<'_, PyAny>> {
    let name = match outcome {
        Outcome::Win(_, WinReason::NoPieces) => "NO_PIECES",
        Outcome::Win(..) => "NO_MOVES",
        Outcome::Draw(DrawReason::Repetition) => "THREEFOLD_REPETITION",
        Outcome::Draw(_) => "FORTY_MOVES",
    };
    let termination = values(py)?.getattr("Termination")?.getattr(name)?;
    let winner = outcome.winner().map(is_white);
    values(py)?.call_method1("Outcome", (termination, winner, outcome.to_string()))
}

fn values(py: Python<'_>) -> PyResult<&Bound<'_, PyModule>> {
    static MODULE: PyOnceLock<Py<PyModule>> = PyOnceLock::new();
    let import = || py.import("checkers_engine._values").map(Bound::unbind);
    Ok(MODULE.get_or_try_init(py, import)?.bind(py))
}
