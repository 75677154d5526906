//! The engine and the solver.

use std::path::PathBuf;

use checkers_core::Game;
use checkers_search::{Clock, Options, Report, Skill, Stop, Tables, review::Review, solve::Solver};
use pyo3::{exceptions::PyOSError, prelude::*};

use crate::{
    board::Board,
    book::Book,
    convert::{count, json, seconds, value_error},
    learn::Batch,
    moves::Legal,
    record::Record,
    wait,
};

#[pyclass(module = "checkers_engine._native", frozen)]
pub struct Limits(checkers_search::Limits);

#[pymethods]
impl Limits {
    #[new]
    #[pyo3(signature = (time, depth, nodes, clock = None, increment = 0.0))]
    fn new(
        time: Option<f64>,
        depth: Option<i64>,
        nodes: Option<i64>,
        clock: Option<f64>,
        increment: f64,
    ) -> PyResult<Self> {
        use checkers_search::Limits;
        let increment = seconds("increment", increment)?;
        let clock = clock.map(|left| seconds("clock", left)).transpose()?;
        let given = [
            time.map(|time| seconds("time", time)).transpose()?.map(Limits::move_time),
            depth
                .map(|plies| count("depth", plies, Limits::MAX_DEPTH))
                .transpose()?
                .map(Limits::depth),
            nodes.map(|nodes| count("nodes", nodes, u64::MAX)).transpose()?.map(Limits::nodes),
            clock.map(|left| Limits::clock(Clock::new(left).increment(increment))),
        ];
        Ok(Self(given.into_iter().flatten().fold(Limits::infinite(), Limits::and)))
    }
}

#[pyclass(module = "checkers_engine._native")]
pub struct Engine {
    engine: checkers_search::Engine,
    tables: Tables,
}

/// Whether a search is over before Ctrl-C could be missed. Starting a thread would take longer than
/// many such searches do.
fn is_brief(limits: checkers_search::Limits, options: &Options) -> bool {
    !limits.is_analysis() && options.get_strength() < Some(Skill::Hard.into())
        || limits.get_depth().is_some_and(|plies| plies <= 8)
        || limits.get_nodes().is_some_and(|nodes| nodes <= 50_000)
        || limits.get_move_time().is_some_and(|time| time <= wait::PATIENCE)
}

impl Engine {
    /// The engine, with the tables that the folder holds now.
    fn ready(&mut self, lines: usize) -> &mut checkers_search::Engine {
        self.engine.set_options(self.tables.add_to(self.engine.options().clone().lines(lines)));
        &mut self.engine
    }

    fn search(
        &mut self,
        py: Python<'_>,
        game: &Game,
        limits: checkers_search::Limits,
        lines: usize,
    ) -> PyResult<Report> {
        let is_brief = is_brief(limits, self.engine.options());
        let mut search = |stop: &Stop| self.ready(lines).search(game, limits, stop, |_| {});
        if is_brief {
            Ok(py.detach(|| search(&Stop::new())))
        } else {
            wait::run(py, None, |stop, _| search(stop))
        }
    }
}

#[pymethods]
impl Engine {
    /// `tables` is a folder, or `True` for the default one.
    #[new]
    fn new(
        settings: Vec<(String, String)>,
        book: Option<&Book>,
        tables: &Bound<'_, PyAny>,
    ) -> PyResult<Self> {
        let mut options = Options::default().book(book.map(|book| book.0.clone()));
        for (name, value) in settings {
            options.set(&name, &value).map_err(value_error)?;
        }
        let tables = match tables.extract() {
            Ok(true) => Tables::in_default_folder(),
            Ok(false) => Tables::default(),
            Err(_) => Tables::in_folder(tables.extract::<PathBuf>()?)
                .map_err(|why| PyOSError::new_err(why.to_string()))?,
        };
        Ok(Self { engine: checkers_search::Engine::new(options), tables })
    }

    fn new_game(&mut self) {
        self.engine.new_game();
    }

    fn new_warnings(&mut self) -> Vec<String> {
        self.tables.new_warnings()
    }

    fn evaluate(&self, board: &Board) -> f64 {
        self.engine.evaluate(&board.game.position()).men()
    }

    fn play(&mut self, py: Python<'_>, board: &Board, limits: &Limits) -> PyResult<Legal> {
        let (game, position) = (&board.game, board.game.position());
        let best = self.search(py, game, limits.0.for_play(game), 1)?.best();
        let no_move = || value_error(checkers_core::IllegalMove::GameOver(position.turn()));
        Ok(Legal(position, best.ok_or_else(no_move)?))
    }

    fn analyse(
        &mut self,
        py: Python<'_>,
        board: &Board,
        limits: &Limits,
        lines: i64,
    ) -> PyResult<String> {
        let lines = count("lines", lines, usize::MAX)?;
        Ok(json(&self.search(py, &board.game, limits.0.analysis(), lines)?.summary()))
    }

    fn solve(&mut self, py: Python<'_>, board: &Board, limits: &Limits) -> PyResult<String> {
        wait::run(py, None, |stop, _| {
            let solver = Solver::new(self.ready(1).options().clone());
            json(&solver.solve(&board.game, limits.0, stop, |_| {}).summary())
        })
    }

    fn review(
        &mut self,
        py: Python<'_>,
        board: &Board,
        limits: &Limits,
        progress: Py<PyAny>,
    ) -> PyResult<String> {
        wait::run(py, Some(&progress), |stop, tell| {
            let (engine, mut review) = (self.ready(1), Review::new(&board.game, limits.0));
            let all = review.remaining() as f64;
            while review.step(engine, stop) {
                tell(1.0 - review.remaining() as f64 / all);
            }
            json(&review.summary())
        })
    }

    fn annotate(
        &mut self,
        py: Python<'_>,
        record: &mut Record,
        limits: &Limits,
        progress: Py<PyAny>,
    ) -> PyResult<()> {
        wait::run(py, Some(&progress), |stop, tell| {
            let (all, mut done) = (record.0.main_line().positions().count() as f64, 0.0);
            self.ready(1).annotate_with(&mut record.0, limits.0, stop, || {
                done += 1.0;
                tell(done / all);
            });
        })
    }

    /// The action and the score for each game at these places.
    fn search_batch(
        &mut self,
        py: Python<'_>,
        batch: &Batch,
        places: Vec<usize>,
        limits: &Limits,
        is_analysis: bool,
    ) -> PyResult<(Vec<i64>, Vec<f64>)> {
        let limits = if is_analysis { limits.0.analysis() } else { limits.0 };
        let episodes = places.into_iter().map(|place| batch.episode(place));
        let episodes = episodes.collect::<PyResult<Vec<_>>>()?;
        let advice =
            wait::run(py, None, |stop, _| self.ready(1).search_batch(episodes, limits, stop))?;
        Ok(advice.into_iter().flatten().map(|(action, score)| (action as i64, score.men())).unzip())
    }
}
