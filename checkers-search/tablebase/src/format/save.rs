//! Putting a finished file in its folder.

use std::{
    fs::{self, File},
    io::BufWriter,
    path::Path,
};

use crate::Error;

/// A file's name until it is whole. The next build replaces what a killed one left.
const UNFINISHED: &str = "build.part";

const BUFFER_BYTES: usize = 1 << 20;

/// Writes a file that appears only when whole, replacing any of the same name.
pub(crate) fn save(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<File>) -> Result<(), Error>,
) -> Result<(), Error> {
    let unfinished = path.with_file_name(UNFINISHED);
    let failed = |cause| Error::Write { path: path.into(), cause };
    // What a killed build left may be read-only already.
    let _ = fs::remove_file(&unfinished);
    let saved = File::create(&unfinished).map_err(failed).and_then(|file| {
        let mut file = BufWriter::with_capacity(BUFFER_BYTES, file);
        write(&mut file)?;
        let synced = file.into_inner().map_err(Into::into).and_then(|file| file.sync_all());
        protect(&unfinished);
        synced.and_then(|()| fs::rename(&unfinished, path)).map_err(failed)
    });
    if saved.is_err() {
        // Gives the space back to a full disk. The first failure is the one to report.
        let _ = fs::remove_file(&unfinished);
    }
    saved
}

/// Makes a table read-only, because writing over a mapped file kills the programs that read it.
/// Windows refuses such writes itself, and would not let a build replace a read-only file.
pub(crate) fn protect(path: &Path) {
    if cfg!(unix)
        && let Ok(file) = fs::metadata(path)
    {
        let mut permissions = file.permissions();
        permissions.set_readonly(true);
        // Some drives have no permissions, which is no reason not to build.
        let _ = fs::set_permissions(path, permissions);
    }
}
