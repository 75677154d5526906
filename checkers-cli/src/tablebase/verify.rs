use std::{
    fmt::Display,
    io::{self, Write},
};

use anyhow::{Result, bail};
use checkers_search::tablebase::{Slice, Tablebase};

use super::{Folder, count, progress_bar, say};

const EXAMPLES: &str = "\
Examples:
  checkers tablebase verify --dir tables
  checkers tablebase verify --sample 100000000";

/// Check every file's checksums, and every value against its successors. Of the tables built with
/// --wdl, a million values are checked
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Check the results of this many positions instead, from every slice
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    sample: Option<u64>,
}

pub(super) fn run(args: &Args, folder: &Folder) -> Result<()> {
    let tables = folder.open()?;
    let faults = match args.sample {
        Some(positions) => tables.verify_sample(positions, progress_bar()?)?,
        None => tables.verify(progress_bar()?)?,
    };
    faults.iter().for_each(say);
    folder.note_missing(&tables);
    if !faults.is_empty() {
        bail!("{} did not pass", count(faults.len(), "file"));
    }
    let most = if args.sample.is_some() { 0 } else { tables.distance_pieces() };
    let (whole, sampled): (Vec<_>, Vec<_>) =
        tables.slices().partition(|slice| slice.material().iter().sum::<usize>() <= most);
    if !whole.is_empty() {
        let size = |slice: &Slice| slice.wins() + slice.losses() + slice.draws();
        confirm(whole.iter().map(size).sum::<u64>(), &whole)?;
    }
    if !sampled.is_empty() {
        confirm(
            format!("a sample of {}", args.sample.unwrap_or(Tablebase::USUAL_SAMPLE)),
            &sampled,
        )?;
    }
    Ok(())
}

fn confirm(positions: impl Display, slices: &[Slice]) -> io::Result<()> {
    let slices = count(slices.len(), "slice");
    writeln!(io::stdout(), "ok: {positions} positions in {slices} agree with their successors")
}
