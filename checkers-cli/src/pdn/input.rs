//! A file's games, and the words for what is wrong with them.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use checkers_core::pdn::{self, Record};
use checkers_core::text::{self, Encoding};

// How every command reads a file of games. A doc comment would become the command's help.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Reading {
    /// The text's encoding, such as windows-1251, koi8-r or shift_jis [default: the likeliest]
    #[arg(long, value_name = "NAME", value_parser = encoding)]
    encoding: Option<&'static Encoding>,
}

fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("expected the name of an encoding, such as utf-8, windows-1251 or iso-8859-2")
}

/// A game of a file, good or bad.
pub struct Entry {
    pub number: u64,
    pub game: Result<Record, pdn::Error>,
}

pub struct Input {
    pub name: String,
    text: String,
}

impl Input {
    /// `-` is standard input.
    pub fn open(path: &Path, reading: Reading) -> Result<Self> {
        let (name, read) = if path == Path::new("-") {
            ("<stdin>".into(), text::read(io::stdin().lock(), reading.encoding))
        } else {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
            (name, text::read(file, reading.encoding))
        };
        let (text, encoding) = read.with_context(|| name.clone())?;
        // Only a Unicode encoding is sure.
        if reading.encoding.is_none() && !encoding.name().starts_with("UTF") && !text.contains('\0')
        {
            let encoding = encoding.name();
            writeln!(io::stderr(), "{name}: read as {encoding}; --encoding names another")?;
        }
        Ok(Self { name, text })
    }

    /// The games. An error is a fault of the whole file, and comes last.
    pub fn entries(&self) -> impl Iterator<Item = Result<Entry>> {
        let mut games = pdn::parse(&self.text).peekable();
        let empty =
            games.peek().is_none().then(|| Err(anyhow!("{}: the file is empty", self.name)));
        let entry = |(number, game): (u64, Result<Record, pdn::Error>)| {
            if let Err(error) = &game {
                ensure!(!error.cause().is_fatal(), "{}: {}", self.name, error.cause());
            }
            Ok(Entry { number, game })
        };
        (1..).zip(games).map(entry).chain(empty)
    }
}

impl Entry {
    /// The game, or as much of it as could be read.
    pub fn record(&self) -> Option<&Record> {
        self.game.as_ref().map_or_else(pdn::Error::record, Some)
    }

    pub fn warnings(&self) -> &[pdn::Warning] {
        self.record().map_or(&[], Record::warnings)
    }

    pub fn warning_lines(&self, file: &str) -> impl Iterator<Item = String> {
        self.warnings()
            .iter()
            .map(|warning| self.warning_line(file, warning.line(), warning.oddity()))
    }

    pub fn warning_line(&self, file: &str, line: u64, warning: impl Display) -> String {
        format!("{file}:{line}: game {}: warning: {warning}", self.number)
    }

    pub fn fault_line(&self, file: &str) -> Option<String> {
        let error = self.game.as_ref().err()?;
        Some(format!("{file}:{}: game {}: {}", error.line(), self.number, error.cause()))
    }
}

/// `1 game`, `2 games`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
