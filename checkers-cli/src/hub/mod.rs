//! `checkers hub`: one thread listens while another thinks.

mod reply;
mod request;
mod session;

use std::io::{self, BufRead, IsTerminal, Read, Write};

use request::{LONGEST_LINE, Request};
use session::Session;

#[derive(clap::Args)]
#[command(after_help = "\
Example, one command a line on standard input:
  pos start moves=\"11-15 22-18\"
  level move-time=0.5
  go think")]
pub struct Args {}

pub fn run(_: Args) -> anyhow::Result<()> {
    let is_person = io::stdin().is_terminal();
    if is_person {
        greet()?;
    }
    let mut session = Session::new()?;
    listen(&mut session, is_person)?;
    session.end();
    Ok(())
}

fn greet() -> io::Result<()> {
    let play = if cfg!(feature = "board") { "To play a game, run `checkers play`. " } else { "" };
    writeln!(
        io::stderr(),
        "This is the engine, which speaks the Hub protocol to a GUI. Type `quit` or `exit` to leave.\n\
         {play}For the other commands, run `checkers --help`."
    )
}

fn listen(session: &mut Session, is_person: bool) -> io::Result<()> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    while input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        let mut request = request::parse(&line);
        if is_person && matches!(request, Ok(Request::Unknown)) {
            match &*line.trim_ascii().to_ascii_lowercase() {
                b"exit" | b"quit" => request = Ok(Request::Quit),
                b"" => {}
                _ => greet()?,
            }
        }
        let is_last = matches!(request, Ok(Request::Quit));
        session.handle(request)?;
        if is_last {
            break;
        }
        if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}
