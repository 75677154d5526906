//! Static evaluation: what a position is worth, without searching it.

mod cache;
mod hand;
mod hunt;
pub mod nnue;
mod target;

use std::{fmt, panic::AssertUnwindSafe, sync::Arc};

pub(crate) use cache::Cache;
use checkers_core::Position;
pub use hand::HandWritten;
pub use nnue::Nnue;
pub use target::{Baseline, Target};

use crate::Score;

/// An evaluation of positions in which the side to move has no capture.
pub trait Evaluator: Clone + Send {
    /// Whether it takes longer than looking an answer up.
    const IS_WORTH_CACHING: bool = false;

    /// What the position is worth to the side to move.
    fn evaluate(&mut self, position: &Position) -> Score;

    /// What to compile a search with this evaluation for.
    fn target(&self) -> impl Target + use<Self> {
        Baseline
    }
}

/// The evaluation that some options ask for. The search is compiled once for each variant.
pub(crate) enum Evaluation {
    Nnue(Nnue),
    Plain(Plain),
}

/// An evaluation that keeps nothing from one position to the next.
#[derive(Clone)]
pub(crate) enum Plain {
    HandWritten(HandWritten),
    Custom(Custom),
}

impl Evaluator for Plain {
    #[inline]
    fn evaluate(&mut self, position: &Position) -> Score {
        match self {
            Self::HandWritten(hand_written) => hand_written.evaluate(position),
            Self::Custom(custom) => Score::estimate((custom.0(position) * 100.0).round() as i32),
        }
    }
}

type InMen = dyn Fn(&Position) -> f64 + Send + Sync;

/// The caller's own evaluation. It cannot be changed through a shared reference of ours, so it
/// leaves [`Options`](crate::Options) as safe to unwind through as they are without it.
pub(crate) struct Custom(AssertUnwindSafe<Arc<InMen>>);

impl Custom {
    pub(crate) fn new(evaluate: Arc<InMen>) -> Self {
        Self(AssertUnwindSafe(evaluate))
    }
}

impl Clone for Custom {
    fn clone(&self) -> Self {
        Self::new(self.0.clone())
    }
}

impl PartialEq for Custom {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Custom {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Custom")
    }
}
