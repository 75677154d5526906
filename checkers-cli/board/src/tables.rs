//! The calls that only the server has: how the endgame tables stand, and building them.

use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use checkers_search::Tablebase;
use checkers_search::tablebase::{Build, Error};
use indicatif::{HumanBytes, HumanDuration};
use serde::{Deserialize, Serialize};

use crate::call::{Answer, Call, Refusal};
use crate::engines::TABLE_PIECES as PIECES;

struct Builder {
    /// From 0 to 1, during a build.
    progress: Option<f64>,
    error: Option<String>,
    /// What a build needs, and the count of changes to the tables when that was worked out.
    offer: Option<(u64, Option<String>)>,
}

static BUILDER: Mutex<Builder> = Mutex::new(Builder { progress: None, error: None, offer: None });

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TablesState {
    /// It changes whenever the tables do.
    stamp: String,
    /// What a build needs, unless there is nothing to build.
    offer: Option<String>,
    /// From 0 to 1, during a build.
    progress: Option<f64>,
    /// Why the last build failed.
    error: Option<String>,
}

pub fn state(call: &Call) -> Answer<TablesState> {
    let changes = call.engines.tables().map_or(0, |(_, changes)| changes);
    let mut builder = builder();
    let is_stale = builder.offer.as_ref().is_none_or(|(at, _)| *at != changes);
    // Planning reads every file, so it is done once for each change.
    if is_stale && builder.progress.is_none() {
        builder.offer = Some((changes, offer()?));
    }
    Ok(TablesState {
        stamp: format!("{}-{changes}", std::process::id()),
        offer: builder.offer.clone().and_then(|(_, offer)| offer),
        progress: builder.progress,
        error: builder.error.clone(),
    })
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct BuildRequest {
    #[cfg_attr(feature = "typescript", ts(optional))]
    pieces: Option<usize>,
}

/// Starts a build on a thread of its own, unless one is running.
pub fn build(call: &Call, request: BuildRequest) -> Answer<TablesState> {
    let pieces = request.pieces.unwrap_or(PIECES);
    if !(Build::MIN_PIECES..=PIECES).contains(&pieces) {
        return Err(Refusal::bad(format!("The board builds tables of 2 to {PIECES} pieces.")));
    }
    let folder = folder()?;
    let mut builder = builder();
    if builder.progress.is_none() {
        thread::Builder::new().spawn(move || run(folder, pieces)).map_err(failure)?;
        (builder.progress, builder.error) = (Some(0.0), None);
    }
    drop(builder);
    state(call)
}

fn run(folder: PathBuf, pieces: usize) {
    let built: Result<_, Error> = Build::new(folder, pieces)
        .and_then(|build| build.run(|progress| builder().progress = Some(progress.fraction())));
    let error = built.err().map(|error| failure(error).reason);
    *builder() = Builder { progress: None, error, offer: None };
}

fn offer() -> Result<Option<String>, Refusal> {
    let folder = folder()?;
    let estimate = Build::new(&folder, PIECES).map_err(failure)?.estimate();
    Ok((estimate.files() > 0).then(|| {
        format!(
            "Building them takes about {}, {} of memory, and {} of disk in {}.",
            HumanDuration(estimate.time().max(Duration::from_secs(1))),
            HumanBytes(estimate.memory()),
            HumanBytes(estimate.disk()),
            folder.display(),
        )
    }))
}

fn folder() -> Result<PathBuf, Refusal> {
    let homeless = || failure("there is no folder for them: name one in CHECKERS_TABLEBASE");
    Tablebase::default_folder().ok_or_else(homeless)
}

fn failure(cause: impl std::fmt::Display) -> Refusal {
    Refusal::bad(format!("The tables cannot be built: {cause}."))
}

fn builder() -> MutexGuard<'static, Builder> {
    BUILDER.lock().unwrap_or_else(PoisonError::into_inner)
}
