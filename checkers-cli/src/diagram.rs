//! `checkers diagram`

use std::io::{self, Write};

use checkers_core::{Color, PdnMove};

use crate::input::GameArgs;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  checkers diagram \"B:W18,K29:B14,K1\"
  checkers diagram --moves \"11-15 22-18\" --svg --arrow 15x22 --bottom black > board.svg")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Write a picture, as SVG, and not text
    #[arg(long)]
    svg: bool,
    /// The side at the bottom of the picture [default: white]
    #[arg(long, value_name = "SIDE", ignore_case = true, requires = "svg")]
    bottom: Option<Side>,
    /// Draw an arrow for this move, or for several joined by commas
    #[arg(long, value_name = "MOVE", value_delimiter = ',', requires = "svg")]
    arrow: Vec<PdnMove>,
    /// Leave the squares' numbers out of the picture
    #[arg(long, requires = "svg")]
    no_numbers: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Side {
    Black,
    White,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let position = args.game.game()?.position();
    if !args.svg {
        return Ok(writeln!(io::stdout(), "{}", position.diagram())?);
    }
    let bottom = if args.bottom == Some(Side::Black) { Color::Black } else { Color::White };
    let picture = position.svg().bottom(bottom).numbers(!args.no_numbers).arrows(&args.arrow);
    Ok(writeln!(io::stdout(), "{picture}")?)
}
