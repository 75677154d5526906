//! The rules and notations, through the public API.

mod allocation;
mod cases;
mod conventions;
mod fen;
mod game;
mod hops;
mod hub;
mod learning;
mod notation;
mod openings;
mod properties;
mod reference;
mod serde;
mod svg;

use checkers_core::{Position, Square};

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn squares(numbers: &[u8]) -> Vec<Square> {
    numbers.iter().map(|&number| Square::new(number).unwrap()).collect()
}

fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}
