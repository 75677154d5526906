use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, ensure};
use checkers_core::Position;
use checkers_search::tablebase::Tablebase;

use super::{Folder, say, warn};

const EXAMPLES: &str = "\
Examples:
  checkers tablebase probe B:WK32:BK1,K30
  checkers tablebase probe < positions.txt";

/// Far more than any FEN takes.
const MAX_LINE_BYTES: usize = 4096;

/// Say `win N`, `loss N`, `draw` or `unknown` for the side to move, in plies; `win` or `loss` alone
/// where the tables have no distance
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The positions [default: one on each line of standard input]
    #[arg(value_name = "FEN")]
    fens: Vec<String>,
}

pub(super) fn run(args: &Args, folder: &Folder) -> Result<()> {
    let mut prober = Prober { tables: folder.find()?, warned: 0 };
    if prober.tables.is_none() {
        say(format!("warning: {}", folder.no_tables()));
    }
    prober.warn();
    if args.fens.is_empty() || args.fens == ["-"] {
        return prober.answer_lines(io::stdin().lock());
    }
    for (number, fen) in (1..).zip(&args.fens) {
        prober.answer(&fen.parse().with_context(|| format!("position {number}"))?)?;
    }
    Ok(())
}

struct Prober {
    tables: Option<Tablebase>,
    /// How many of the tables' warnings have been shown.
    warned: usize,
}

impl Prober {
    fn answer_lines(&mut self, mut input: impl BufRead) -> Result<()> {
        for number in 1_u64.. {
            let mut line = Vec::new();
            if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            ensure!(line.len() <= MAX_LINE_BYTES, "line {number} is over {MAX_LINE_BYTES} bytes");
            let line = encoding_rs::UTF_8.decode_with_bom_removal(&line).0;
            let fen = line.trim();
            if !fen.is_empty() {
                self.answer(&fen.parse().with_context(|| format!("line {number}"))?)?;
            }
        }
        Ok(())
    }

    fn answer(&mut self, position: &Position) -> io::Result<()> {
        let answer = |tables: &Tablebase| match tables.probe(position) {
            Some(verdict) => Some(verdict.to_string()),
            None => tables.probe_wdl(position).map(|wdl| wdl.to_string()),
        };
        match self.tables.as_ref().and_then(answer) {
            Some(answer) => writeln!(io::stdout(), "{answer}"),
            None => {
                self.warn();
                writeln!(io::stdout(), "unknown")
            }
        }
    }

    fn warn(&mut self) {
        let warnings = self.tables.as_ref().map(Tablebase::warnings).unwrap_or_default();
        warn(&warnings[self.warned..]);
        self.warned = warnings.len();
    }
}
