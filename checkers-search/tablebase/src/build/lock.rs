//! Keeps a second build out of a folder.

use std::{
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use crate::Error;

/// The system holds the lock, so a killed build never leaves the folder locked.
pub(super) struct Lock {
    path: PathBuf,
    _file: File,
}

impl Lock {
    /// Locks a folder, making it if need be.
    pub fn new(folder: &Path) -> Result<Self, Error> {
        let path = folder.join("build.lock");
        let file = fs::create_dir_all(folder)
            .and_then(|()| File::create(&path))
            .map_err(|cause| Error::Write { path: folder.into(), cause })?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Err(Error::Busy(folder.into())),
            // Some network drives have no locks, which is no reason not to build.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path, _file: file }),
        }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        // One that is left behind does no harm.
        let _ = fs::remove_file(&self.path);
    }
}
