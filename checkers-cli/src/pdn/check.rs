//! `checkers pdn check`.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use checkers_core::pdn::Record;

use super::input::{Entry, Input, Reading, counted};

/// Replay every game, and name each fault
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  checkers pdn check games.pdn problems.pdn
  checkers pdn check --json - < games.pdn")]
pub struct Args {
    /// One JSON object a game: file, game, plies, fen, error and warnings
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
    /// PDN files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

#[derive(Default)]
struct Totals {
    games: u64,
    plies: u64,
    faults: u64,
    warnings: u64,
    bad_files: u64,
}

#[derive(serde::Serialize)]
struct Row<'a> {
    file: &'a str,
    game: u64,
    plies: usize,
    fen: Option<String>,
    error: Option<String>,
    warnings: Vec<String>,
}

pub fn run(args: &Args) -> Result<()> {
    crate::files::refuse_stdout(&args.files)?;
    let mut checker = Checker {
        json: args.json,
        out: BufWriter::new(io::stdout().lock()),
        totals: Totals::default(),
    };
    for path in &args.files {
        if let Err(error) = checker.file(path, args.reading)? {
            checker.totals.bad_files += 1;
            checker.tell(&format!("{error:#}"))?;
        }
    }
    let Totals { games, plies, faults, warnings, bad_files } = checker.totals;
    if !args.json {
        let [games, faults, warnings] = [(games, "game"), (faults, "fault"), (warnings, "warning")]
            .map(|(count, noun)| counted(count, noun));
        let plies = if plies == 1 { "1 ply".into() } else { format!("{plies} plies") };
        writeln!(checker.out, "{games}, {plies}, {faults}, {warnings}")?;
    }
    checker.out.flush()?;
    ensure!(bad_files == 0, "{} could not be read", counted(bad_files, "file"));
    ensure!(faults == 0, "{faults} of {} could not be read", counted(games, "game"));
    Ok(())
}

struct Checker<W> {
    json: bool,
    out: W,
    totals: Totals,
}

impl<W: Write> Checker<W> {
    /// The outer error is the output's, and ends the run. The inner one is only this file's.
    fn file(&mut self, path: &Path, reading: Reading) -> io::Result<Result<()>> {
        let input = match Input::open(path, reading) {
            Ok(input) => input,
            Err(error) => return Ok(Err(error)),
        };
        for entry in input.entries() {
            match entry {
                Ok(entry) => self.game(&entry, &input.name)?,
                Err(error) => return Ok(Err(error)),
            }
        }
        Ok(Ok(()))
    }

    fn game(&mut self, entry: &Entry, file: &str) -> io::Result<()> {
        let line = entry.record().map(Record::main_line);
        let plies = line.map_or(0, |line| line.steps().len());
        self.totals.games += 1;
        self.totals.plies += plies as u64;
        self.totals.faults += u64::from(entry.game.is_err());
        self.totals.warnings += entry.warnings().len() as u64;
        entry.warning_lines(file).try_for_each(|warning| self.tell(&warning))?;
        if self.json {
            let row = Row {
                file,
                game: entry.number,
                plies,
                fen: line.map(|line| line.end().to_string()),
                error: entry
                    .game
                    .as_ref()
                    .err()
                    .map(|error| format!("line {}: {}", error.line(), error.cause())),
                warnings: entry.warnings().iter().map(ToString::to_string).collect(),
            };
            serde_json::to_writer(&mut self.out, &row)?;
            writeln!(self.out)
        } else {
            entry.fault_line(file).map_or(Ok(()), |fault| writeln!(self.out, "{fault}"))
        }
    }

    /// Writes to standard error, in its turn among the results.
    fn tell(&mut self, message: &str) -> io::Result<()> {
        self.out.flush()?;
        io::stderr().write_all(format!("{message}\n").as_bytes())
    }
}
