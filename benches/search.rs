//! Judging and searching.

use checkers_core::{Game, Position};
use checkers_search::unstable::{Evaluator, HandWritten, Nnue};
use checkers_search::{Engine, Limits, Options};
use criterion::{Criterion, SamplingMode, Throughput};

use crate::{KINGS, MIDDLE_GAME, bench_each, sample};

const DEPTH: u32 = 14;
const HASH_MIB: usize = 4;

pub fn evaluation(c: &mut Criterion) {
    let quiet = sample(|position| position.has_move() && !position.has_capture());
    let mut hand_written = HandWritten::default();
    bench_each(c, "evaluate/hand_written", &quiet, |position| hand_written.evaluate(position));
    let mut nnue = Nnue::default();
    bench_each(c, "evaluate/nnue", &quiet, |position| nnue.evaluate(position));
}

/// From an empty table each time, in nodes a second.
pub fn fixed_depth(c: &mut Criterion) {
    let mut engine = Engine::new(Options::default().hash_mib(HASH_MIB));
    let mut group = c.benchmark_group("search");
    for (name, fen) in [("middle_game", MIDDLE_GAME), ("kings", KINGS)] {
        let game = Game::from_position(fen.parse::<Position>().expect("the FEN is valid"));
        let mut search = || {
            engine.new_game();
            engine.analyse(&game, Limits::depth(DEPTH)).nodes()
        };
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(search()));
        group.bench_function(name, |b| b.iter(&mut search));
    }
}
