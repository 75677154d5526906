//! No command writes to a file that it reads.

use std::path::Path;

use anyhow::{Result, ensure};
use same_file::Handle;

/// Refuses if standard output is one of these files, of which `-` is standard input.
pub fn refuse_stdout(inputs: &[impl AsRef<Path>]) -> Result<()> {
    refuse(Handle::stdout().ok(), inputs)
}

/// Refuses if `output` is one of these files, by any name.
#[cfg(feature = "match")]
pub fn refuse_output(output: &Path, inputs: &[impl AsRef<Path>]) -> Result<()> {
    refuse(handle(output), inputs)
}

fn refuse(output: Option<Handle>, inputs: &[impl AsRef<Path>]) -> Result<()> {
    // A terminal is both read and written, and is none the worse.
    let is_file = |output: &Handle| output.as_file().metadata().is_ok_and(|data| data.is_file());
    let Some(output) = output.filter(is_file) else { return Ok(()) };
    for input in inputs.iter().map(AsRef::as_ref) {
        let is_stdin = input == Path::new("-");
        let read = if is_stdin { Handle::stdin().ok() } else { handle(input) };
        let name = if is_stdin { Path::new("standard input") } else { input }.display();
        ensure!(read.as_ref() != Some(&output), "{name} is also the output: write to another file");
    }
    Ok(())
}

/// Opening anything but a plain file could wait, or take what a pipe holds.
fn handle(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}
