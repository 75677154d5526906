//! Runs a CheckerBoard plug-in as a Hub engine. A match starts this in a process of its own, so
//! that a plug-in's crash or hang costs it only a game, and a plug-in can play itself.

mod library;

use std::{
    io::{self, Write},
    mem,
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use checkers_checkerboard_abi::{Board, RESET, Time, history};
use checkers_core::hub::{self, HubMove, Line};
use checkers_core::{Game, Move};

use library::Library;

/// Its name on the command line, which the help does not list.
pub const COMMAND: &str = "plug-in-host";

/// For a plug-in that ignores the clock, a move's time is the increment and this share of the rest,
const CLOCK_SHARE: f64 = 0.05;
/// but at most this share of what it can spend: Cake may take two and a half times its offer.
const LARGEST_SHARE: f64 = 0.2;
/// It cannot spend this. Whatever Cake is offered, it wipes its table once it sees the game's end.
const RESERVE: Duration = Duration::from_millis(300);
/// Plug-ins load their tables in their first search, so CheckerBoard gives them one off the clock.
const FIRST_SEARCH: Time = Time::per_move(Duration::from_millis(100));

#[derive(clap::Args)]
pub struct Args {
    plug_in: PathBuf,
}

pub fn run(args: Args) -> Result<()> {
    let mut out = private_output()?;
    // On a line of its own, even if the plug-in has left one open.
    let mut say = |answer: &str| out.write_all(format!("\n{answer}\n").as_bytes());
    if let Err(error) = Library::load(&args.plug_in).and_then(|loaded| serve(loaded, &mut say)) {
        say(&format!("error message={}", hub::quoted(&format!("{error:#}"))))?;
    }
    Ok(())
}

fn serve(library: Library, say: &mut impl FnMut(&str) -> io::Result<()>) -> Result<()> {
    let (game, time) = (Game::new(), Time::default());
    let mut host = Host { library, game, time, is_new_game: true, has_searched: false };
    for text in io::stdin().lines() {
        if let Some(answer) = host.answer(Line::new(&text?))? {
            say(&answer)?;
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
    has_searched: bool,
}

impl Host {
    /// Only what a match sends is understood.
    fn answer(&mut self, line: Line) -> Result<Option<String>> {
        match line.command() {
            "hub" => {
                let name = self.library.command("name").ok().filter(|name| !name.is_empty());
                let id = name.map(|name| format!("id name={}\n", hub::quoted(&name)));
                return Ok(Some(id.unwrap_or_default() + "wait"));
            }
            "set-param" => {
                let [name, value] = ["name", "value"].map(|key| line.get(key).unwrap_or_default());
                self.set(name, value)?;
            }
            "init" => return Ok(Some("ready".into())),
            "ping" => return Ok(Some("pong".into())),
            "new-game" => {
                if !mem::replace(&mut self.has_searched, true) {
                    self.search(&Game::new(), FIRST_SEARCH);
                }
                self.is_new_game = true;
            }
            "pos" => self.game = line.game()?,
            "level" => self.time = time(line),
            "go" => return Ok(Some(format!("done move={}", HubMove(self.choose()?)))),
            _ => {}
        }
        Ok(None)
    }

    fn set(&self, name: &str, value: &str) -> Result<()> {
        let Err(reply) = self.library.command(&format!("set {name} {value}")) else {
            return Ok(());
        };
        // Cake returns 0 for some settings that it takes.
        match (self.library.command(&format!("get {name}")), reply.as_str()) {
            (Ok(now), _) if now == value => Ok(()),
            (Err(_), "" | "?") => bail!("it has no setting '{name}'"),
            (Ok(now), "" | "?") => bail!("set {name} {value} is refused, and it stays {now}"),
            _ => bail!("set {name} {value} is refused: {reply}"),
        }
    }

    fn choose(&mut self) -> Result<Move> {
        let reset = if mem::take(&mut self.is_new_game) { RESET } else { 0 };
        let returned = self.search(&self.game, Time { info: self.time.info | reset, ..self.time });
        let played = self.game.position().successors().find(|(_, next)| returned.shows(next));
        Ok(played.context("illegal move: no move gives the board that the plug-in returned")?.0)
    }

    fn search(&self, game: &Game, time: Time) -> Board {
        // Older plug-ins refuse it, and follow the game by themselves.
        let _ = self.library.command(&history::command(game));
        self.library.get_move(game.position(), time)
    }
}

fn time(level: Line) -> Time {
    let duration = |key| Duration::try_from_secs_f64(level.get(key)?.parse().ok()?).ok();
    let Some(left) = duration("time") else {
        return Time::per_move(duration("move-time").unwrap_or_default());
    };
    let increment = duration("inc").unwrap_or_default();
    let in_hand = left.saturating_add(increment);
    let spendable = in_hand.saturating_sub(RESERVE).max(in_hand / 10);
    let offer = increment.saturating_add(spendable.saturating_sub(increment).mul_f64(CLOCK_SHARE));
    Time::per_move(offer.min(spendable.mul_f64(LARGEST_SHARE))).with_clock(in_hand, increment)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plug_in_that_ignores_the_clock_is_offered_what_it_can_afford() {
        for (level, seconds, info, more_info) in [
            ("level time=10.3 inc=0.5", 1.0, 0b100, 10_800 << 16 | 500),
            ("level time=0 inc=0.5", 0.04, 0b100, 500 << 16 | 500),
            ("level time=0.24 inc=0.01", 0.005, 0b100, 250 << 16 | 10),
            ("level time=70.3 inc=0", 3.5, 0, 0),
            ("level move-time=0.25", 0.25, 0, 0),
        ] {
            assert_eq!(time(Line::new(level)), Time { seconds, info, more_info });
        }
    }
}
