//! The board's calls, from bytes to JSON. Each brings its whole game, so none is held here.
//!
//! The server answers them under `/api`, and the static page runs them as WebAssembly, so only the
//! feature `tablebase` may need a file or a thread.
//!
//! ```
//! use checkers_board::{Call, Engines, Route};
//! use checkers_search::Stop;
//!
//! let engines = Engines::new(|options| options, None);
//! let body = br#"{"moves": [[11, 15], [22, 18]], "strength": 5}"#;
//! let call = Call { query: "", body, engines: &engines, stop: Stop::new() };
//! assert!(Route::named("reply")?.answer(&call)?.contains("15x22"));
//! # Ok::<(), checkers_board::Refusal>(())
//! ```

mod about;
#[cfg(feature = "book")]
mod book;
mod call;
mod describe;
#[cfg(feature = "tablebase")]
mod endgame;
mod engines;
mod game;
mod line;
#[cfg(feature = "pdn")]
mod pdn;
mod practise;
mod review;
mod route;
#[cfg(feature = "tablebase")]
mod tables;
mod think;
#[cfg(feature = "typescript")]
mod typescript;
mod words;

pub use call::{Call, MAX_JSON_BYTES, Refusal};
pub use engines::Engines;
pub use route::Route;
#[cfg(feature = "typescript")]
pub use route::typescript;
