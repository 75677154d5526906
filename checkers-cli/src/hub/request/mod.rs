//! Reading one line from a Hub client. It depends on nothing else in the program, so that it can
//! be fuzzed alone.

mod arguments;
mod level;
mod position;
mod setting;

use anyhow::{Result, anyhow};
use checkers_core::Game;

use arguments::Arguments;
pub use level::Level;
pub use setting::{LONGEST_OVERHEAD_MS, Setting};

/// The longest line, in bytes: room for a game of over 100,000 plies.
pub const LONGEST_LINE: usize = 1 << 20;

#[derive(Debug)]
pub enum Request {
    Hub,
    SetParam(Setting),
    Init,
    NewGame,
    /// A refused position is kept too, so that no search runs on an earlier one.
    Pos(Result<Game>),
    Level(Level),
    Go(Mode),
    PonderHit,
    Stop,
    Ping,
    Quit,
    Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Think,
    Ponder,
    Analyze,
}

/// Reads a line, with or without its ending.
pub fn parse(line: &[u8]) -> Result<Request> {
    let text = String::from_utf8_lossy(line);
    let text = text.trim_start_matches('\u{feff}').trim();
    let (command, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    if line.len() > LONGEST_LINE {
        let error = anyhow!("the line is longer than {LONGEST_LINE} bytes");
        return if command == "pos" { Ok(Request::Pos(Err(error))) } else { Err(error) };
    }
    let args = Arguments::of(rest);
    Ok(match command {
        "hub" => Request::Hub,
        "set-param" => Request::SetParam(Setting::read(&args)?),
        "init" => Request::Init,
        "new-game" => Request::NewGame,
        "pos" => Request::Pos(position::game(&args)),
        "level" => Request::Level(Level::read(&args)?),
        "go" if args.has("ponder") => Request::Go(Mode::Ponder),
        "go" if args.has("analyze") => Request::Go(Mode::Analyze),
        "go" => Request::Go(Mode::Think),
        "ponder-hit" => Request::PonderHit,
        "stop" => Request::Stop,
        "ping" => Request::Ping,
        "quit" => Request::Quit,
        _ => Request::Ignored,
    })
}
