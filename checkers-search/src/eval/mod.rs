//! Judging a position without searching it.

mod hand;
mod hunt;

use checkers_core::Position;
pub use hand::HandWritten;

use crate::Score;

/// A judge of positions in which the side to move has no capture.
pub trait Evaluator: Clone + Send {
    /// What the position is worth to the side to move.
    fn evaluate(&mut self, position: &Position) -> Score;
}
