//! The engine as a plug-in for CheckerBoard, the GUI that English checkers players use.
//!
//! CheckerBoard loads a DLL and calls two C functions in it: [`getmove`] to search, and
//! [`enginecommand`] for everything else. `docs/other-programs.md` is the user's guide.

mod board;
mod commands;
mod ffi;
mod history;
mod plugin;
mod searcher;
mod settings;
mod status;
mod store;
mod tables;
mod verdict;

pub use ffi::{enginecommand, getmove};
