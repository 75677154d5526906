//! `checkers moves`

use std::io::{self, Write};

use crate::input;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  checkers moves
  checkers moves \"B:W6,14,22,32:B1\"")]
pub struct Args {
    /// The position [default: the start]
    fen: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut paths = input::position(args.fen.as_deref())?.legal_paths();
    paths.sort_by(|a, b| a.squares().cmp(b.squares()));
    let mut out = io::stdout().lock();
    Ok(paths.iter().try_for_each(|path| writeln!(out, "{path}"))?)
}
