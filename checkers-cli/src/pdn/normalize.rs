//! `checkers pdn normalize`, and the writing that `annotate` shares with it.

use std::io::{self, BufWriter, StdoutLock, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::input::{Entry, Input, counted};

/// Write the same games as clean PDN 3.0
///
/// A game that cannot be read is named on standard error, and copied as it stands.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  checkers pdn normalize games.pdn > clean.pdn")]
pub struct Args {
    /// A PDN file, or - for standard input
    file: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let mut input = Input::open(&args.file)?;
    let mut output = Output::new(&input.name);
    while let Some(entry) = input.next_entry()? {
        output.write(&entry)?;
    }
    output.finish()
}

/// Games on standard output, and what is wrong with them on standard error.
pub struct Output {
    file: String,
    out: BufWriter<StdoutLock<'static>>,
    written: u64,
    copied: u64,
    left_out: u64,
}

impl Output {
    pub fn new(file: &str) -> Self {
        let out = BufWriter::new(io::stdout().lock());
        Self { file: file.into(), out, written: 0, copied: 0, left_out: 0 }
    }

    pub fn write(&mut self, entry: &Entry) -> io::Result<()> {
        for message in entry.warning_lines(&self.file).chain(entry.fault_line(&self.file)) {
            io::stderr().write_all(format!("{message}\n").as_bytes())?;
        }
        let gap = if self.written + self.copied == 0 { "" } else { "\n" };
        match entry.game.as_ref().map_err(|error| error.text()) {
            Ok(record) => {
                self.written += 1;
                write!(self.out, "{gap}{record}")
            }
            Err(Some(text)) => {
                self.copied += 1;
                write!(self.out, "{gap}{text}")
            }
            Err(None) => {
                self.left_out += 1;
                Ok(())
            }
        }
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        let fates = [(self.copied, "copied unchanged"), (self.left_out, "left out")];
        let fates = fates.iter().filter(|(count, _)| *count > 0);
        let fates: Vec<_> = fates.map(|(count, fate)| format!("{count} {fate}")).collect();
        let bad = counted(self.copied + self.left_out, "game");
        ensure!(fates.is_empty(), "{bad} could not be read: {}", fates.join(", "));
        Ok(())
    }
}
