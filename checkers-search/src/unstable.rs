//! What only this project's lab and benchmarks need. Any release may change it.

use crate::{Network, Options, Score};
pub use crate::{
    chances::Model as ChanceModel,
    eval::{
        Evaluator, HandWritten, Nnue,
        nnue::{POINTS_PER_LOGIT, features, parts, weights},
    },
    tuning::Tuning,
};

/// What the lab needs to grow a book.
#[cfg(feature = "book")]
pub mod book {
    pub use crate::book::{
        entry::{Effort, Entry},
        format::write,
        tree::{children, sorted_moves, with_choice},
        value::Value,
    };

    /// What the book has for a position with a choice.
    pub fn entry(book: &crate::Book, position: &checkers_core::Position) -> Option<Entry> {
        book.entry(position)
    }
}

/// What the lab needs to train the solver's estimates.
#[cfg(feature = "solve")]
pub mod solve {
    pub use crate::{
        eval::nnue::costs::{BITS, CLAIMS},
        solve::lessons::{Lesson, lessons},
    };
}

/// The options with other search constants.
pub fn with_tuning(options: Options, tuning: Tuning) -> Options {
    Options { tuning, ..options }
}

/// The network with these weights.
pub fn network(weights: [weights::Weights; parts::PARTS.len()]) -> Network {
    Network::new(weights)
}

/// A network's weights.
pub fn weights_of(network: &Network) -> [weights::Weights; parts::PARTS.len()] {
    std::array::from_fn(|part| weights::Weights::clone(network.part(part)))
}

/// A score in hundredths of a man, or its place among the wins.
pub const fn points(score: Score) -> i32 {
    score.0
}
