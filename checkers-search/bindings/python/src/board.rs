//! `Board`.

use std::collections::{BTreeMap, BTreeSet};

use checkers_core::{Bitboard, Game, Hop, MidMove, PdnMove, Position, Role, pdn::Record};
use pyo3::{
    exceptions::{PyIndexError, PyValueError},
    prelude::*,
    types::{PyList, PyType},
};

use crate::{
    convert::{self, value_error},
    moves::{self, Legal, Move},
};

/// A position with its history: the usual start, or a FEN such as `W:W19,27,K31:B5,12`.
///
/// A FEN may end with the plies of the forty moves that are gone, as in `:H79`. Two boards are
/// equal, and hash alike, if they have the same pieces and the same side to move.
#[pyclass(module = "checkers_engine")]
pub struct Board {
    pub game: Game,
}

impl From<Game> for Board {
    fn from(game: Game) -> Self {
        Self { game }
    }
}

impl Board {
    fn legal(&self, given: &Bound<'_, PyAny>) -> PyResult<checkers_core::Move> {
        let position = self.game.position();
        let m = Move::read(given, &position)?;
        position.play(m).map(|_| m).map_err(|why| moves::refusal(position.notation(m), why))
    }

    fn restarted(&self, position: Position) -> Self {
        let quiet_plies = self.game.quiet_plies().try_into().unwrap_or(u16::MAX);
        Game::with_quiet_plies(position, quiet_plies).into()
    }

    fn played(&self) -> impl Iterator<Item = (Position, checkers_core::Move)> {
        self.game.positions().iter().copied().zip(self.game.moves().iter().copied())
    }
}

/// The moves of a position with no capture. They come in order, which is quicker than sorting them.
fn steps(position: &Position) -> impl ExactSizeIterator<Item = checkers_core::Move> {
    // A square's two hops up the board have the higher indices, but end on the lower squares.
    const DOWN: u128 = u128::MAX / 5;
    let hops = MidMove::new(*position).legal_hops();
    let mut rest = (hops & DOWN) << 2 | hops >> 2 & DOWN;
    (0..rest.count_ones()).map(move |_| {
        let hop = Hop::from_index(rest.trailing_zeros() as usize ^ 2).expect("a bit is left");
        rest &= rest - 1;
        let to = hop.from().step(hop.direction()).expect("a legal step stays on the board");
        checkers_core::Move::new(hop.from(), to, Bitboard::EMPTY)
    })
}

#[pymethods]
impl Board {
    #[new]
    #[pyo3(signature = (fen = None))]
    fn new(fen: Option<&str>) -> PyResult<Self> {
        Ok(fen.map_or_else(|| Ok(Game::new()), str::parse).map_err(value_error)?.into())
    }

    /// A board on which an opening has been played, by its name or by a ballot's number.
    #[staticmethod]
    fn from_opening(opening: &Bound<'_, PyAny>) -> PyResult<Self> {
        Ok(Game::from_opening(opening.str()?.to_str()?).map_err(value_error)?.into())
    }

    /// The side to move: `BLACK`, who begins, or `WHITE`.
    #[getter]
    fn turn(&self) -> bool {
        convert::is_white(self.game.position().turn())
    }

