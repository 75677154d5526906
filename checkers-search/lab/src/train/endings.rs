//! Endings with their values from the tables, of which there are as many as can be used.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
};

use anyhow::{Result, ensure};
use checkers_core::Position;
use checkers_search::{
    Engine, Limits, Network, Options, Tablebase,
    tablebase::{Verdict, Wdl},
    unstable::{Evaluator, Nnue, parts::ENDING_PIECES, points},
};
use rand::{RngExt, seq::IndexedRandom};

use super::samples::{value_of_score, value_of_win};
use crate::{Random, openings::scattered};

/// Searches start from the games' positions with at most this many pieces.
pub const ROOT_PIECES: usize = ENDING_PIECES + 3;
/// And this share of them from scattered pieces, which have more kings.
const SCATTERED_SHARE: f64 = 0.25;
const NODES: u64 = 300;
/// A search's positions are much alike, so only one in so many is kept.
const ONE_IN: u64 = 4;
/// Where the tables give no distance, the network's own value orders the wins, but none is worth
/// less than one this long.
const LONGEST_WIN_PLIES: i32 = 110;
/// A draw is still easier for one side. This much of the network's own value says so.
const DRAWN_SHARE: f32 = 0.15;

/// Visits about `count` endings that short searches evaluate. The network is asked about those, and they
/// differ both from the games' positions and from random ones.
pub fn read_endings(
    tables: &Tablebase,
    network: Network,
    roots: &[Position],
    mut count: usize,
    rng: &mut Random,
    visit: &mut dyn FnMut(&Position, f32),
) -> Result<()> {
    ensure!(
        tables.max_pieces() >= 3,
        "{} holds no tables to learn from",
        tables.folder().display()
    );
    let watcher = Arc::new(Mutex::new((Nnue::new(network), Vec::new())));
    let shared = watcher.clone();
    let mut engine = Engine::new(Options::default().hash_mib(1).evaluation(move |position| {
        let (nnue, met) = &mut *shared.lock().expect("no search has panicked");
        let score = nnue.evaluate(position);
        met.push((*position, points(score) as i16));
        score.men()
    }));
    let mut seen = HashSet::new();
    while count > 0 {
        let root = roots.choose(rng).copied().filter(|_| !rng.random_bool(SCATTERED_SHARE));
        let root = root.unwrap_or_else(|| any_ending(rng));
        engine.play(&root.into(), Limits::nodes(NODES));
        let salt: u64 = rng.random();
        seen.clear();
        for (position, own) in watcher.lock().expect("no search has panicked").1.drain(..) {
            let is_drawn = (position.key() ^ salt).is_multiple_of(ONE_IN);
            if is_drawn && position.occupied().len() <= ENDING_PIECES && seen.insert(position) {
                visit(&position, value(tables, &position, value_of_score(own)));
                count = count.saturating_sub(1);
            }
        }
    }
    Ok(())
}

/// Close ones are the likeliest, and large ones.
fn any_ending(rng: &mut Random) -> Position {
    let total = (0..2).map(|_| rng.random_range(2..=ENDING_PIECES)).fold(2, usize::max);
    let black = 1 + (0..total - 2).filter(|_| rng.random_bool(0.5)).count();
    let king_chance = rng.random_range(0.3..1.0);
    scattered(rng, [black, total - black], king_chance)
}

/// What the tables do not know keeps the network's `own` value.
fn value(tables: &Tablebase, position: &Position, own: f32) -> f32 {
    if position.occupied().len() <= tables.distance_pieces() {
        return match tables.probe(position) {
            Ok(Verdict::Win(plies)) => value_of_win(plies.into()),
            Ok(Verdict::Loss(plies)) => -value_of_win(plies.into()),
            Ok(Verdict::Draw) => 0.0,
            Err(_) => own,
        };
    }
    let least = value_of_win(LONGEST_WIN_PLIES);
    tables.probe_wdl(position).map_or(own, |wdl| match wdl {
        Wdl::Win => own.max(least),
        Wdl::Draw => own * DRAWN_SHARE,
        Wdl::Loss => own.min(-least),
    })
}
