//! `checkers pdn`: checks, cleans, annotates and searches files of games.

mod annotate;
mod check;
mod checkerboard;
mod find;
mod input;
mod normalize;
mod output;
mod problems;

pub use input::Reading;
#[cfg(feature = "solve")]
pub use input::counted;
pub use problems::{Problem, Problems};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  checkers pdn check games.pdn
  checkers pdn normalize games.pdn > clean.pdn
  checkers pdn annotate mine.pdn --time 1 > annotated.pdn
  checkers pdn find games.pdn --player tinsley --moves \"11-15 23-19\" --next")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, clap::Subcommand)]
enum Command {
    Check(check::Args),
    Normalize(normalize::Args),
    Annotate(annotate::Args),
    Find(find::Args),
}

pub fn run(args: Args) -> anyhow::Result<()> {
    match args.command {
        Command::Check(args) => check::run(&args),
        Command::Normalize(args) => normalize::run(&args),
        Command::Annotate(args) => annotate::run(&args),
        Command::Find(args) => find::run(&args),
    }
}
