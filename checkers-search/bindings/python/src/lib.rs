//! The native half of the Python package `checkers-engine`.
//!
//! `Board` and `Move` are public as they stand, since a Python loop calls them at every ply. The
//! rest is wrapped by the modules in `checkers_engine/`. `_native.pyi` there has the types.

#![cfg(feature = "extension")]
#![allow(missing_debug_implementations, reason = "no Rust program can name these types")]

mod array;
mod board;
mod book;
mod convert;
mod engine;
mod learn;
mod moves;
mod pdn;
mod record;
mod tables;
mod wait;

#[pyo3::pymodule]
mod _native {
    use checkers_search::solve::Solver;

    #[pymodule_export]
    use crate::{
        board::Board,
        book::{Book, ballots},
        engine::{Engine, Limits},
        learn::{Batch, Episode},
        moves::{Move, restore_move},
        pdn::{Continuations, Query, Reader},
        record::Record,
        tables::Tablebase,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
    #[pymodule_export]
    const SOLVER_HASH_MIB: usize = Solver::USUAL_HASH_MIB;
    #[pymodule_export]
    const SOLVER_SECONDS: f64 = Solver::USUAL_TIME.as_secs_f64();

    #[pyo3::pyfunction]
    fn cores() -> usize {
        checkers_core::unstable::cores().min(checkers_search::Options::MAX_THREADS)
    }
}
