//! An English draughts (American checkers) engine: it chooses a move for a
//! [`Game`](checkers_core::Game).
//!
//! ```
//! use std::time::Duration;
//!
//! use checkers_core::Game;
//! use checkers_search::{Engine, Limits, Options, Skill};
//!
//! let mut engine = Engine::new(Options::default().skill(Skill::Hard));
//! let mut game = Game::new();
//! let limits = Limits::move_time(Duration::from_millis(20));
//! if let Some(best) = engine.play(&game, limits).best() {
//!     game.play(best)?;
//! }
//! println!("{}", engine.analyse(&game, Limits::depth(10)).forecast());
//! # Ok::<(), checkers_core::IllegalMove>(())
//! ```
//!
//! The library never prints, and reads no folder or environment variable unless asked. Any number
//! of engines can run in one process.
//!
//! | To | Use |
//! |---|---|
//! | Watch a search, or stop it | [`Engine::search`] |
//! | Store or send a result | [`Report::summary`] |
//! | Think while your program goes on | [`Background`] |
//! | Play from the opening book, or read it | `Book` |
//! | Play below full strength | [`Strength`], [`Skill`] |
//! | Evaluate without searching, or search with your own evaluation | [`Engine::evaluate`], [`Options::evaluation`] |
//! | Search some moves only | [`Engine::search_moves`] |
//! | Play or teach a learning program | [`Engine::search_batch`] |
//! | Tell a player how the game stands | [`Forecast::in_words`], [`Chances`] |
//! | Take settings and endgame tables from a user | [`Options::set`], [`Tables`] |
//! | Run in a browser | [`Options::timer`], [`Network::from_bytes`], `Tablebase::from_bytes` |
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `tablebase` (default) | building and probing endgame tables |
//! | `book` (default) | the opening book |
//! | `review` (default) | reviewing a game: each move's chances, and the mistakes |
//! | `solve` (default) | solving a problem, with a proof |
//! | `matches` (default) | matches between any two players: game pairs, Elo and the sequential test |
//! | `serde` | [`Analysis`] and the other summaries, [`Score`], [`Skill`], [`Strength`], and the core's types |
//! | `typescript` | the summaries' TypeScript types, by `ts-rs` |

mod analysis;
mod background;
mod batch;
#[cfg(feature = "book")]
mod book;
mod budget;
mod chances;
mod engine;
mod eval;
mod forecast;
mod level;
mod limits;
#[cfg(feature = "matches")]
pub mod matches;
mod node;
mod options;
mod params;
#[cfg_attr(not(feature = "tablebase"), path = "prober/absent.rs")]
mod prober;
mod report;
#[cfg(feature = "review")]
pub mod review;
mod score;
mod search;
#[cfg(feature = "serde")]
mod serialize;
#[cfg(feature = "solve")]
pub mod solve;
mod stop;
#[cfg_attr(not(feature = "tablebase"), path = "tables/absent.rs")]
mod tables;
mod tactics;
mod threads;
mod timer;
mod transposition;
mod tuning;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable;

pub use analysis::{AnalysedMove, Analysis};
pub use background::{Background, Event};
#[cfg(feature = "book")]
pub use book::{Book, BookError, BookMove, BookMoves};
pub use chances::Chances;
#[cfg(feature = "tablebase")]
#[doc(inline)]
pub use checkers_tablebase as tablebase;
pub use engine::Engine;
pub use eval::nnue::network::{Network, NetworkError};
pub use forecast::Forecast;
pub use level::{ParseSkillError, ParseStrengthError, Skill, Strength};
pub use limits::{Clock, Limits};
pub use options::{Options, SettingError};
pub use report::{Line, Report};
pub use score::Score;
pub use stop::Stop;
#[cfg(feature = "tablebase")]
pub use tablebase::Tablebase;
pub use tables::Tables;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

#[cfg(doctest)]
#[doc = include_str!("../../README.md")]
struct ProjectReadme;
