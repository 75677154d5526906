//! `checkers pdn find`

mod criteria;
mod sequels;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use self::criteria::{Criteria, Filter};
use self::sequels::Sequels;
use super::input::{Input, Reading, counted};
use super::output::{Output, Writing};

/// Pick games out of collections, or tell what was played next from a position
///
/// A game must meet every condition. One that cannot be read is named on standard error.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  checkers pdn find games.pdn --player tinsley --result draw > draws.pdn
  checkers pdn find games.pdn --opening \"11-15 23-19 8-11\" --count
  checkers pdn find *.pdn --moves \"11-15 23-19 8-11\" --next
  checkers pdn find games.pdn --fen \"W:W21,K5:BK14,K17\"")]
pub struct Args {
    /// PDN files, or - for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write no games, but each move that was played next from the position, and how it scored
    #[arg(long, conflicts_with = "program")]
    next: bool,
    /// With --next, one JSON object a move: move, games, wins, draws, losses and score
    #[arg(long, requires = "next")]
    json: bool,
    /// Write only the number of games
    #[arg(long, conflicts_with_all = ["next", "program"])]
    count: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
    #[command(flatten, next_help_heading = "Conditions")]
    criteria: Criteria,
}

pub fn run(args: &Args) -> Result<()> {
    let filter = Filter::new(&args.criteria)?;
    let sequels = args.next.then(|| Sequels::new(filter.position()));
    let output = Output::new("", args.writing);
    let mut finder = Finder { args, filter, sequels, output, games: 0, found: 0, faults: 0 };
    let mut bad_files = 0;
    for path in &args.files {
        if let Err(error) = finder.file(path)? {
            bad_files += 1;
            writeln!(io::stderr(), "{error:#}")?;
        }
    }
    let Finder { sequels, output, games, found, faults, .. } = finder;
    output.finish()?;
    match sequels {
        Some(sequels) if args.json => sequels.write_json(&mut io::stdout().lock())?,
        Some(sequels) => sequels.write_table(&mut io::stdout().lock())?,
        None if args.count => writeln!(io::stdout(), "{found}")?,
        None if found == 0 => {
            writeln!(io::stderr(), "found none among {}", counted(games, "game"))?
        }
        None => {}
    }
    ensure!(bad_files == 0, "{} could not be read", counted(bad_files, "file"));
    ensure!(faults == 0, "{faults} of {} could not be read", counted(games, "game"));
    Ok(())
}

struct Finder<'a> {
    args: &'a Args,
    filter: Filter<'a>,
    sequels: Option<Sequels>,
    output: Output,
    games: u64,
    found: u64,
    faults: u64,
}

impl Finder<'_> {
    /// The outer error is the output's, and ends the run. The inner one is only this file's.
    fn file(&mut self, path: &Path) -> io::Result<Result<()>> {
        let mut input = match Input::open(path, self.args.reading) {
            Ok(input) => input,
            Err(error) => return Ok(Err(error)),
        };
        self.output.file.clone_from(&input.name);
        loop {
            let entry = match input.next_entry() {
                Ok(Some(entry)) => entry,
                end => return Ok(end.map(drop)),
            };
            self.games += 1;
            let Ok(record) = &entry.game else {
                self.faults += 1;
                self.output.report(&entry)?;
                continue;
            };
            if self.filter.accepts(record) {
                self.found += 1;
                match &mut self.sequels {
                    Some(sequels) => sequels.add(record),
                    None if self.args.count => {}
                    None => self.output.write(&entry)?,
                }
            }
        }
    }
}
