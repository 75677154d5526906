//! A file's games, and the words for what is wrong with them.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use checkers_core::pdn::{self, Reader, Record};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

/// How every `pdn` command reads its files.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct Reading {
    /// The text's encoding, such as windows-1251, koi8-r or shift_jis [default: UTF-8, UTF-16 or
    /// Windows-1252, whichever fits]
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
    reader: Reader<Box<dyn Read>>,
    games: u64,
}

impl Input {
    /// `-` is standard input.
    pub fn open(path: &Path, reading: Reading) -> Result<Self> {
        let (name, mut source): (_, Box<dyn Read>) = if path == Path::new("-") {
            ("<stdin>".into(), Box::new(io::stdin()))
        } else {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| format!("cannot open {name}"))?;
            (name, Box::new(file))
        };
        if reading.encoding.is_some() {
            let mut decoder = DecodeReaderBytesBuilder::new();
            source = Box::new(decoder.encoding(reading.encoding).build(source));
        }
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
