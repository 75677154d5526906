//! Long jobs, which release the GIL and end on Ctrl-C.

use std::{
    panic,
    sync::mpsc::{self, RecvTimeoutError},
    thread,
    time::Duration,
};

use checkers_search::Stop;
use pyo3::prelude::*;

/// How long Ctrl-C may go unnoticed.
pub const PATIENCE: Duration = Duration::from_millis(50);
/// As much as a main thread has.
const STACK_BYTES: usize = 8 << 20;

/// Tells Python the share of a job that is done, from 0 to 1.
pub type Tell<'a> = &'a (dyn Fn(f64) + Sync);

/// Runs a job on a thread of its own, since Python handles signals only on the one that called.
/// An exception from a signal's handler, or from `progress`, stops the job and is raised.
pub fn run<T: Send>(
    py: Python<'_>,
    progress: Option<&Py<PyAny>>,
    job: impl FnOnce(&Stop, Tell) -> T + Send,
) -> PyResult<T> {
    let (stop, share) = (&Stop::new(), &std::sync::Mutex::new(None));
    let attend = |py: Python<'_>| {
        py.check_signals()?;
        match (progress, share.lock().ok().and_then(|mut share| share.take())) {
            (Some(progress), Some(share)) => progress.call1(py, (share,)).map(drop),
            _ => Ok(()),
        }
    };
    let done = py.detach(|| {
        thread::scope(|scope| {
            let (alive, ended) = mpsc::channel::<()>();
            let work = move || {
                let _alive = alive;
                job(stop, &|done: f64| drop(share.lock().map(|mut share| *share = Some(done))))
            };
            let worker =
                thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
            while ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                // There is nobody to attend to once the interpreter is shutting down.
                Python::try_attach(attend).unwrap_or(Ok(())).inspect_err(|_| stop.stop())?;
            }
            PyResult::Ok(worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
        })
    })?;
    attend(py).map(|()| done)
}
