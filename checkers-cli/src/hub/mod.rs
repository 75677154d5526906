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
    if io::stdin().is_terminal() {
        let hint = "Speaking the Hub protocol: try `go think` or `quit`. `checkers --help` lists the other commands.";
        writeln!(io::stderr(), "{hint}")?;
    }
    let mut session = Session::new()?;
    listen(&mut session)?;
    session.end();
    Ok(())
}

fn listen(session: &mut Session) -> io::Result<()> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    while input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        let request = request::parse(&line);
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