    /// A new list of the legal moves, in ascending order. Capturing is compulsory.
    #[getter]
    fn legal_moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let position = self.game.position();
        if position.has_capture() {
            let mut moves = position.legal_moves();
            moves.sort_unstable();
            return PyList::new(py, moves.iter().map(|&m| Legal(position, m)));
        }
        PyList::new(py, steps(&position).map(|m| Legal(position, m)))
    }

    /// A new list of the moves that have been played.
    #[getter]
    fn move_stack(&self) -> Vec<Legal> {
        self.played().map(|(position, m)| Legal(position, m)).collect()
    }

    /// The plies with no capture and no man moved. 80 is a draw.
    #[getter]
    fn halfmove_clock(&self) -> usize {
        self.game.quiet_plies()
    }

    /// The number of the next move. Black's move and White's reply share one.
    #[getter]
    fn fullmove_number(&self) -> usize {
        self.game.start().move_number(self.ply())
    }

    /// How many plies have been played.
    fn ply(&self) -> usize {
        self.game.moves().len()
    }

    /// Plays a move, or its text. An illegal one raises `ValueError`, and changes nothing.
    fn push(&mut self, r#move: &Bound<'_, PyAny>) -> PyResult<()> {
        let position = self.game.position();
        let m = Move::read(r#move, &position)?;
        self.game.play(m).map_err(|why| moves::refusal(position.notation(m), why))
    }

    /// Plays a move written as in PDN, and returns it.
    fn push_san(&mut self, san: &str) -> PyResult<Legal> {
        let m = self.parse_san(san)?;
        self.game.play(m.1).map_err(value_error)?;
        Ok(m)
    }

    /// Takes back the last move, and returns it. `IndexError` if there is none.
    fn pop(&mut self) -> PyResult<Legal> {
        let last = self.peek()?;
        self.game.undo();
        Ok(last)
    }

    /// The last move. `IndexError` if there is none.
    fn peek(&self) -> PyResult<Legal> {
        let ply = self.ply().checked_sub(1);
        let ply = ply.ok_or_else(|| PyIndexError::new_err("no move has been played"))?;
        Ok(Legal(self.game.positions()[ply], self.game.moves()[ply]))
    }

    /// The legal move that is written so in PDN: `11-15`, `1x17` or `1x10x17`.
    fn parse_san(&self, san: &str) -> PyResult<Legal> {
        let position = self.game.position();
        Ok(Legal(position, moves::parse(san, &position)?))
    }

    /// The one legal move with these ends.
    fn find_move(&self, from_square: i64, to_square: i64) -> PyResult<Legal> {
        let (from, to) = (convert::square(from_square)?, convert::square(to_square)?);
        self.parse_san(&format!("{from}-{to}"))
    }

    /// How PDN writes a legal move here.
    fn san(&self, r#move: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.game.position().notation(self.legal(r#move)?).to_string())
    }

    /// Whether a move, or its text, may be played.
    fn is_legal(&self, r#move: &Bound<'_, PyAny>) -> PyResult<bool> {
        match self.legal(r#move) {
            Err(error) if error.is_instance_of::<PyValueError>(r#move.py()) => Ok(false),
            legal => legal.map(|_| true),
        }
    }

    /// Whether a move takes a piece.
    fn is_capture(&self, r#move: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(Move::read(r#move, &self.game.position())?.is_capture())
    }

    /// Whether the side to move has no move, or a draw rule applies.
    fn is_game_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// How the game has ended, if it has. Moves may still be pushed after a draw by rule.
    fn outcome<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        self.game.outcome().map(|outcome| convert::outcome(py, outcome)).transpose()
    }

    /// `1-0` if Black, the first player, has won; or `0-1`, `1/2-1/2` or `*`.
    fn result(&self) -> String {
        Record::from(&self.game).result().to_string()
    }

    /// Whether the position has occurred so many times.
    #[pyo3(signature = (count = 3))]
    fn is_repetition(&self, count: usize) -> bool {
        self.game.repetitions() >= count
    }

    /// The position, without its history.
    fn fen(&self) -> String {
        self.game.position().to_string()
    }

    /// Starts again from this FEN.
    fn set_fen(&mut self, fen: &str) -> PyResult<()> {
        *self = Self::new(Some(fen))?;
        Ok(())
    }

    /// Starts again from the usual start.
    fn reset(&mut self) {
        self.game = Game::new();
    }

    /// The piece on a square, from 1 to 32.
    fn piece_at<'py>(&self, py: Python<'py>, square: i64) -> PyResult<Option<Bound<'py, PyAny>>> {
        let piece = self.game.position().piece_at(convert::square(square)?);
        piece.map(|piece| convert::piece(py, piece)).transpose()
    }

    /// Every piece, by its square.
    fn piece_map<'py>(&self, py: Python<'py>) -> PyResult<BTreeMap<u8, Option<Bound<'py, PyAny>>>> {
        let squares = self.game.position().occupied().iter().map(u8::from);
        squares.map(|square| Ok((square, self.piece_at(py, square.into())?))).collect()
    }

    /// The squares of one side's `MAN` or `KING` pieces.
    fn pieces(&self, piece_type: i64, color: bool) -> PyResult<BTreeSet<u8>> {
        let (position, color) = (self.game.position(), convert::color(color));
        let sets = [(Role::Man, position.men(color)), (Role::King, position.kings(color))];
        let found =
            sets.iter().find(|(role, _)| piece_type == i64::from(convert::piece_type(*role)));
        let (_, squares) = found.ok_or_else(|| value_error("a piece's type is MAN or KING"))?;
        Ok(squares.iter().map(u8::from).collect())
    }

    /// The name of the last named opening that the game has been in.
    fn opening_name(&self) -> Option<&'static str> {
        self.game.opening_name()
    }

    /// The number of the three-move ballot that the game began with.
    fn ballot(&self) -> Option<u8> {
        self.game.ballot().map(|ballot| ballot.number())
    }

    /// A copy. Without the `stack` it has no moves, but keeps the forty-move count.
    #[pyo3(signature = (*, stack = true))]
    fn copy(&self, stack: bool) -> Self {
        if stack { self.game.clone().into() } else { self.restarted(self.game.position()) }
    }

    /// The board before any move was played.
    fn root(&self) -> Self {
        Game::with_quiet_plies(self.game.start(), self.game.start_quiet_plies()).into()
    }

    /// The position turned round, with the colours and the turn swapped.
    fn mirror(&self) -> Self {
        self.restarted(self.game.position().flipped())
    }

    /// An SVG picture, with the side `orientation` at the bottom and an arrow for each move given.
    #[pyo3(signature = (*, orientation = true, coordinates = true, arrows = None))]
    fn svg(
        &self,
        orientation: bool,
        coordinates: bool,
        arrows: Option<Vec<Bound<'_, PyAny>>>,
    ) -> PyResult<String> {
        let read = |arrow: &Bound<'_, PyAny>| arrow.str()?.to_str()?.parse().map_err(value_error);
        let arrows = arrows.iter().flatten().map(read).collect::<PyResult<Vec<PdnMove>>>()?;
        let picture = self.game.position().svg().bottom(convert::color(orientation));
        Ok(picture.numbers(coordinates).arrows(&arrows).to_string())
    }

    fn _repr_svg_(&self) -> String {
        let last = self.played().last().and_then(|(position, m)| position.path(m));
        self.game.position().svg().arrows(last.map(PdnMove::from).as_slice()).to_string()
    }

    fn __str__(&self) -> String {
        self.game.position().diagram().to_string()
    }

    fn __repr__(&self) -> String {
        format!("Board('{}')", self.copy(false).game.start_fen())
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.game.position() == other.game.position()
    }

    fn __hash__(&self) -> u64 {
        self.game.position().key()
    }

    fn __copy__(&self) -> Self {
        self.copy(true)
    }

    fn __deepcopy__(&self, memo: &Bound<'_, PyAny>) -> Self {
        _ = memo;
        self.copy(true)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (), String) {
        (py.get_type::<Self>(), (), convert::json(&self.game))
    }

    fn __setstate__(&mut self, state: &str) -> PyResult<()> {
        self.game = serde_json::from_str(state).map_err(value_error)?;
        Ok(())
    }
}
