use std::io::{self, Write};

use anyhow::Result;

use super::{Folder, warn};

/// Count the wins, losses and draws in each slice, as tab-separated columns
#[derive(clap::Args)]
#[command(after_help = "Example:\n  checkers tablebase stats > slices.tsv")]
pub struct Args {
    /// Add two columns: the wins that the forty-move rule makes draws, and the most plies to a
    /// capture or a man's move
    #[arg(long)]
    rule: bool,
}

const HEADING: &str = "# mover's men, mover's kings, other's men, other's kings, \
                       wins, losses, draws, longest win, longest loss (plies)";

pub(super) fn run(args: &Args, folder: &Folder) -> Result<()> {
    let tables = folder.open()?;
    warn(&tables.warnings());
    folder.note_missing(&tables);

    let mut out = io::stdout().lock();
    writeln!(
        out,
        "{HEADING}{}",
        if args.rule { ", cursed wins, longest phase (plies)" } else { "" }
    )?;
    let mut positions = vec![0; tables.max_pieces() + 1];
    for slice in tables.slices() {
        let material = slice.material();
        let counts = [slice.wins(), slice.losses(), slice.draws()];
        for number in material.map(|count| count as u64).into_iter().chain(counts) {
            write!(out, "{number}\t")?;
        }
        let plies = |plies: Option<u16>| plies.map(u64::from);
        let rest = [
            plies(slice.longest_win()),
            plies(slice.longest_loss()),
            slice.cursed_wins(),
            plies(slice.longest_phase()),
        ];
        let rest = rest.map(|number| number.map_or("-".into(), |number| number.to_string()));
        writeln!(out, "{}", rest[..if args.rule { 4 } else { 2 }].join("\t"))?;
        positions[material.iter().sum::<usize>()] += counts.iter().sum::<u64>();
    }
    for (pieces, total) in positions.into_iter().enumerate().filter(|&(_, total)| total > 0) {
        writeln!(out, "# {pieces} pieces: {total} positions")?;
    }
    Ok(())
}
