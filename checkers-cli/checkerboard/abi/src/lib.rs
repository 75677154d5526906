//! The interface through which the CheckerBoard GUI calls an engine, for plug-ins and their hosts.
//!
//! ```
//! use std::time::Duration;
//!
//! use checkers_checkerboard_abi::{Board, Time, TimeControl, color_code};
//! use checkers_core::{Color, Position};
//!
//! // What a host sends,
//! let (board, turn) = (Board::from(Position::START), color_code(Color::Black));
//! let time = Time::per_move(Duration::from_secs(2));
//! // and what a plug-in makes of it.
//! assert_eq!(board.setup(turn), Ok(Position::START.into()));
//! assert_eq!(time.control(), TimeControl::PerMove(Duration::from_secs(2)));
//! ```

mod board;
pub mod code_page;
pub mod history;
mod time;

use std::ffi::{c_char, c_int};

pub use board::{Board, BoardError, CbMove, color_code};
pub use time::{Time, TimeControl};

/// `getmove`, which searches `board` and replaces it with the position after its move.
pub type GetMove = unsafe extern "system" fn(
    board: *mut Board,
    turn: c_int,
    seconds: f64,
    status: *mut c_char,
    play_now: *mut c_int,
    info: c_int,
    more_info: c_int,
    described: *mut CbMove,
) -> c_int;

/// `enginecommand`, which takes a command such as `set hashsize 128`, and returns 1 if it is known.
pub type EngineCommand =
    unsafe extern "system" fn(command: *const c_char, reply: *mut c_char) -> c_int;

/// The room for `getmove`'s status line.
pub const STATUS_BYTES: usize = 1024;

/// The bit of `getmove`'s `info` that says that this board does not follow from the last.
pub const RESET: c_int = 1;
