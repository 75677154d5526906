//! Endgame tables for English draughts (American checkers): who wins with few pieces on the board, and
//! in how many plies.
//!
//! ```
//! use checkers_tablebase::{Build, Verdict};
//!
//! # let folder = tempfile::tempdir()?;
//! let tables = Build::new(&folder, 3)?.run(|_progress| {})?;
//! assert_eq!(tables.probe(&"B:WK32:BK1,K30".parse()?), Ok(Verdict::Win(27)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod build;
mod cell;
mod error;
mod folder;
mod format;
mod index;
mod layout;
mod lookup;
mod material;
mod memory;
mod name;
mod phase;
mod plane;
mod probe;
mod progress;
mod ranks;
mod sample;
mod slice;
mod tablebase;
#[cfg(test)]
mod tests;
mod threads;
mod unknown;
#[doc(hidden)]
pub mod unstable;
mod verdict;
mod verify;

pub use self::{
    build::{Build, Estimate},
    error::{Error, Warning},
    lookup::{Lookup, MoveValue, Value},
    name::FileName,
    progress::Progress,
    slice::Slice,
    tablebase::Tablebase,
    unknown::Unknown,
    verdict::{Verdict, Wdl},
};

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
