//! `checkers tablebase`: builds, probes, counts and checks the endgame tables.

mod build;
mod probe;
mod stats;
mod verify;

use std::{
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use checkers_search::tablebase::{Build, Progress, Tablebase, Warning};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const EXAMPLES: &str = "\
Examples:
  checkers tablebase build --pieces 6
  checkers tablebase probe B:WK32:BK1,K30
  checkers tablebase stats
  checkers tablebase verify --dir tables";

/// What to suggest to someone with no tables.
const USUAL_PIECES: usize = 6;

const BAR_STEPS: u64 = 1000;
/// How often progress is written where there is no terminal for a bar.
const LOG_INTERVAL: Duration = Duration::from_secs(30);

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    action: Action,
    /// The tables' folder [default: $CHECKERS_TABLEBASE, else one in your data directory]
    #[arg(long, global = true)]
    dir: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
enum Action {
    Build(build::Args),
    Probe(probe::Args),
    Stats(stats::Args),
    Verify(verify::Args),
}

pub fn run(args: Args) -> Result<()> {
    let folder = Folder::new(args.dir)?;
    match args.action {
        Action::Build(args) => build::run(&args, &folder),
        Action::Probe(args) => probe::run(args, &folder),
        Action::Stats(args) => stats::run(&args, &folder),
        Action::Verify(args) => verify::run(&args, &folder),
    }
}

struct Folder {
    path: PathBuf,
    is_default: bool,
}

impl Folder {
    fn new(given: Option<PathBuf>) -> Result<Self> {
        let is_default = given.is_none();
        let path = given.or_else(Tablebase::default_folder);
        Ok(Self { path: path.context("there is no home directory: give --dir")?, is_default })
    }

    /// The tables, or `None` if the folder does not exist or has none, good or bad.
    fn find(&self) -> Result<Option<Tablebase>> {
        if let Ok(false) = self.path.try_exists() {
            return Ok(None);
        }
        let tables = Tablebase::open(&self.path)?;
        Ok((tables.max_pieces() > 0 || !tables.warnings().is_empty()).then_some(tables))
    }

    fn open(&self) -> Result<Tablebase> {
        self.find()?.ok_or_else(|| anyhow!(self.no_tables()))
    }

    fn no_tables(&self) -> String {
        let (path, command) = (self.path.display(), self.build_command(USUAL_PIECES, ""));
        format!("there are no endgame tables in {path}: {command} builds them")
    }

    fn build_command(&self, pieces: usize, flags: &str) -> String {
        let dir = if self.is_default { "" } else { " with the same --dir" };
        format!("`checkers tablebase build --pieces {pieces}{flags}`{dir}")
    }

    /// Says which files an interrupted build, or damage, has left wanting.
    fn note_missing(&self, tables: &Tablebase) {
        let mut missing = tables.missing();
        let Some(first) = missing.next() else { return };
        let flags = match tables.max_pieces() {
            pieces if pieces == tables.distance_pieces() => "",
            7.. if tables.per_side() < Build::MAX_PER_SIDE => " --wdl --per-side 4",
            _ => " --wdl",
        };
        let (first, command) = (first.display(), self.build_command(tables.max_pieces(), flags));
        match missing.count() {
            0 => say(format!("{command} builds {first}, which is lacking")),
            more => say(format!("{command} builds {first} and {more} more, which are lacking")),
        }
    }
}

/// Writes a message. Losing it to a closed pipe is no reason to stop a build.
fn say(message: impl Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn warn(warnings: &[Warning]) {
    warnings.iter().for_each(|warning| say(format_args!("warning: {warning}")));
}

/// A listener that draws a bar on a terminal, and clears it when dropped. A log gets lines.
fn progress_bar() -> Result<impl FnMut(&Progress) + Send> {
    let style = ProgressStyle::with_template("{wide_bar} {percent:>3}% {elapsed_precise} {msg}")?;
    let bar = ProgressBar::new(BAR_STEPS).with_style(style).with_finish(ProgressFinish::AndClear);
    let mut next_line = LOG_INTERVAL;
    Ok(move |progress: &Progress| {
        if bar.is_hidden() && bar.elapsed() >= next_line {
            say(format_args!("{:3.0}% {}", 100.0 * progress.fraction(), progress.file_name()));
            next_line = bar.elapsed() + LOG_INTERVAL;
        }
        bar.set_message(progress.file_name());
        bar.set_position((progress.fraction() * BAR_STEPS as f64) as u64);
    })
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
