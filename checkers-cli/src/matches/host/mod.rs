//! Runs a CheckerBoard plug-in as a Hub engine. A match starts this in a process of its own, so
//! that a plug-in's crash or hang costs it only a game, and a plug-in can play itself.

mod library;

use std::{
    io::{self, Write},
    iter,
    path::PathBuf,
};

use anyhow::{Context, Result};
use checkers_core::hub::{self, HubMove, Line};
use checkers_core::{Color, Game, Move, Position, Role};

use library::{Board, Library, Time};

/// Its name on the command line, which the help does not list.
pub const COMMAND: &str = "plug-in-host";

/// Some plug-ins overflow on a longer command.
const LONGEST_COMMAND: usize = 255;
/// For a plug-in that ignores the clock, a move's time is the increment and this share of the rest.
const CLOCK_SHARE: f64 = 0.05;
const NEW_GAME: i32 = 1;

#[derive(clap::Args)]
pub struct Args {
    plug_in: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let mut out = private_output()?;
    let mut host = None;
    for text in io::stdin().lines() {
        let text = text?;
        let answer = match (Line::new(&text), &mut host) {
            (line, _) if line.command() == "quit" => break,
            (line, Some(host)) => Host::answer(host, line),
            (line, None) => Library::load(&args.plug_in)
                .and_then(|loaded| host.insert(Host::new(loaded)).answer(line)),
        };
        let error = |error| format!("error message={}", hub::quoted(&format!("{error:#}")));
        let answer = answer.unwrap_or_else(error);
        if !answer.is_empty() {
            // On a line of its own, even if the plug-in has left one open.
            out.write_all(format!("\n{answer}\n").as_bytes())?;
        }
    }
    Ok(())
}

/// Standard output, out of reach of whatever the plug-in prints.
#[cfg(unix)]
fn private_output() -> io::Result<impl Write> {
    use std::{fs::File, os::fd::AsFd};
    let out = File::from(io::stdout().as_fd().try_clone_to_owned()?);
    rustix::stdio::dup2_stdout(File::options().write(true).open("/dev/null")?)?;
    Ok(out)
}

#[cfg(not(unix))]
fn private_output() -> io::Result<impl Write> {
    Ok(io::stdout())
}

struct Host {
    library: Library,
    game: Game,
    time: Time,
    is_new_game: bool,
}

impl Host {
    fn new(library: Library) -> Self {
        Self { library, game: Game::new(), time: Time::default(), is_new_game: true }
    }

    /// Only what a match sends is understood.
    fn answer(&mut self, line: Line) -> Result<String> {
        match line.command() {
            "hub" => {
                let name = self.library.command("name").ok().filter(|name| !name.is_empty());
                let id = name.map(|name| format!("id name={}\n", hub::quoted(&name)));
                return Ok(id.unwrap_or_default() + "wait");
            }
            "set-param" => {
                let [name, value] = ["name", "value"].map(|key| line.get(key).unwrap_or_default());
                if let Err(reply) = self.library.command(&format!("set {name} {value}")) {
                    let warning = format!("set {name} is refused: {reply}");
                    return Ok(format!("init message={}", hub::quoted(&warning)));
                }
            }
            "init" => return Ok("ready".into()),
            "ping" => return Ok("pong".into()),
            "new-game" => self.is_new_game = true,
            "pos" => self.game = line.game()?,
            "level" => self.time = time(line),
            "go" => return Ok(format!("done move={}", HubMove(self.choose()?))),
            _ => {}
        }
        Ok(String::new())
    }

    fn choose(&mut self) -> Result<Move> {
        // Older plug-ins refuse it, and follow the game by themselves.
        let _ = self.library.command(&history(&self.game));
        let position = self.game.position();
        let mut time = self.time;
        time.info |= if std::mem::take(&mut self.is_new_game) { NEW_GAME } else { 0 };
        let returned = self.library.get_move(board(&position), code(position.turn()), time);
        let is_returned = |next: &Position| dark(&board(next)).eq(dark(&returned));
        let played = position.successors().find(|(_, next)| is_returned(next));
        Ok(played.context("illegal move: no move gives the board that the plug-in returned")?.0)
    }
}

/// As much of the game as fits, for the draw rules.
fn history(game: &Game) -> String {
    let since = |ply: usize| {
        let played = game.positions().iter().zip(game.moves()).skip(ply);
        let moves = played.map(|(position, &m)| format!(" {}", position.notation(m)));
        iter::once(format!("set gamehist {}", game.positions()[ply])).chain(moves).collect()
    };
    let mut lines = (0..game.positions().len()).map(since);
    lines.find(|line: &String| line.len() <= LONGEST_COMMAND).unwrap_or_default()
}

/// A clock goes in two 16-bit numbers, in the finest of three units that holds it.
fn time(level: Line) -> Time {
    let seconds = |key| level.get(key).and_then(|text| text.parse::<f64>().ok());
    let Some(left) = seconds("time") else {
        return Time { seconds: seconds("move-time").unwrap_or_default(), ..Time::default() };
    };
    let increment = seconds("inc").unwrap_or_default();
    let in_hand = left + increment;
    let fits = |&(_, per_second): &(i32, f64)| in_hand * per_second <= u16::MAX.into();
    let (unit, per_second) = [(1, 1000.0), (2, 100.0)].into_iter().find(fits).unwrap_or((3, 10.0));
    let units = |seconds: f64| i32::from((seconds * per_second) as u16);
    Time {
        seconds: (increment + CLOCK_SHARE * left).min(in_hand / 2.0),
        info: unit << 2,
        more_info: units(in_hand) << 16 | units(increment),
    }
}

fn code(color: Color) -> i32 {
    if color == Color::White { 1 } else { 2 }
}

fn board(position: &Position) -> Board {
    let mut board = Board::default();
    for square in position.occupied() {
        board[usize::from(7 - square.column())][usize::from(square.row())] = position
            .piece_at(square)
            .map_or(0, |piece| code(piece.color()) | if piece.role() == Role::Man { 4 } else { 8 });
    }
    board
}

/// Plug-ins leave anything on the light squares.
fn dark(board: &Board) -> impl Iterator<Item = i32> {
    (0..8).flat_map(move |x| board[x].into_iter().skip(x % 2).step_by(2))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_packed_in_the_finest_unit_that_holds_it() {
        for (level, info, more_info) in [
            ("level time=10 inc=0.5", 0b0100, (10_500, 500)),
            ("level time=329 inc=1", 0b1000, (33_000, 100)),
            ("level time=9000 inc=30", 0b1100, (65_535, 300)),
            ("level move-time=0.25", 0, (0, 0)),
        ] {
            let time = time(Line::new(level));
            assert_eq!(time.info, info);
            assert_eq!((time.more_info as u32 >> 16, time.more_info as u16), more_info);
        }
    }

    #[test]
    fn a_long_history_is_cut_from_its_start() {
        let mut game = Game::from_position("B:WK32:BK1".parse().unwrap());
        for text in ["1-5", "32-28", "5-1", "28-32"].repeat(19) {
            game.play_text(text).unwrap();
        }
        let line = history(&game);
        assert!((LONGEST_COMMAND - 6..=LONGEST_COMMAND).contains(&line.len()), "{line}");
        assert!(line.starts_with("set gamehist ") && line.ends_with("5-1 28-32"));
    }
}
