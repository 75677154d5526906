//! The rules and the engine for C. cbindgen makes `include/checkers.h` from this crate, and
//! `docs/c.md` is the user's guide.
//!
//! A pointer is taken as an `Option` of a reference, so only text and arrays need `unsafe`.

#![allow(unsafe_code)]

mod board;
mod engine;
mod pointers;
mod status;
mod values;

pub use board::{CHECKERS_MAX_FEN, CHECKERS_MAX_MOVES};
