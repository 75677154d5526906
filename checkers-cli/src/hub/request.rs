//! Reading one line from a Hub client. It depends on nothing else in the program, so that it can
//! be fuzzed alone.

use std::{fmt::Display, ops::RangeInclusive, path::PathBuf, str::FromStr, time::Duration};

use anyhow::{Context, Result, anyhow, bail};
use checkers_core::{Bitboard, Color, Game, Move, PdnMove, Piece, Position, Role, Setup, Square};
use checkers_search::{Clock, Limits, Options, Skill};

/// The longest line, in bytes: room for a game of over 100,000 plies.
pub const LONGEST_LINE: usize = 1 << 20;
pub const LONGEST_OVERHEAD_MS: u64 = 10_000;
/// Longer times, some thirty years, are taken as this.
const LONGEST_SECONDS: f64 = 1e9;
/// Scan's parameters, which clients send to any engine.
const IGNORED_PARAMETERS: [&str; 6] =
    ["book", "book-ply", "book-margin", "ponder", "tt-size", "bb-size"];
/// How much of a bad value an error quotes.
const QUOTED_CHARACTERS: usize = 60;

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

#[derive(Debug, PartialEq)]
pub enum Setting {
    Skill(Skill),
    Threads(usize),
    HashMib(usize),
    MoveOverhead(Duration),
    Variety(bool),
    Tablebase(Option<PathBuf>),
    Seed(Option<u64>),
    /// Accepted, with nothing to change.
    Harmless,
    Unknown(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Think,
    Ponder,
    Analyze,
}

/// The limits given since the last `go`. Times are in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Level {
    depth: Option<u32>,
    nodes: Option<u64>,
    move_time: Option<f64>,
    time: Option<f64>,
    increment: Option<f64>,
    moves: Option<u32>,
    infinite: bool,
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
        "set-param" => Request::SetParam(setting(&args)?),
        "init" => Request::Init,
        "new-game" => Request::NewGame,
        "pos" => Request::Pos(game(&args)),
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

struct Argument<'a> {
    key: &'a str,
    value: &'a str,
    /// Everything from an unquoted value to the end of the line; otherwise the value.
    tail: &'a str,
}

struct Arguments<'a>(Vec<Argument<'a>>);

impl<'a> Arguments<'a> {
    fn of(mut text: &'a str) -> Self {
        let word = |text: &'a str, ends: fn(char) -> bool| {
            text.split_at(text.find(ends).unwrap_or(text.len()))
        };
        let mut arguments = Vec::new();
        while !text.trim_start().is_empty() {
            let (key, rest) = word(text.trim_start(), |c| c == '=' || c.is_whitespace());
            let (mut value, mut tail) = ("", "");
            text = rest;
            if let Some(rest) = rest.trim_start().strip_prefix('=').map(str::trim_start) {
                if let Some(quoted) = rest.strip_prefix(['"', '“']) {
                    (value, text) = quoted.split_once(['"', '”']).unwrap_or((quoted, ""));
                    tail = value;
                } else {
                    (value, text) = word(rest, char::is_whitespace);
                    tail = rest;
                }
            }
            arguments.push(Argument { key, value, tail });
        }
        Self(arguments)
    }

    fn find(&self, key: &str) -> Option<&Argument<'a>> {
        self.0.iter().find(|argument| argument.key == key)
    }

    fn has(&self, key: &str) -> bool {
        self.find(key).is_some()
    }

    fn get(&self, key: &str) -> Option<&'a str> {
        self.find(key).map(|argument| argument.value)
    }

    /// A value that was left unquoted although it has spaces: it runs up to the next `key=`.
    fn words(&self, key: &str) -> Option<&'a str> {
        let tail = self.find(key)?.tail;
        let Some((before, _)) = tail.split_once('=') else { return Some(tail) };
        Some(before.trim_end().trim_end_matches(|c: char| !c.is_whitespace()).trim_end())
    }
}

fn excerpt(text: &str) -> String {
    let cut = text.char_indices().nth(QUOTED_CHARACTERS);
    cut.map_or_else(|| format!("'{text}'"), |(end, _)| format!("'{}...'", &text[..end]))
}

fn whole<T: FromStr + PartialOrd + Display>(
    name: &str,
    text: &str,
    range: RangeInclusive<T>,
) -> Result<T> {
    text.trim().parse().ok().filter(|number| range.contains(number)).with_context(|| {
        let (least, most) = (range.start(), range.end());
        format!("{name} must be a whole number from {least} to {most}, not {}", excerpt(text))
    })
}

fn setting(args: &Arguments) -> Result<Setting> {
    let name = args.get("name").context("set-param needs a name")?;
    let argument =
        args.find("value").with_context(|| format!("set-param {} needs a value", excerpt(name)))?;
    let value = argument.value;
    let is = |word: &str| value.eq_ignore_ascii_case(word);
    Ok(match name.to_ascii_lowercase().as_str() {
        "variant" if is("english") => Setting::Harmless,
        "variant" => bail!("the only variant is english, not {}", excerpt(value)),
        "skill" => {
            Setting::Skill(value.parse().with_context(|| format!("no skill {}", excerpt(value)))?)
        }
        "threads" => Setting::Threads(whole(name, value, 1..=Options::MAX_THREADS)?),
        "hash" => Setting::HashMib(whole(name, value, 1..=Options::MAX_HASH_MIB)?),
        "move-overhead" => Setting::MoveOverhead(Duration::from_millis(whole(
            name,
            value,
            0..=LONGEST_OVERHEAD_MS,
        )?)),
        "variety" if is("true") || is("false") => Setting::Variety(is("true")),
        "variety" => bail!("variety must be true or false, not {}", excerpt(value)),
        "tablebase" if argument.tail.is_empty() || argument.tail.eq_ignore_ascii_case("none") => {
            Setting::Tablebase(None)
        }
        "tablebase" => Setting::Tablebase(Some(argument.tail.into())),
        "seed" if is("random") || is("none") => Setting::Seed(None),
        "seed" => Setting::Seed(Some(whole(name, value, 0..=u64::MAX)?)),
        name if IGNORED_PARAMETERS.contains(&name) => Setting::Harmless,
        _ => Setting::Unknown(excerpt(name)),
    })
}

