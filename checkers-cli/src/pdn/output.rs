//! Games on standard output, and what is wrong with them on standard error.

use std::io::{self, BufWriter, StdoutLock, Write};

use anyhow::{Result, ensure};
use checkers_core::pdn::Record;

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
    left_out: u64,
}

impl Output {
    pub fn new(file: &str, Writing { program }: Writing) -> Self {
        let out = BufWriter::new(io::stdout().lock());
        Self { file: file.into(), program, out, is_empty: true, copied: 0, left_out: 0 }
    }

    /// Writes a good game clean, and a bad one as it stands.
    pub fn write(&mut self, entry: &Entry) -> io::Result<()> {
        self.report(entry)?;
        match entry.game.as_ref().map_err(|error| error.text()) {
            Ok(record) => self.write_record(entry.number, record),
            Err(Some(text)) => {
                self.copied += 1;
                self.separate()?;
                match self.program {
                    None => self.out.write_all(text.as_bytes()),
                    Some(Program::Checkerboard) => self.put(entry.number, checkerboard::copy(text)),
                }
            }
            Err(None) => {
                self.left_out += 1;
                Ok(())
            }
        }
    }

    /// Tells a game's warnings and its fault, and writes nothing.
    pub fn report(&self, entry: &Entry) -> io::Result<()> {
        entry.warning_lines(&self.file).chain(entry.fault_line(&self.file)).try_for_each(tell)
    }

    /// `number` is the place in the input of the game that the record comes from.
    pub fn write_record(&mut self, number: u64, record: &Record) -> io::Result<()> {
        self.separate()?;
        match self.program {
            None => write!(self.out, "{record}"),
            Some(Program::Checkerboard) => self.put(number, checkerboard::adapt(record)),
        }
    }

    fn separate(&mut self) -> io::Result<()> {
        if std::mem::take(&mut self.is_empty) { Ok(()) } else { writeln!(self.out) }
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
        let fates = [(self.copied, "copied unchanged"), (self.left_out, "left out")];
        let fates = fates.iter().filter(|(count, _)| *count > 0);
        let fates: Vec<_> = fates.map(|(count, fate)| format!("{count} {fate}")).collect();
        let bad = counted(self.copied + self.left_out, "game");
        ensure!(fates.is_empty(), "{bad} could not be read: {}", fates.join(", "));
        Ok(())
    }
}

fn tell(message: String) -> io::Result<()> {
    io::stderr().write_all((message + "\n").as_bytes())
}
