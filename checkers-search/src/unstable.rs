//! What only this project's lab and benchmarks need. Any release may change it.

use crate::{Options, Score};
pub use crate::{
    eval::{Evaluator, HandWritten},
    tuning::Tuning,
};

/// The options with other search constants.
pub fn with_tuning(options: Options, tuning: Tuning) -> Options {
    Options { tuning, ..options }
}

/// A score in hundredths of a man, or its place among the wins.
pub const fn points(score: Score) -> i32 {
    score.0
}