impl Level {
    fn read(args: &Arguments) -> Result<Self> {
        let seconds = |key: &str, least: f64| {
            let read = |text: &str| {
                let number = text.replace(',', ".").parse::<f64>().ok();
                let valid = number.filter(|&number| number.is_finite() && number >= least);
                valid.with_context(|| {
                    format!("{key} must be a number of seconds, not {}", excerpt(text))
                })
            };
            args.get(key).map(read).transpose()
        };
        Ok(Self {
            depth: args
                .get("depth")
                .map(|text| whole("depth", text, 1..=Limits::MAX_DEPTH))
                .transpose()?,
            nodes: args.get("nodes").map(|text| whole("nodes", text, 1..=u64::MAX)).transpose()?,
            moves: args.get("moves").map(|text| whole("moves", text, 0..=u32::MAX)).transpose()?,
            move_time: seconds("move-time", 0.0)?,
            // Clients take the increment off first, which can leave less than nothing.
            time: seconds("time", f64::MIN)?,
            increment: seconds("inc", 0.0)?,
            infinite: args.has("infinite"),
        })
    }

    /// These limits and those of a later line, which wins where both give the same one.
    pub fn then(self, later: Self) -> Self {
        Self {
            depth: later.depth.or(self.depth),
            nodes: later.nodes.or(self.nodes),
            move_time: later.move_time.or(self.move_time),
            time: later.time.or(self.time),
            increment: later.increment.or(self.increment),
            moves: later.moves.or(self.moves),
            infinite: later.infinite || self.infinite,
        }
    }

    /// The limits for the engine, unless none was given.
    pub fn limits(&self) -> Option<Limits> {
        let duration = |seconds: f64| Duration::from_secs_f64(seconds.clamp(0.0, LONGEST_SECONDS));
        let increment = self.increment.unwrap_or(0.0);
        // Hub adds the increment before the move.
        let clock = self
            .time
            .map(|time| Clock::new(duration(time + increment)).increment(duration(increment)));
        let given = [
            self.depth.map(Limits::depth),
            self.nodes.map(Limits::nodes),
            self.move_time.map(duration).map(Limits::move_time),
            clock.map(|clock| {
                Limits::clock(self.moves.map_or(clock, |moves| clock.moves_to_go(moves)))
            }),
            self.infinite.then(Limits::infinite),
        ];
        given.into_iter().flatten().reduce(Limits::and)
    }
}

fn game(args: &Arguments) -> Result<Game> {
    let (start, is_pdn) = match (args.get("pos"), args.words("fen")) {
        (Some(squares), _) => (position(squares)?, false),
        (None, Some(fen)) => (fen.parse().context("bad FEN")?, true),
        (None, None) if args.has("start") => (Position::START, true),
        (None, None) => bail!("pos needs one of the arguments pos, fen and start"),
    };
    let mut game = Game::from_position(start);
    for (ply, text) in (1..).zip(args.words("moves").unwrap_or("").split_whitespace()) {
        let m = read_move(&game.position(), text, is_pdn);
        m.and_then(|m| Ok(game.play(m)?))
            .with_context(|| format!("move {ply}, {}", excerpt(text)))?;
    }
    Ok(game)
}

/// Hub calls the first player White, so colours are swapped, and squares run from 32 down to 1.
fn position(text: &str) -> Result<Position> {
    match text.chars().count() {
        33 => {}
        51 => bail!("this position is for 10x10 draughts: choose the variant english"),
        length => bail!("a position has 33 characters, not {length}"),
    }
    let mut letters = text.chars();
    let mut setup = Setup::empty(match letters.next() {
        Some('W') => Color::Black,
        Some('B') => Color::White,
        _ => bail!("a position begins with the side to move, W or B"),
    });
    for (letter, square) in letters.zip((1..=32).rev().filter_map(Square::new)) {
        let role = if letter.is_ascii_uppercase() { Role::King } else { Role::Man };
        match letter {
            'w' | 'W' => setup.put(square, Piece::new(Color::Black, role)),
            'b' | 'B' => setup.put(square, Piece::new(Color::White, role)),
            'e' => None,
            _ => bail!("square {square} holds '{letter}', which is none of w, b, W, B and e"),
        };
    }
    Ok(setup.try_into()?)
}

/// Reads a move in Hub's notation or in PDN. No text is a different legal move in each, so
/// `is_pdn` decides only which error is given.
fn read_move(position: &Position, text: &str, is_pdn: bool) -> Result<Move> {
    let as_hub = hub_move(text);
    if let Some(m) = as_hub.filter(|&m| position.is_legal(m)) {
        return Ok(m);
    }
    let as_pdn = || anyhow::Ok(text.parse::<PdnMove>()?.resolve(position)?);
    as_pdn().or_else(|error| as_hub.filter(|_| !is_pdn).ok_or(error))
}

/// From, to, then the captured squares in any order.
fn hub_move(text: &str) -> Option<Move> {
    let mut squares = text.split(['-', 'x']).map(|word| word.parse::<Square>().ok());
    Some(Move::new(squares.next()??, squares.next()??, squares.collect::<Option<Bitboard>>()?))
}
