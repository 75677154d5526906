//! Games as PDN: read as people type them, and written as PDN 3.0 asks.
//!
//! [`parse`] gives the games in a text, [`read`] those in a file's bytes, and `Reader` those in a
//! stream, one [`Record`] at a time. A bad game is an [`Error`], and the games after it are still
//! read. A [`Query`] picks games out, and [`Continuations`] counts what was played next in them.
//!
//! ```
//! use checkers_core::pdn;
//!
//! let text = "[Black \"Wyllie\"] 1. 11-15 22-18 {The Single Corner} 2. 15x22 25x18 1/2-1/2";
//! for record in pdn::parse(text) {
//!     let record = record?;
//!     assert_eq!(record.tag("Black"), Some("Wyllie"));
//!     for step in record.main_line().steps() {
//!         let comments: Vec<&str> = step.comments().collect();
//!         println!("{} leads to {} {comments:?}", step.notation(), step.after());
//!     }
//! }
//! # Ok::<(), pdn::Error>(())
//! ```
//!
//! A record displays as PDN:
//!
//! ```
//! use checkers_core::{Game, pdn::Record};
//!
//! let mut game = Game::new();
//! game.play_text("11-15")?;
//! let mut record = Record::from(&game);
//! record.set_tag("Event", "Club night");
//! assert_eq!(
//!     record.to_string(),
//!     "[Event \"Club night\"]\n[Result \"*\"]\n[GameType \"21\"]\n\n1. 11-15 *\n"
//! );
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod ahead;
mod assemble;
mod brackets;
mod comment;
mod ending;
mod error;
mod find;
mod follower;
mod header;
mod lexer;
mod line;
mod mention;
mod moves;
mod reader;
mod record;
mod replay;
mod resolve;
mod result;
mod sentence;
mod split;
mod start;
mod tags;
mod title;
mod token;
mod untagged;
mod variant;
mod warning;
mod words;
mod write;

pub use error::{Cause, Error};
pub use find::{Continuation, Continuations, Query};
pub use line::{Line, Note, Step};
pub use moves::MovesError;
#[cfg(feature = "std")]
pub use reader::Reader;
pub use reader::{Games, parse, read};
pub use record::Record;
pub use result::{GameResult, ParseResultError};
pub use warning::{Oddity, Warning};

/// The most text that one game may have, in bytes of UTF-8.
pub const MAX_GAME_BYTES: usize = 1 << 20;

/// The deepest that variations may nest.
pub const MAX_NESTING: usize = 128;

/// The most tags that one game may have.
pub const MAX_TAGS: usize = 1000;
