//! `checkers_engine_*` and `checkers_stop_*`

use std::{ffi::c_char, mem::MaybeUninit, time::Duration};

use checkers_search::{Book, Engine, Limits, Options, Stop};

use crate::board::CheckersBoard;
use crate::pointers::{create, given, text};
use crate::status::{CheckersStatus, Failure, guarded};
use crate::values::CheckersMove;

/// A player. It remembers what it has found from one move to the next.
pub struct CheckersEngine(Engine);

/// A signal that ends a search. It cannot be taken back, so make one for each search.
pub struct CheckersStop(Stop);

/// When a search ends: at the first limit reached. Zero is no limit.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct CheckersLimits {
    /// In seconds.
    time: f64,
    /// In plies.
    depth: u32,
    nodes: u64,
}

impl CheckersLimits {
    fn read(self) -> Result<Limits, Failure> {
        let Self { time, depth, nodes } = self;
        let seconds = Duration::try_from_secs_f64(time).map_err(|_| {
            CheckersStatus::BadArgument.because(format_args!("{time:?} is no time in seconds"))
        })?;
        let set = [
            (time > 0.0).then_some(Limits::move_time(seconds)),
            (depth > 0).then_some(Limits::depth(depth)),
            (nodes > 0).then_some(Limits::nodes(nodes)),
        ];
        Ok(set.into_iter().flatten().fold(Limits::infinite(), Limits::and))
    }
}

/// Makes an engine whose strength is `easy`, `medium`, `hard`, `expert`, or `1` to `12`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn checkers_engine_new(
    strength: *const c_char,
    engine: Option<&mut MaybeUninit<Option<Box<CheckersEngine>>>>,
) -> CheckersStatus {
    let make = || {
        let options = Options::default().book(Book::embedded());
        // SAFETY: the header asks for a C string.
        let options = set(options, "strength", unsafe { text(strength, "strength") }?)?;
        Ok(CheckersEngine(Engine::new(options)))
    };
    guarded(|| create(engine, make))
}

/// Frees an engine, which may be null.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_engine_free(engine: Option<Box<CheckersEngine>>) {
    drop(engine);
}

/// Changes a setting: `strength`, `threads`, `hash` (MiB), `seed`, or `book` or `variety`
/// (`true` or `false`).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn checkers_engine_set(
    engine: Option<&mut CheckersEngine>,
    name: *const c_char,
    value: *const c_char,
) -> CheckersStatus {
    guarded(|| {
        let engine = &mut given(engine, "engine")?.0;
        // SAFETY: the header asks for C strings.
        let (name, value) = unsafe { (text(name, "name")?, text(value, "value")?) };
        engine.set_options(set(engine.options().clone(), name, value)?);
        Ok(())
    })
}

fn set(mut options: Options, name: &str, value: &str) -> Result<Options, Failure> {
    options.set(name, value).map_err(|cause| CheckersStatus::BadArgument.because(cause))?;
    Ok(options)
}

/// Thinks, and gives the move to make. The board stays as it is.
/// `stop` may be null if there is a limit.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_engine_play(
    engine: Option<&mut CheckersEngine>,
    board: Option<&CheckersBoard>,
    limits: Option<&CheckersLimits>,
    stop: Option<&CheckersStop>,
    best: Option<&mut MaybeUninit<CheckersMove>>,
) -> CheckersStatus {
    guarded(|| {
        let (engine, game) = (&mut given(engine, "engine")?.0, &given(board, "board")?.0);
        let (limits, best) = (given(limits, "limits")?.read()?, given(best, "best")?);
        if let Some(outcome) = game.position().outcome() {
            return Err(CheckersStatus::NoMove.because(outcome));
        }
        let report = match stop {
            Some(stop) => engine.search(game, limits.for_play(game), &stop.0, |_| {}),
            None if limits.is_bounded() => engine.play(game, limits),
            None => return Err(CheckersStatus::BadArgument.because("give a limit, or a stop")),
        };
        let path = report.best().and_then(|m| game.position().path(m));
        best.write(path.expect("a side that has not lost has a move").into());
        Ok(())
    })
}

/// Makes a signal that has not been given.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_stop_new(
    stop: Option<&mut MaybeUninit<Option<Box<CheckersStop>>>>,
) -> CheckersStatus {
    guarded(|| create(stop, || Ok(CheckersStop(Stop::new()))))
}

/// Gives the signal, from any thread, before a search or during it. The search still gives a move.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_stop_signal(stop: Option<&CheckersStop>) -> CheckersStatus {
    guarded(|| given(stop, "stop").map(|stop| stop.0.stop()))
}

/// Frees a signal, which may be null, once its search has returned.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_stop_free(stop: Option<Box<CheckersStop>>) {
    drop(stop);
}
