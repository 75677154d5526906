//! Reading one line from a Hub client. It depends on nothing else in the program, so that it can
//! be fuzzed alone.

mod level;

use anyhow::{Context, Result, anyhow, bail};
use checkers_core::{Game, hub::Line};

pub use level::Level;

/// The longest line, in bytes: room for a game of over 100,000 plies.
pub const LONGEST_LINE: usize = 1 << 20;
/// Scan's parameters, which clients send to any engine.
const IGNORED_PARAMETERS: [&str; 5] = ["book-ply", "book-margin", "ponder", "tt-size", "bb-size"];
/// The parameters whose value is a path, which may have spaces and no quotes.
const PATHS: [&str; 3] = ["tablebase", "network", "book-file"];

#[derive(Debug)]
pub enum Request {
    Hub,
    /// A name, in lower case, and its value.
    SetParam(String, String),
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
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Think,
    Ponder,
    Analyze,
}

/// Reads a line, with or without its ending.
pub fn parse(bytes: &[u8]) -> Result<Request> {
    let text = checkers_core::text::decode(bytes);
    let line = Line::new(&text);
    if bytes.len() > LONGEST_LINE {
        let error = anyhow!("the line is longer than {LONGEST_LINE} bytes");
        return if line.command() == "pos" { Ok(Request::Pos(Err(error))) } else { Err(error) };
    }
    Ok(match line.command() {
        "hub" => Request::Hub,
        "set-param" => set_param(line)?,
        "init" => Request::Init,
        "new-game" => Request::NewGame,
        "pos" => Request::Pos(line.game().map_err(Into::into)),
        "level" => Request::Level(Level::read(line)?),
        "go" if line.has("ponder") => Request::Go(Mode::Ponder),
        "go" if line.has("analyze") => Request::Go(Mode::Analyze),
        "go" => Request::Go(Mode::Think),
        "ponder-hit" => Request::PonderHit,
        "stop" => Request::Stop,
        "ping" => Request::Ping,
        "quit" => Request::Quit,
        _ => Request::Unknown,
    })
}

fn set_param(line: Line) -> Result<Request> {
    let name = line.get("name").context("set-param needs a name")?.to_ascii_lowercase();
    let value = if PATHS.contains(&name.as_str()) { line.tail("value") } else { line.get("value") };
    let value = value.with_context(|| format!("set-param '{name:.60}' needs a value"))?;
    Ok(match name.as_str() {
        "variant" if value.eq_ignore_ascii_case("english") => Request::Ignored,
        "variant" => bail!("the only variant is english, not '{value:.60}'"),
        name if IGNORED_PARAMETERS.contains(&name) => Request::Ignored,
        _ => Request::SetParam(name, value.to_owned()),
    })
}
