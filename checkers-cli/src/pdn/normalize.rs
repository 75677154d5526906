//! `checkers pdn normalize`.

use std::path::PathBuf;

use anyhow::Result;

use super::input::{Input, Reading};
use super::output::{Output, Writing};

/// Write the same games as clean PDN 3.0
///
/// A game that cannot be read is named on standard error, and copied as it stands.
#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  checkers pdn normalize games.pdn > clean.pdn
  checkers pdn normalize --encoding windows-1251 moscow.pdn > clean.pdn
  checkers pdn normalize --for checkerboard games.pdn > for-checkerboard.pdn")]
pub struct Args {
    /// A PDN file, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

pub fn run(args: &Args) -> Result<()> {
    let mut input = Input::open(&args.file, args.reading)?;
    let mut output = Output::new(&input.name, args.writing);
    while let Some(entry) = input.next_entry()? {
        output.write(&entry)?;
    }
    output.finish()
}
