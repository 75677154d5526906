//! The book while it grows.

use std::collections::{HashMap, HashSet};

use checkers_core::{Ballot, Position};
use checkers_search::{
    Book,
    unstable::book::{self, Entry, Value, children, with_choice},
};

/// The positions that have to be there for every ballot to be reached.
pub fn trunk() -> Vec<Position> {
    let games = Ballot::all().flat_map(|ballot| ballot.game().positions().to_vec());
    let mut seen = HashSet::new();
    games.filter_map(with_choice).filter(|&position| seen.insert(position)).collect()
}

#[derive(Debug, Default, PartialEq)]
pub struct Tree(pub HashMap<Position, Entry>);

impl Tree {
    /// A book has no positions, only their hashes, so they are found again by playing its moves.
    pub fn read(book: &Book) -> Self {
        let (mut tree, mut waiting) = (Self::default(), vec![Position::START]);
        while let Some(position) = waiting.pop() {
            if !tree.0.contains_key(&position)
                && let Some(entry) = book::entry(book, &position)
            {
                tree.0.insert(position, entry);
                waiting.extend(children(&position).flatten());
            }
        }
        tree
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        book::write(&self.0)
    }

    /// Puts a new search's entry in, with the values that the book already has for what follows.
    pub fn replace(&mut self, position: Position, entry: Entry) {
        self.0.insert(position, entry);
        self.take_childrens_values(&position);
    }

    /// Gives each move that leads to another of the book's positions the value of that.
    pub fn back_up(&mut self) {
        self.back_up_from(&Position::START, &mut HashSet::new());
    }

    fn back_up_from(&mut self, position: &Position, done: &mut HashSet<Position>) {
        if self.0.contains_key(position) && done.insert(*position) {
            children(position).flatten().for_each(|child| self.back_up_from(&child, done));
            self.take_childrens_values(position);
        }
    }

    fn take_childrens_values(&mut self, position: &Position) {
        for (place, child) in children(position).enumerate() {
            let Some((child, points)) = child.and_then(|at| Some((at, self.0.get(&at)?.best())))
            else {
                continue;
            };
            let value = Value::new(if child.turn() == position.turn() { points } else { -points });
            self.0.entry(*position).and_modify(|entry| entry.values[place] = value);
        }
    }
}
