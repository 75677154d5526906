//! The book while it grows: positions, and the values of their moves.

use std::collections::{HashMap, HashSet};

use checkers_core::Position;
pub use checkers_search::unstable::book::{children, with_choice};
use checkers_search::{
    Book,
    unstable::book::{self, Value},
};

pub fn best(values: &[Value]) -> i32 {
    values.iter().max().map_or(0, |value| value.points())
}

#[derive(Debug, Default, PartialEq)]
pub struct Tree(pub HashMap<Position, Vec<Value>>);

impl Tree {
    /// An open book has no positions, only their hashes, so they are found again by playing its moves.
    pub fn read(book: &Book) -> Self {
        let (mut tree, mut waiting) = (Self::default(), vec![Position::START]);
        while let Some(position) = waiting.pop() {
            if !tree.0.contains_key(&position)
                && let Some(values) = book::values(book, &position)
            {
                tree.0.insert(position, values);
                waiting.extend(children(&position).flatten());
            }
        }
        tree
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        book::write(|position| self.0.get(position).map(Vec::as_slice))
    }

    /// Gives each move that leads to another of the book's positions the value of that.
    pub fn back_up(&mut self) {
        self.back_up_from(&Position::START, &mut HashSet::new());
    }

    fn back_up_from(&mut self, position: &Position, done: &mut HashSet<Position>) -> Option<i32> {
        if self.0.contains_key(position) && done.insert(*position) {
            for (place, child) in children(position).enumerate() {
                let Some(child) = child else { continue };
                if let Some(points) = self.back_up_from(&child, done) {
                    let sign = if child.turn() == position.turn() { 1 } else { -1 };
                    self.0.get_mut(position)?[place] = Value::new(sign * points);
                }
            }
        }
        self.0.get(position).map(|values| best(values))
    }
}
