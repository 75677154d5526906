//! A file's games, and the words for what is wrong with them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use checkers_core::pdn::{self, Reader, Record};

/// A game of a file, good or bad.
pub struct Entry {
    pub number: u64,
    pub game: Result<Record, pdn::Error>,
}

pub struct Input {
    pub name: String,
    reader: Reader<Box<dyn Read>>,
    games: u64,
}

impl Input {
    /// `-` is standard input.
    pub fn open(path: &Path) -> Result<Self> {
        let (name, source): (_, Box<dyn Read>) = if path == Path::new("-") {
            ("<stdin>".into(), Box::new(io::stdin()))
        } else {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
            (name, Box::new(file))
        };
        Ok(Self { name, reader: Reader::new(source), games: 0 })
    }

    /// The next game. An error is a fault of the whole file.
    pub fn next_entry(&mut self) -> Result<Option<Entry>> {
        match self.reader.next() {
            None => {
                ensure!(self.games > 0, "{}: the file is empty", self.name);
                Ok(None)
            }
            Some(Err(error)) if error.cause().is_fatal() => {
                Err(anyhow!("{}: {}", self.name, error.cause()))
            }
            Some(game) => {
                self.games += 1;
                Ok(Some(Entry { number: self.games, game }))
            }
        }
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
        self.warnings().iter().map(move |warning| {
            format!(
                "{file}:{}: game {}: warning: {}",
                warning.line(),
                self.number,
                warning.oddity()
            )
        })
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
