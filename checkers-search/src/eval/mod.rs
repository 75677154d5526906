//! Judging a position without searching it.

mod cache;
mod hand;
mod hunt;
pub mod learned;

pub(crate) use cache::Cache;
use checkers_core::Position;
pub use hand::HandWritten;
pub use learned::Learned;

use crate::Score;

/// A judge of positions in which the side to move has no capture.
pub trait Evaluator: Clone + Send {
    /// Whether it takes longer than looking an answer up.
    const IS_WORTH_CACHING: bool = false;

    /// What the position is worth to the side to move.
    fn evaluate(&mut self, position: &Position) -> Score;
}
