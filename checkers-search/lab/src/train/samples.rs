//! Turning games into positions with the value that the network should give them.
//!
//! A value runs from −1, lost, to 1, won. It shrinks a little with each ply still to play, so the
//! network prefers a nearer win, and that is what leads it through long endings.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use checkers_core::Position;
use checkers_search::unstable::{POINTS_PER_LOGIT, features, parts};

use crate::record::Record;

const DISCOUNT_PER_PLY: f32 = 0.9975;
/// About how far below the root lies the position whose score a short search returns.
const SEARCHED_PLIES: i32 = 6;
/// The length that a win is taken to have where the tables give none.
const USUAL_WIN_PLIES: i32 = 60;

#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
pub struct Sample {
    pub features: features::Features,
    pub true_features: u8,
    pub phase: u8,
    /// The mover's expected result, from 0 to 1.
    pub target: f32,
}

impl Sample {
    pub fn new(position: &Position, value: f32) -> Self {
        let (_, phase) = parts::part_and_phase(position);
        let features = features::features(position);
        Self {
            features,
            true_features: features.iter().map(|word| word.count_ones() as u8).sum(),
            phase: phase as u8,
            target: (1.0 + value) / 2.0,
        }
    }
}

pub fn value_of_win(plies: i32) -> f32 {
    DISCOUNT_PER_PLY.powi(plies)
}

pub fn value_of_score(points: i16) -> f32 {
    // Wins count their plies down from a round thousand.
    let magnitude = match i32::from(points).abs() {
        win @ 7000.. => value_of_win((10_000 - win) % 1000),
        win @ 5001.. => value_of_win(6000 - win + USUAL_WIN_PLIES),
        estimate => {
            (estimate as f32 / POINTS_PER_LOGIT / 2.0).tanh() * value_of_win(SEARCHED_PLIES)
        }
    };
    magnitude.copysign(points.into())
}

/// Visits a game's quiet positions. Each one's value is its own score blended with the next one's
/// value, which has the weight `lambda`: TD(λ).
fn read_game(record: &Record, lambda: f32, visit: &mut dyn FnMut(&Position, f32)) {
    let mut value = value_of_score(record.ending);
    for ply in record.plies.iter().rev() {
        let (own, later) = (value_of_score(ply.score), -value * DISCOUNT_PER_PLY);
        value = if ply.is_random {
            own
        } else if ply.position.count_moves() == 1 {
            later // A forced move is hardly searched.
        } else {
            own + lambda * (later - own)
        };
        if !ply.position.has_capture() {
            visit(&ply.position, value);
        }
    }
}

/// Reads the games of a shard, or of all shards in a folder.
pub fn read_games(path: &Path, lambda: f32, visit: &mut dyn FnMut(&Position, f32)) -> Result<()> {
    if path.is_dir() {
        let mut shards =
            fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        shards.retain(|shard| shard.extension().is_some_and(|extension| extension == "games"));
        shards.sort();
        return shards.iter().try_for_each(|shard| read_games(shard, lambda, visit));
    }
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut rest = &bytes[..];
    while let Some(record) = Record::take(&mut rest) {
        read_game(&record, lambda, visit);
    }
    ensure!(bytes.is_empty() || rest.len() < bytes.len(), "{} holds no games", path.display());
    Ok(())
}
