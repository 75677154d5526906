//! The opening book, and the ballots.

use checkers_core::Ballot;
use checkers_search::BookError;
use pyo3::prelude::*;

use crate::{
    board::Board,
    convert::{json, value_error},
};

#[pyclass(module = "checkers_engine._native", frozen)]
pub struct Book(pub checkers_search::Book);

#[pymethods]
impl Book {
    #[new]
    fn new(path: Option<std::path::PathBuf>) -> PyResult<Self> {
        let Some(path) = path else { return Ok(Self(checkers_search::Book::embedded())) };
        checkers_search::Book::open(&path).map(Self).map_err(|why| {
            let message = format!("{}: {why}", path.display());
            match why {
                BookError::Read(cause) => std::io::Error::new(cause.kind(), message).into(),
                _ => value_error(message),
            }
        })
    }

    fn positions(&self) -> usize {
        self.0.positions()
    }

    fn summary(&self, board: &Board) -> String {
        json(&self.0.summary(&board.game))
    }
}

/// Each ballot's number and name, and whether it is in the deck.
#[pyfunction]
pub fn ballots() -> Vec<(u8, Option<&'static str>, bool)> {
    Ballot::all().map(|ballot| (ballot.number(), ballot.name(), ballot.is_in_deck())).collect()
}
