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
  checkers pdn normalize --encoding windows-1250 warsaw.pdn > clean.pdn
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
    crate::files::refuse_stdout(&[&args.file])?;
    let input = Input::open(&args.file, args.reading)?;
    let mut output = Output::new(&input.name, args.writing);
    for entry in input.entries() {
        output.write(&entry?)?;
    }
    output.finish()
}
