//! `checkers pdn find`

mod criteria;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use checkers_core::pdn::{Continuation, Continuations, Query};

use self::criteria::Criteria;
use super::input::{Input, Reading, counted};
use super::output::{Output, Writing};

/// Pick games out of collections, or tell what was played next from a position
///
/// A game must meet every condition. One with a fault is named on standard error, and searched up to
/// the fault.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  checkers pdn find games.pdn --player tinsley --result draw > draws.pdn
  checkers pdn find games.pdn --opening \"11-15 23-19 8-11\" --count
  checkers pdn find games.pdn --opening \"Old Fourteenth\" --winner tinsley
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
    crate::files::refuse_stdout(&args.files)?;
    let (query, position) = args.criteria.query()?;
    let next = args.next.then(|| Continuations::new(position));
    let output = Output::new("", args.writing);
    let mut finder = Finder { args, query, next, output, games: 0, found: 0, unread: 0 };
    let mut bad_files = 0;
    for path in &args.files {
        if let Err(error) = finder.file(path)? {
            bad_files += 1;
            writeln!(io::stderr(), "{error:#}")?;
        }
    }
    let Finder { next, mut output, games, found, unread, .. } = finder;
    output.flush()?;
    match next {
        Some(next) if args.json => {
            for row in next.moves() {
                writeln!(io::stdout(), "{}", serde_json::to_string(&row)?)?;
            }
        }
        Some(next) => write_table(&mut io::stdout().lock(), &next)?,
        None if args.count => writeln!(io::stdout(), "{found}")?,
        None if found == 0 => {
            writeln!(io::stderr(), "found none among {}", counted(games, "game"))?
        }
        None => {}
    }
    ensure!(bad_files == 0, "{} could not be read", counted(bad_files, "file"));
    ensure!(unread == 0, "{unread} of {} could not be searched", counted(games, "game"));
    Ok(())
}

struct Finder<'a> {
    args: &'a Args,
    query: Query,
    next: Option<Continuations>,
    output: Output,
    games: u64,
    found: u64,
    /// Games of which nothing could be read.
    unread: u64,
}

impl Finder<'_> {
    /// The outer error is the output's, and ends the run. The inner one is only this file's.
    fn file(&mut self, path: &Path) -> io::Result<Result<()>> {
        let input = match Input::open(path, self.args.reading) {
            Ok(input) => input,
            Err(error) => return Ok(Err(error)),
        };
        self.output.file.clone_from(&input.name);
        for entry in input.entries() {
            let entry = match entry {
                Ok(entry) => entry,
                Err(error) => return Ok(Err(error)),
            };
            self.games += 1;
            let Some(record) = entry.record() else {
                self.unread += 1;
                self.output.report(&entry)?;
                continue;
            };
            if let Err(error) = &entry.game {
                let warning = format_args!("searched up to its fault: {}", error.cause());
                writeln!(
                    io::stderr(),
                    "{}",
                    entry.warning_line(&input.name, error.line(), warning)
                )?;
            }
            if self.query.matches(record) {
                self.found += 1;
                match &mut self.next {
                    Some(next) => next.add(record),
                    None if self.args.count => {}
                    None if entry.game.is_err() => self.output.write_game(&entry)?,
                    None => self.output.write(&entry)?,
                }
            }
        }
        Ok(Ok(()))
    }
}

fn write_table(out: &mut impl Write, next: &Continuations) -> io::Result<()> {
    let (moves, position) = (next.moves(), next.position());
    let games = moves.iter().map(|row| row.games).sum();
    writeln!(out, "{} reached {position}", counted(games, "game"))?;
    if games > 0 {
        writeln!(out, "\nmove       games    wins   draws  losses  score for {}", position.turn())?;
    }
    moves.into_iter().try_for_each(
        |Continuation { played, games, wins, draws, losses, score, .. }| {
            let played = played.map_or("(ended)".into(), |played| played.to_string());
            let score = score.map_or("-".into(), |share| format!("{:.0}%", 100.0 * share));
            writeln!(out, "{played:8} {games:7} {wins:7} {draws:7} {losses:7} {score:>6}")
        },
    )
}
