//! The text of the Hub protocol, for both its ends: an engine, and a client that drives one.
//!
//! Hub is Scan's protocol for 10×10 draughts. This is the English dialect that pydraughts speaks.
//!
//! ```
//! use checkers_core::{Game, hub::{self, HubMove, Line}};
//!
//! // The client sends its game, and the engine reads it.
//! let mut game = Game::from_position("B:W18,K29:B14,K1".parse()?);
//! let request = hub::pos(game.start(), game.moves()).to_string();
//! assert_eq!(Line::new(&request).game()?, game);
//!
//! // The engine answers, and the client plays the move.
//! let answer = format!("done move={}", HubMove(game.position().legal_moves()[0]));
//! assert_eq!(answer, "done move=14x23x18");
//! let HubMove(m) = Line::new(&answer).get("move").ok_or("no move")?.parse()?;
//! game.play(m)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(feature = "alloc")]
mod game;
mod line;
mod notation;

#[cfg(feature = "alloc")]
pub use game::{PosError, pos};
pub use line::{Line, quoted};
pub use notation::{HubMove, HubPosition, ParsePositionError};
