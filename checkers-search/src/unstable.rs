//! What only this project's lab and benchmarks need. Any release may change it.

use std::sync::Arc;

use crate::{Options, Score};
pub use crate::{
    eval::{
        Evaluator, HandWritten, Learned,
        learned::{POINTS_PER_LOGIT, features, network},
    },
    tuning::Tuning,
};

/// The options with other search constants.
pub fn with_tuning(options: Options, tuning: Tuning) -> Options {
    Options { tuning, ..options }
}

/// The options with other weights for `expert`.
pub fn with_network(options: Options, network: Arc<network::Network>) -> Options {
    Options { network: Some(network), ..options }
}

/// A score in hundredths of a man, or its place among the wins.
pub const fn points(score: Score) -> i32 {
    score.0
}
