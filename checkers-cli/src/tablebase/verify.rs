use std::io::{self, Write};

use anyhow::{Result, bail};

use super::{Folder, count, progress_bar, say};

pub(super) fn run(folder: &Folder) -> Result<()> {
    let tables = folder.open()?;
    let faults = tables.verify(progress_bar()?)?;
    faults.iter().for_each(say);
    folder.note_missing(&tables);
    if !faults.is_empty() {
        bail!("{} did not pass", count(faults.len(), "file"));
    }
    let positions = tables.slices().map(|slice| slice.wins() + slice.losses() + slice.draws());
    let (positions, slices) = (positions.sum::<u64>(), count(tables.slices().count(), "slice"));
    writeln!(io::stdout(), "ok: {positions} positions in {slices} agree with their successors")?;
    Ok(())
}
