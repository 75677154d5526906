//! Endgame tables.

use std::{ops::ControlFlow, path::PathBuf};

use checkers_search::{
    Stop,
    tablebase::{self, Build, Error, Progress},
};
use pyo3::{
    exceptions::{PyKeyError, PyMemoryError, PyOSError},
    prelude::*,
};

use crate::{
    board::Board,
    convert::{count, json, value_error},
    wait::{self, Tell},
};

#[pyclass(module = "checkers_engine._native", frozen)]
pub struct Tablebase(tablebase::Tablebase);

fn raised(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Read { cause, .. } | Error::Write { cause, .. } => {
            std::io::Error::new(cause.kind(), message).into()
        }
        Error::Pieces(_) => value_error(message),
        Error::Distances(_) => value_error(format!("{message}: pass wdl=True")),
        Error::Memory(_) => PyMemoryError::new_err(message),
        _ => PyOSError::new_err(message),
    }
}

fn folder_or_default(folder: Option<PathBuf>) -> PyResult<PathBuf> {
    let folder = folder.or_else(tablebase::Tablebase::default_folder);
    folder.ok_or_else(|| PyOSError::new_err("this system has no default folder for tables"))
}

fn listener(stop: &Stop, tell: Tell) -> impl FnMut(&Progress) -> ControlFlow<()> + Send {
    move |progress| {
        tell(progress.fraction());
        if stop.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

#[pymethods]
impl Tablebase {
    #[new]
    fn new(folder: Option<PathBuf>) -> PyResult<Self> {
        tablebase::Tablebase::open(folder_or_default(folder)?).map(Self).map_err(raised)
    }

    #[staticmethod]
    fn build(
        py: Python<'_>,
        pieces: i64,
        folder: Option<PathBuf>,
        wdl: bool,
        per_side: i64,
        threads: Option<i64>,
        progress: Py<PyAny>,
    ) -> PyResult<()> {
        let (pieces, folder) =
            (count("pieces", pieces, Build::MAX_PIECES)?, folder_or_default(folder)?);
        let per_side = count("per_side", per_side, Build::MAX_PER_SIDE)?;
        let threads =
            threads.map(|threads| count("threads", threads, Build::MAX_THREADS)).transpose()?;
        let built = wait::run(py, Some(&progress), |stop, tell| {
            let mut build = Build::new(folder, pieces)?.per_side(per_side);
            if let Some(threads) = threads {
                build = build.threads(threads);
            }
            if wdl { build.wdl() } else { build }.run_until(listener(stop, tell))
        })?;
        built.map(drop).map_err(raised)
    }

    fn folder(&self) -> PathBuf {
        self.0.folder().into()
    }

    fn max_pieces(&self) -> usize {
        self.0.max_pieces()
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings().iter().map(ToString::to_string).collect()
    }

    fn look_up(&self, py: Python<'_>, board: &Board) -> PyResult<String> {
        let lookup = py.detach(|| self.0.look_up(&board.game));
        lookup.map(|lookup| json(&lookup)).map_err(|why| PyKeyError::new_err(why.to_string()))
    }

    fn verify(&self, py: Python<'_>, progress: Py<PyAny>) -> PyResult<Vec<String>> {
        let verify = |stop: &Stop, tell: Tell| self.0.verify_until(None, listener(stop, tell));
        let faults = wait::run(py, Some(&progress), verify)?.map_err(raised)?;
        Ok(faults.iter().map(ToString::to_string).collect())
    }
}
