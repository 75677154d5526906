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

/// The tables' quick probe, as the search uses it: 0 for a loss, 1 for a draw and 2 for a win.
#[cfg(feature = "tablebase")]
pub fn probe_result(tables: &crate::Tablebase, position: &checkers_core::Position) -> Option<u8> {
    tables.probe_wdl(position).map(|wdl| wdl as u8)
}
