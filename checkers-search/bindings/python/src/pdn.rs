//! Reading PDN, and finding games in it.

use checkers_core::{Position, pdn};
use pyo3::{prelude::*, types::PyString};

use crate::{
    board::Board,
    convert::{json, value_error},
    record::Record,
};

/// A game's fault, and its text as it was written.
type Fault = (String, String);

#[pyclass(module = "checkers_engine._native")]
pub struct Reader(pdn::Games<'static>);

#[pymethods]
impl Reader {
    #[classattr]
    const MAX_BYTES: usize = checkers_core::text::MAX_BYTES;

    #[new]
    fn new(content: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Self(pdn::parse(match content.cast::<PyString>() {
            Ok(text) => text.to_str()?.trim_start_matches('\u{feff}').to_owned(),
            Err(_) => checkers_core::text::decode(content.extract()?).into_owned(),
        })))
    }

    fn __iter__(this: PyRef<'_, Self>) -> PyRef<'_, Self> {
        this
    }

    fn __next__(&mut self) -> PyResult<Option<(Record, Option<Fault>)>> {
        match self.0.next().transpose() {
            Ok(record) => Ok(record.map(|record| (Record(record), None))),
            Err(error) if error.cause().is_fatal() => Err(value_error(error.cause())),
            Err(error) => {
                let empty = || pdn::Record::new(pdn::Line::new(Position::START));
                let record = Record(error.record().cloned().unwrap_or_else(empty));
                Ok(Some((
                    record,
                    Some((error.to_string(), error.text().unwrap_or_default().into())),
                )))
            }
        }
    }
}

#[pyclass(module = "checkers_engine._native")]
pub struct Query(pdn::Query);

impl Query {
    fn require(&mut self, condition: impl FnOnce(pdn::Query) -> pdn::Query) {
        self.0 = condition(std::mem::take(&mut self.0));
    }
}

#[pymethods]
impl Query {
    #[new]
    fn new() -> Self {
        Self(pdn::Query::new())
    }

    fn player(&mut self, name: &str) {
        self.require(|query| query.player(name));
    }

    fn winner(&mut self, name: &str) {
        self.require(|query| query.winner(name));
    }

    fn loser(&mut self, name: &str) {
        self.require(|query| query.loser(name));
    }

    fn tag(&mut self, name: &str, words: &str) {
        self.require(|query| query.tag(name, words));
    }

    fn result(&mut self, result: &str) -> PyResult<()> {
        let result = result.parse().map_err(value_error)?;
        self.require(|query| query.result(result));
        Ok(())
    }

    fn reaches(&mut self, board: &Board) {
        self.require(|query| query.reaches(board.game.position()));
    }

    fn matches(&self, record: &Record) -> bool {
        self.0.matches(&record.0)
    }
}

#[pyclass(module = "checkers_engine._native")]
pub struct Continuations(pdn::Continuations);

#[pymethods]
impl Continuations {
    #[new]
    fn new(board: &Board) -> Self {
        Self(pdn::Continuations::new(board.game.position()))
    }

    fn add(&mut self, record: &Record) {
        self.0.add(&record.0);
    }

    fn summary(&self) -> String {
        json(&self.0.moves())
    }
}
