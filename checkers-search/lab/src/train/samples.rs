//! Turning games into positions with the value that the network should give them.
//!
//! A value runs from −1, lost, to 1, won. It shrinks a little with each ply still to play, so the
//! network prefers a nearer win, and that is what leads it through long endings.

use std::{fs, path::Path};

use anyhow::{Context, Result, ensure};
use checkers_core::Position;
use checkers_search::{
    Tablebase,
    tablebase::{Verdict, Wdl},
    unstable::{POINTS_PER_LOGIT, features},
};
use rand::RngExt;

use crate::{Random, openings::scattered, record::Record};

const DISCOUNT_PER_PLY: f32 = 0.9975;
/// About how far below the root lies the position whose score a short search returns.
const SEARCHED_PLIES: i32 = 6;
/// The length that a win is taken to have where the tables give none.
const USUAL_WIN_PLIES: i32 = 60;

#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))]
pub struct Sample {
    pub features: u128,
    pub phase: u8,
    /// The mover's expected result, from 0 to 1.
    pub target: f32,
}

impl Sample {
    pub fn new(position: &Position, value: f32) -> Self {
        let (features, phase) = (features::features(position), features::phase(position) as u8);
        Self { features, phase, target: (1.0 + value) / 2.0 }
    }
}

fn value_of_win(plies: i32) -> f32 {
    DISCOUNT_PER_PLY.powi(plies)
}

fn value_of_score(points: i16) -> f32 {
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

/// Adds a game's quiet positions. Each one's value is its own score blended with the next one's
/// value, which has the weight `lambda`: TD(λ).
fn add_game(record: &Record, lambda: f32, samples: &mut Vec<Sample>) {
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
            samples.push(Sample::new(&ply.position, value));
        }
    }
}

/// Adds the games of a shard, or of all shards in a folder.
pub fn add_games(path: &Path, lambda: f32, samples: &mut Vec<Sample>) -> Result<()> {
    if path.is_dir() {
        let mut shards =
            fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
        shards.retain(|shard| shard.extension().is_some_and(|extension| extension == "games"));
        shards.sort();
        return shards.iter().try_for_each(|shard| add_games(shard, lambda, samples));
    }
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let mut rest = &bytes[..];
    while let Some(record) = Record::take(&mut rest) {
        add_game(&record, lambda, samples);
    }
    ensure!(bytes.is_empty() || rest.len() < bytes.len(), "{} holds no games", path.display());
    Ok(())
}

/// Adds random quiet endings, with their exact values. Close ones are the likeliest.
pub fn add_endings(
    tables: &Tablebase,
    count: usize,
    rng: &mut Random,
    samples: &mut Vec<Sample>,
) -> Result<()> {
    let most = tables.max_pieces();
    ensure!(most >= 3, "{} holds no tables to learn from", tables.folder().display());
    let wanted = samples.len() + count;
    while samples.len() < wanted {
        let total = (0..2).map(|_| rng.random_range(2..=most)).fold(2, usize::max);
        let black = 1 + (0..total - 2).filter(|_| rng.random_bool(0.5)).count();
        let king_chance = rng.random_range(0.3..1.0);
        let position = scattered(rng, [black, total - black], king_chance);
        let is_lopsided = total > tables.distance_pieces() && black.max(total - black) > 4;
        if position.has_capture() || is_lopsided {
            continue;
        }
        let wdl =
            tables.probe_wdl(&position).with_context(|| format!("the tables lack {position}"))?;
        let plies = match tables.probe(&position) {
            Some(Verdict::Win(plies) | Verdict::Loss(plies)) => plies.into(),
            _ => USUAL_WIN_PLIES,
        };
        let value = match wdl {
            Wdl::Win => value_of_win(plies),
            Wdl::Draw => 0.0,
            Wdl::Loss => -value_of_win(plies),
        };
        samples.push(Sample::new(&position, value));
    }
    Ok(())
}
