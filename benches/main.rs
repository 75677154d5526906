//! `cargo bench`, or `cargo bench -- perft` for the benchmarks whose names contain a word.

mod perft;
mod rules;
mod search;
mod tablebase;

use std::{hint::black_box, time::Duration};

use checkers_core::Position;
use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// So many that the processor cannot learn their branches by heart.
const SAMPLE_SIZE: usize = 20_000;
/// Random games are mostly shuffling kings after this.
const SAMPLED_PLIES: usize = 80;

const MIDDLE_GAME: &str = "B:W17,19,21,22,23,25,26,27,30,31:B1,2,3,5,6,7,10,12,14,16";
const KINGS: &str = "B:WK27,K29,K30,K32:BK1,K2,K3,K10";

fn rng() -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(1)
}

/// Positions from seeded random games.
fn sample(wanted: impl Fn(&Position) -> bool) -> Vec<Position> {
    let (mut rng, mut positions) = (rng(), Vec::new());
    while positions.len() < SAMPLE_SIZE {
        let next = |at: &Position| Some(at.play_unchecked(at.random_move(&mut rng)?));
        let game = std::iter::successors(Some(Position::START), next);
        positions.extend(game.take(SAMPLED_PLIES).filter(&wanted));
    }
    positions.truncate(SAMPLE_SIZE);
    positions
}

/// Times `work` over all the inputs, and reports inputs a second.
fn bench_each<T, R>(c: &mut Criterion, name: &str, inputs: &[T], mut work: impl FnMut(&T) -> R) {
    let (group, function) = name.split_once('/').expect("a name is group/function");
    c.benchmark_group(group).throughput(Throughput::Elements(inputs.len() as u64)).bench_function(
        function,
        |b| {
            b.iter(|| {
                for input in black_box(inputs) {
                    black_box(&work(input));
                }
            });
        },
    );
}

criterion_group! {
    name = benches;
    config = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    targets = rules::generating, rules::counting, rules::playing, rules::hashing, rules::fen,
        rules::playouts, perft::perft, search::evaluation, search::fixed_depth,
        tablebase::probing
}
criterion_main!(benches);
