//! An English draughts (American checkers) engine: it chooses a move for a
//! [`Game`](checkers_core::Game).
//!
//! ```
//! use std::time::Duration;
//!
//! use checkers_core::Game;
//! use checkers_search::{Engine, Limits, Options, Skill, Stop};
//!
//! let mut engine = Engine::new(Options::default().skill(Skill::Hard));
//! let mut game = Game::new();
//! let limits = Limits::move_time(Duration::from_millis(20));
//! let report = engine.search(&game, limits, &Stop::new(), |progress| {
//!     println!("depth {}: {}", progress.depth(), progress.score());
//! });
//! if let Some(best) = report.best() {
//!     game.play(best)?;
//! }
//! # Ok::<(), checkers_core::IllegalMove>(())
//! ```
//!
//! The library never prints, and reads no folder or environment variable unless asked. Any number
//! of engines can run in one process.

mod brief;
mod budget;
mod engine;
mod eval;
mod limits;
mod options;
#[cfg_attr(not(feature = "tablebase"), path = "oracle/absent.rs")]
mod oracle;
mod report;
mod score;
mod search;
mod skill;
mod stop;
mod table;
#[cfg(feature = "tablebase")]
pub mod tablebase;
mod tactics;
mod tuning;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable;

pub use engine::Engine;
pub use limits::{Clock, Limits};
pub use options::Options;
pub use report::{Line, Report};
pub use score::{Forecast, Score};
pub use skill::{ParseSkillError, Skill};
pub use stop::Stop;
#[cfg(feature = "tablebase")]
pub use tablebase::Tablebase;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct ProjectReadme;
