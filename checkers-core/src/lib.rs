//! The rules of English draughts (American checkers), and their notations.
//!
//! ```
//! use checkers_core::{Game, PdnMove, Position};
//!
//! let position: Position = "B:W18,K29:B14,K1".parse()?;
//! for (m, next) in position.successors() {
//!     println!("{} leads to {next}", position.notation(m));
//! }
//! let capture = "14x23".parse::<PdnMove>()?.resolve(&position)?;
//!
//! let mut game = Game::from_position(position);
//! game.play(capture)?;
//! assert_eq!(game.outcome(), None);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The rules
//!
//! - Black moves first. Men move and capture forwards only, kings both ways, one square at a time.
//! - Capturing is compulsory, a multi-jump must be finished, and any capture may be chosen.
//!   Crowning ends the move.
//! - A side with no piece or no move on its turn has lost.
//! - The third occurrence of a position is a draw, and so are forty moves each with no capture and
//!   no man moved. A win outranks a draw on the same move.
//!
//! Generating, playing, hashing and [`Position::perft`] never allocate, and no input causes a panic.
//!
//! # Features
//!
//! | Feature | Adds |
//! |---|---|
//! | `std` (default) | `alloc`, and reading from a stream. Without it the crate is `no_std`. |
//! | `pdn` (default) | `text`, and PDN files: reading, writing and finding games |
//! | `alloc` | `Game`, and `learn`: games hop by hop, as arrays |
//! | `text` | `alloc`, and a file's bytes as text, in any encoding |
//! | `serde` | positions, squares, written moves and games as FEN and PDN text; colours, pieces and outcomes |
//! | `rand` | `Position::random_move`, `Ballot::random` and `Episode::random_action` |
//! | `fast-perft` | perft on vector instructions and threads, with an optional table |

#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod bitboard;
mod color;
mod diagram;
mod direction;
#[cfg(feature = "alloc")]
mod excerpt;
#[cfg(feature = "fast-perft")]
pub mod fast_perft;
mod fen;
mod follow;
#[cfg(feature = "alloc")]
mod game;
mod hop;
pub mod hub;
mod illegal;
mod layout;
#[cfg(feature = "alloc")]
pub mod learn;
mod list;
mod movegen;
mod moves;
mod notation;
mod openings;
mod outcome;
mod path;
#[cfg(feature = "pdn")]
pub mod pdn;
mod perft;
mod piece;
mod position;
#[cfg(feature = "rand")]
mod random;
#[cfg(feature = "serde")]
mod serialize;
mod setup;
mod square;
mod svg;
#[cfg(feature = "text")]
pub mod text;
#[cfg(all(feature = "std", any(feature = "fast-perft", feature = "unstable")))]
mod threads;
#[cfg(feature = "unstable")]
#[doc(hidden)]
pub mod unstable;

pub use bitboard::{Bitboard, Squares};
pub use color::Color;
pub use direction::Direction;
pub use fen::FenError;
pub use follow::Progress;
#[cfg(feature = "alloc")]
pub use game::{Game, PlayTextError};
pub use hop::{Hop, Hopped, MidMove};
pub use illegal::{Choices, IllegalMove};
pub use list::{List, ListIter, MoveList, PathList};
pub use moves::Move;
pub use notation::{ParseMoveError, PdnMove, ResolveError};
pub use openings::Ballot;
#[cfg(feature = "alloc")]
pub use openings::OpeningError;
pub use outcome::{DrawReason, Outcome, QUIET_PLY_LIMIT, REPETITION_LIMIT, WinReason};
pub use path::Path;
pub use piece::{Piece, Role};
pub use position::Position;
pub use setup::{PositionError, Setup};
pub use square::{ParseSquareError, Square};
pub use svg::Svg;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
