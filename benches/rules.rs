//! The rules library, one position at a time.

use std::hint::black_box;

use checkers_core::{Game, Position};
use criterion::Criterion;

use crate::{bench_each, rng, sample};

pub fn generating(c: &mut Criterion) {
    let quiet = sample(|position| !position.has_capture());
    bench_each(c, "generate/quiet", &quiet, Position::legal_moves);
    let capturing = sample(Position::has_capture);
    bench_each(c, "generate/captures", &capturing, Position::legal_moves);
    bench_each(c, "generate/capture_paths", &capturing, Position::legal_paths);
    bench_each(c, "generate/successors", &sample(|_| true), |position| {
        for successor in position.successors() {
            black_box(successor);
        }
    });
}

pub fn counting(c: &mut Criterion) {
    let positions = sample(|_| true);
    bench_each(c, "count/moves", &positions, Position::count_moves);
    bench_each(c, "count/has_capture", &positions, Position::has_capture);
}

pub fn playing(c: &mut Criterion) {
    let mut rng = rng();
    let with_move = |position: Position| Some((position, position.random_move(&mut rng)?));
    let moves: Vec<_> = sample(Position::has_move).into_iter().filter_map(with_move).collect();
    bench_each(c, "play/checked", &moves, |(position, m)| position.play(*m));
    bench_each(c, "play/unchecked", &moves, |(position, m)| position.play_unchecked(*m));
}

pub fn hashing(c: &mut Criterion) {
    bench_each(c, "hash/key", &sample(|_| true), Position::key);
}

pub fn fen(c: &mut Criterion) {
    let positions = sample(|_| true);
    bench_each(c, "fen/write", &positions, Position::to_string);
    let texts: Vec<_> = positions.iter().map(Position::to_string).collect();
    bench_each(c, "fen/read", &texts, |text| text.parse::<Position>());
}

/// Whole random games, with both draw rules.
pub fn playouts(c: &mut Criterion) {
    let mut rng = rng();
    bench_each(c, "playout/game", &[Position::START; 100], |&start| {
        let mut game = Game::from_position(start);
        while game.outcome().is_none() {
            let m = game.position().random_move(&mut rng).expect("the game is not over");
            game.play(m).expect("the move is legal");
        }
        game
    });
}
