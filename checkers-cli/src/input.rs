//! Arguments that several commands take.

use std::time::Duration;

use anyhow::Context;
use checkers_core::Position;

/// The position with this FEN, or the start position if there is none.
pub fn position(fen: Option<&str>) -> anyhow::Result<Position> {
    fen.map_or(Ok(Position::START), str::parse).context("bad FEN")
}

/// A positive number of seconds, for clap. A decimal comma and a final `s` are accepted.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.trim().trim_end_matches('s').trim_end().replace(',', ".").parse::<f64>().ok();
    let time = number.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a positive number of seconds, such as 0.5")
}

/// A parser of whole numbers from 1 to `most`, for clap.
pub fn count_up_to(most: usize) -> clap::builder::RangedU64ValueParser<usize> {
    (1..=most as u64).into()
}
