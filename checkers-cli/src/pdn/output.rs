//! Games on standard output, and what is wrong with them on standard error.

use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::{Result, ensure};

use super::checkerboard::{self, Adapted};
use super::input::{Entry, counted};

/// How a `pdn` command writes its games.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Writing {
    /// Write for a program that cannot read all of PDN, and warn of what it cannot hold
    #[arg(long = "for", value_name = "PROGRAM", ignore_case = true)]
    pub program: Option<Program>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Program {
    /// Windows-1252, no % lines, and one comment a move
    Checkerboard,
}

pub struct Output {
    /// The input that messages name.
    pub file: String,
    program: Option<Program>,
    out: BufWriter<StdoutLock<'static>>,
    is_empty: bool,
    copied: u64,
}

impl Output {
    pub fn new(file: &str, Writing { program }: Writing) -> Self {
        let out = BufWriter::new(io::stdout().lock());
        Self { file: file.into(), program, out, is_empty: true, copied: 0 }
    }

    /// Writes a good game clean, and a bad one as it stands.
    pub fn write(&mut self, entry: &Entry) -> io::Result<()> {
        self.report(entry)?;
        self.write_game(entry)
    }

    /// The same, with no word of its warnings or its fault.
    pub fn write_game(&mut self, Entry { number, game }: &Entry) -> io::Result<()> {
        if !std::mem::take(&mut self.is_empty) {
            writeln!(self.out)?;
        }
        self.copied += u64::from(game.is_err());
        match (game.as_ref().map_err(|error| error.text().unwrap_or_default()), self.program) {
            (Ok(record), None) => write!(self.out, "{record}"),
            (Err(text), None) => self.out.write_all(text.as_bytes()),
            (Ok(record), Some(Program::Checkerboard)) => {
                self.put(*number, checkerboard::adapt(record))
            }
            (Err(text), Some(Program::Checkerboard)) => self.put(*number, checkerboard::copy(text)),
        }
    }

    /// Tells a game's warnings and its fault, and writes nothing.
    pub fn report(&self, entry: &Entry) -> io::Result<()> {
        entry.warning_lines(&self.file).chain(entry.fault_line(&self.file)).try_for_each(tell)
    }

    fn put(&mut self, number: u64, game: Adapted) -> io::Result<()> {
        for warning in game.warnings {
            tell(format!("{}: game {number}: warning: {warning}", self.file))?;
        }
        self.out.write_all(&game.bytes)
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn finish(mut self) -> Result<()> {
        self.flush()?;
        let (copied, bad) = (self.copied, counted(self.copied, "game"));
        ensure!(copied == 0, "{bad} could not be read: {copied} copied unchanged");
        Ok(())
    }
}

fn tell(message: String) -> io::Result<()> {
    io::stderr().write_all((message + "\n").as_bytes())
}
