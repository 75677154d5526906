use std::io::{self, Write};

use anyhow::Result;

use super::{Folder, warn};

const HEADING: &str = "# mover's men, mover's kings, other's men, other's kings, \
                       wins, losses, draws, longest win, longest loss (plies)";

pub(super) fn run(folder: &Folder) -> Result<()> {
    let tables = folder.open()?;
    warn(&tables.warnings());
    folder.note_missing(&tables);

    let mut out = io::stdout().lock();
    writeln!(out, "{HEADING}")?;
    let mut positions = vec![0; tables.max_pieces() + 1];
    for slice in tables.slices() {
        let material = slice.material();
        let counts = [slice.wins(), slice.losses(), slice.draws()];
        for number in material.map(|count| count as u64).into_iter().chain(counts) {
            write!(out, "{number}\t")?;
        }
        if slice.has_distances() {
            writeln!(out, "{}\t{}", slice.longest_win(), slice.longest_loss())?;
        } else {
            writeln!(out, "-\t-")?;
        }
        positions[material.iter().sum::<usize>()] += counts.iter().sum::<u64>();
    }
    for (pieces, total) in positions.into_iter().enumerate().filter(|&(_, total)| total > 0) {
        writeln!(out, "# {pieces} pieces: {total} positions")?;
    }
    Ok(())
}
