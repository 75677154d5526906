//! Games hop by hop.

use std::hash::{BuildHasher, RandomState};

use checkers_core::learn;
use pyo3::{exceptions::PyIndexError, prelude::*, types::PyByteArray};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{
    array::{Array, array},
    board::Board,
    convert::{count, is_white, value_error},
};

/// A batch of this many takes about 1 GiB. Rust ends the process if it is refused memory.
const MAX_GAMES: usize = 1 << 20;

/// A number that is no action stays none.
fn action(number: i64) -> usize {
    number.try_into().unwrap_or(usize::MAX)
}

#[pyclass(module = "checkers_engine._native")]
pub struct Batch {
    batch: learn::Batch,
    rng: Xoshiro256PlusPlus,
}

impl Batch {
    pub fn episode(&self, place: usize) -> PyResult<&learn::Episode> {
        self.batch.episodes().get(place).ok_or_else(|| PyIndexError::new_err("no such game"))
    }
}

#[pymethods]
impl Batch {
    #[new]
    fn new(games: i64, starts: Vec<PyRef<'_, Board>>, seed: Option<u64>) -> PyResult<Self> {
        let games = count("the number of games", games, MAX_GAMES)?;
        let starts = starts.iter().map(|board| board.game.clone());
        let batch = learn::Batch::with_starts(games, starts).map_err(value_error)?;
        let seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        Ok(Self { batch, rng: Xoshiro256PlusPlus::seed_from_u64(seed) })
    }

    fn observations<'py>(&self, py: Python<'py>) -> Array<'py> {
        array(py, self.batch.episodes(), learn::Episode::observation)
    }

    fn masks<'py>(&self, py: Python<'py>) -> Array<'py> {
        array(py, self.batch.episodes(), learn::Episode::mask)
    }

    fn turns<'py>(&self, py: Python<'py>) -> Array<'py> {
        array(py, self.batch.episodes(), |episode| is_white(episode.turn()))
    }

    fn random_actions<'py>(&mut self, py: Python<'py>) -> Array<'py> {
        array(py, self.batch.episodes(), |episode| {
            let action = episode.random_action(&mut self.rng).expect("a batch's games go on");
            action as i64
        })
    }

    /// Takes `int64` actions, and gives `float32` rewards and whether each game ended.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: &[u8],
    ) -> PyResult<(Bound<'py, PyByteArray>, Bound<'py, PyByteArray>)> {
        let numbers = actions.as_chunks().0.iter().copied().map(i64::from_ne_bytes);
        let outcomes =
            self.batch.step(&Vec::from_iter(numbers.map(action))).map_err(value_error)?;
        let rewards = array(py, &outcomes, |outcome| {
            f32::from(outcome.is_some_and(|end| end.winner().is_some()))
        })?;
        Ok((rewards, array(py, &outcomes, Option::is_some)?))
    }

    fn board(&self, place: usize) -> PyResult<Board> {
        Ok(self.episode(place)?.to_game().into())
    }
}

#[pyclass(module = "checkers_engine._native")]
pub struct Episode(learn::Episode);

#[pymethods]
impl Episode {
    #[new]
    fn new(start: &Board) -> Self {
        Self(learn::Episode::new(start.game.clone()))
    }

    fn observation<'py>(&self, py: Python<'py>) -> Array<'py> {
        array(py, &[&self.0], |episode| episode.observation())
    }

    fn mask<'py>(&self, py: Python<'py>) -> Array<'py> {
        array(py, &[&self.0], |episode| episode.mask())
    }

    fn step(&mut self, number: i64) -> PyResult<()> {
        self.0.step(action(number)).map(drop).map_err(value_error)
    }

    fn action_for(&self, r#move: &Bound<'_, PyAny>) -> PyResult<Option<usize>> {
        Ok(self.0.action_for(crate::moves::Move::read(r#move, &self.0.to_game().position())?))
    }

    fn board(&self) -> Board {
        self.0.to_game().into()
    }
}
