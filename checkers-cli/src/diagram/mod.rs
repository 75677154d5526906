//! `checkers diagram`

#[cfg(feature = "pdn")]
mod sheet;

use std::io::{self, Write};

use checkers_core::{Color, PdnMove, Position, Svg};

use crate::input::{self, GameArgs};

#[derive(clap::Args)]
#[command(
    mut_arg("fen", input::or_file),
    after_help = "\
Examples:
  checkers diagram \"B:W18,K29:B14,K1\"
  checkers diagram --moves \"11-15 22-18\" --svg --arrow 15x22 --bottom black > board.svg
  checkers diagram problems.pdn --svg > sheet.svg"
)]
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
    #[cfg(feature = "pdn")]
    #[command(flatten)]
    reading: crate::pdn::Reading,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Side {
    Black,
    White,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    #[cfg(feature = "pdn")]
    if let Some(file) = args.game.file()? {
        anyhow::ensure!(args.arrow.is_empty(), "--arrow needs a position, and not a file");
        let problems = crate::pdn::Problems::read(file, args.reading)?;
        let out = &mut io::BufWriter::new(io::stdout().lock());
        if args.svg {
            sheet::write_svg(out, &problems.list, |position| args.picture(position))?;
        } else {
            sheet::write_text(out, &problems.list)?;
        }
        out.flush()?;
        return problems.finish();
    }
    let position = args.game.game()?.position();
    if !args.svg {
        return Ok(writeln!(io::stdout(), "{}", position.diagram())?);
    }
    Ok(writeln!(io::stdout(), "{}", args.picture(&position))?)
}

impl Args {
    fn picture(&self, position: &Position) -> Svg<'_> {
        let bottom = if self.bottom == Some(Side::Black) { Color::Black } else { Color::White };
        position.svg().bottom(bottom).numbers(!self.no_numbers).arrows(&self.arrow)
    }
}
