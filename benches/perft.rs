//! Perft by every method, in leaves a second.

use std::hint::black_box;

use checkers_core::Position;
use checkers_core::fast_perft::{InstructionSet, Perft};
use criterion::{Criterion, SamplingMode, Throughput};

use crate::{KINGS, MIDDLE_GAME};

pub fn perft(c: &mut Criterion) {
    for (name, fen, depth) in
        [("start", "B:W21-32:B1-12", 10), ("middle_game", MIDDLE_GAME, 11), ("kings", KINGS, 8)]
    {
        let position: Position = fen.parse().expect("the FEN is valid");
        let leaves = Perft::new().count(&position, depth).expect("the settings are valid");
        let mut group = c.benchmark_group(format!("perft/{name}"));
        group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(leaves as u64));
        group.bench_function("plain", |b| b.iter(|| black_box(position).perft(depth)));
        for (method, perft) in methods() {
            group.bench_function(method, |b| b.iter(|| perft.count(&position, depth)));
        }
    }
}

fn methods() -> impl Iterator<Item = (String, Perft)> {
    let sets = InstructionSet::ALL.iter().filter(|set| set.is_supported());
    sets.map(|&set| (set.to_string(), Perft::new().instruction_set(set))).chain([
        ("two_threads".to_owned(), Perft::new().threads(2)),
        ("table".to_owned(), Perft::new().hash_mib(16)),
    ])
}
