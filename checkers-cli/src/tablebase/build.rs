use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use checkers_search::tablebase::{Build, Error};
use clap::builder::RangedU64ValueParser;
use indicatif::{HumanBytes, HumanDuration};

use super::{Folder, count, progress_bar, say, warn};
use crate::input::count_up_to;

const EXAMPLES: &str = "\
Examples:
  checkers tablebase build --pieces 6
  checkers tablebase build --pieces 5 --dir tables --threads 2
  checkers tablebase build --pieces 8 --wdl
  checkers tablebase build --pieces 8 --wdl --per-side 4 --dry-run";

/// Build the tables, go on with an interrupted build, or replace damaged files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The most pieces on the board, from 2 to 8
    #[arg(long, value_name = "N", value_parser = pieces())]
    pieces: usize,
    /// Above six pieces, build only win, draw and loss, which seven and eight pieces need
    #[arg(long)]
    wdl: bool,
    /// With --wdl, the most pieces on one side: 4 takes half the time and finds fewer endings
    #[arg(long, value_name = "N", requires = "wdl", default_value_t = Build::MAX_PER_SIDE, value_parser = RangedU64ValueParser::<usize>::new().range(4..=5))]
    per_side: usize,
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N", value_parser = count_up_to(Build::MAX_THREADS))]
    threads: Option<usize>,
    /// Only say what the build needs
    #[arg(long)]
    dry_run: bool,
}

fn pieces() -> RangedU64ValueParser<usize> {
    (Build::MIN_PIECES as u64..=Build::MAX_PIECES as u64).into()
}

pub(super) fn run(args: &Args, folder: &Folder) -> Result<()> {
    ensure!(
        args.wdl || args.pieces <= Build::DISTANCE_PIECES,
        "{}: {} builds them",
        Error::Distances(args.pieces),
        folder.build_command(args.pieces, " --wdl")
    );
    let mut build = Build::new(&folder.path, args.pieces)?;
    if let Some(threads) = args.threads {
        build = build.threads(threads);
    }
    if args.wdl {
        build = build.wdl().per_side(args.per_side);
    }
    warn(&build.warnings());

    let (estimate, path, pieces) = (build.estimate(), folder.path.display(), args.pieces);
    if estimate.files() == 0 {
        if !args.dry_run {
            // Copied tables have yet to be made read-only.
            build.run(|_| {})?;
        }
        say(format!("The tables of up to {pieces} pieces in {path} are complete."));
        return Ok(());
    }
    let files = count(estimate.files(), "file");
    say(format!(
        "The tables of up to {pieces} pieces in {path} lack {files}.\n\
         Building them needs about {} of time, {} of memory and {} of disk.",
        HumanDuration(estimate.time().max(Duration::from_secs(1))),
        HumanBytes(estimate.memory()),
        HumanBytes(estimate.disk()),
    ));
    if args.dry_run {
        return Ok(());
    }
    let start = Instant::now();
    build.run(progress_bar()?).map_err(|error| match error {
        Error::Write { .. } => anyhow!("{error}; the same command goes on from here"),
        error => error.into(),
    })?;
    say(format!("Built {files} in {:.1} s.", start.elapsed().as_secs_f64()));
    Ok(())
}
