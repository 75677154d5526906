//! `Move`.

use checkers_core::{PdnMove, Position, Square, unstable::excerpt};
use pyo3::{
    exceptions::PyTypeError,
    prelude::*,
    sync::PyOnceLock,
    types::{PyString, PyTuple},
};

use crate::convert::value_error;

/// A move, as a board gives it. `str(move)` is PDN.
///
/// Two moves are equal if they have the same ends and take the same pieces.
#[pyclass(module = "checkers_engine", frozen)]
pub struct Move {
    inner: checkers_core::Move,
    /// Some position in which it is legal, for its path and its notation.
    position: Position,
}

/// A move that is legal in this position. It reaches Python as a `Move`.
pub struct Legal(pub Position, pub checkers_core::Move);

impl<'py> IntoPyObject<'py> for Legal {
    type Target = Move;
    type Output = Bound<'py, Move>;
    type Error = PyErr;

    #[inline]
    fn into_pyobject(self, py: Python<'py>) -> PyResult<Self::Output> {
        // Its ends say all of a single hop, so one object serves every game.
        static HOPS: [[PyOnceLock<Py<Move>>; 32]; 32] =
            [const { [const { PyOnceLock::new() }; 32] }; 32];
        let Self(position, inner) = self;
        if inner.is_capture() && inner.captured().len() > 1 {
            return Bound::new(py, Move { inner, position });
        }
        let [from, to] = [inner.from(), inner.to()].map(checkers_core::unstable::bit);
        let shared =
            HOPS[from][to].get_or_try_init(py, || Py::new(py, Move { inner, position }))?;
        Ok(shared.bind(py).clone())
    }
}

impl Move {
    /// A `Move` as it is, or the legal move that a text means here.
    pub fn read(given: &Bound<'_, PyAny>, position: &Position) -> PyResult<checkers_core::Move> {
        if let Ok(m) = given.cast_exact::<Self>() {
            Ok(m.get().inner)
        } else if let Ok(text) = given.cast::<PyString>() {
            parse(text.to_str()?, position)
        } else {
            let kind = given.get_type().name()?;
            Err(PyTypeError::new_err(format!(
                "expected a Move, or text such as '11-15', not {kind}"
            )))
        }
    }

    fn written(&self) -> PdnMove {
        self.position.notation(self.inner)
    }

    fn route(&self) -> checkers_core::Path {
        self.position.path(self.inner).expect("the move is legal in its position")
    }
}

#[pymethods]
impl Move {
    /// Where the piece starts, from 1 to 32.
    #[getter(from_square)]
    fn start(&self) -> u8 {
        self.inner.from().number()
    }

    /// Where it ends.
    #[getter(to_square)]
    fn end(&self) -> u8 {
        self.inner.to().number()
    }

    /// Its start, and every square on which it lands.
    #[getter]
    fn path<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.route().squares().iter().map(|square| square.number()))
    }

    /// The squares of the pieces that it takes, in that order.
    #[getter]
    fn captured<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.route().captures().map(Square::number).collect::<Vec<_>>())
    }

    fn __str__(&self) -> String {
        self.written().to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Move {}>", self.written())
    }

    fn __richcmp__(&self, other: &Self, op: pyo3::pyclass::CompareOp) -> bool {
        op.matches(self.inner.cmp(&other.inner))
    }

    fn __hash__(&self) -> u64 {
        let ends = u64::from(self.start()) << 6 | u64::from(self.end());
        u64::from(self.inner.captured().to_bits()) << 12 | ends
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String, String))> {
        let restore = py.import("checkers_engine._native")?.getattr("restore_move")?;
        Ok((restore, (self.position.to_string(), self.__str__())))
    }
}

/// What a pickled move calls.
#[pyfunction]
pub fn restore_move(fen: &str, text: &str) -> PyResult<Legal> {
    let position = fen.parse().map_err(value_error)?;
    Ok(Legal(position, parse(text, &position)?))
}

pub fn parse(text: &str, position: &Position) -> PyResult<checkers_core::Move> {
    let written: PdnMove = text
        .parse()
        .map_err(|why| value_error(format!("cannot read '{}': {why}", excerpt(text))))?;
    written.resolve(position).map_err(|why| refusal(written, why))
}

pub fn refusal(written: PdnMove, why: impl std::fmt::Display) -> PyErr {
    value_error(format!("cannot play {written}: {why}"))
}
