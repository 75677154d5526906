//! `checkers moves`

use std::io::{self, Write};

use crate::input::GameArgs;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  checkers moves
  checkers moves --moves \"11-15 22-18\"
  checkers moves \"B:W6,14,22,32:B1\"")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut paths = args.game.game()?.position().legal_paths();
    paths.sort_by(|a, b| a.squares().cmp(b.squares()));
    let mut out = io::stdout().lock();
    Ok(paths.iter().try_for_each(|path| writeln!(out, "{path}"))?)
}
