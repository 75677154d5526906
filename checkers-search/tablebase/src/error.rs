//! What can go wrong with a folder of tables, and with one file in it.

use std::{
    io,
    path::{Path, PathBuf},
};

use checkers_core::Position;

use crate::FileName;

/// Why tables could not be opened, built or verified.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The folder could not be listed.
    #[error("cannot read the endgame tables in {}: {cause}", folder.display())]
    #[non_exhaustive]
    Read {
        /// The folder.
        folder: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// A file or folder could not be written. The tables finished before it are kept.
    #[error("cannot write {}: {cause}", path.display())]
    #[non_exhaustive]
    Write {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// No tables have this number of pieces.
    #[error("tables have from 2 to 8 pieces, not {0}")]
    Pieces(usize),
    /// Distances were asked for with this many pieces, which is more than six.
    #[error("tables of {0} pieces can have only win, draw and loss, and no distances")]
    Distances(usize),
    /// Another build is at work in this folder.
    #[error("another build is at work in {}", .0.display())]
    Busy(PathBuf),
    /// The system refuses this many bytes of memory.
    #[error("this needs {:.1} GiB of memory, which the system cannot give", *.0 as f64 / GIB)]
    Memory(u64),
    /// The disk has too little room for the tables.
    #[error("this needs {:.2} GiB of disk, and {} has room for {:.2} GiB", *needed as f64 / GIB, folder.display(), *free as f64 / GIB)]
    #[non_exhaustive]
    Disk {
        /// The folder.
        folder: PathBuf,
        /// About how many bytes the build would add to it.
        needed: u64,
        /// How many are free.
        free: u64,
    },
    /// The system refuses to start this many threads.
    #[error("cannot start {0} threads")]
    Threads(usize),
    /// The caller has asked it to stop. The tables finished before are kept.
    #[error("it was stopped")]
    Stopped,
    /// A file went bad while a build was reading it.
    #[error(transparent)]
    File(#[from] Warning),
}

const GIB: f64 = (1 << 30) as f64;

/// A file that cannot be trusted. Its message names the file and says why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct Warning {
    path: PathBuf,
    fault: Fault,
}

impl Warning {
    /// The file.
    pub fn path(&self) -> &Path {
        &self.path
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Fault {
    #[error("the endgame table cannot be read: {0}")]
    Unreadable(String),
    #[error("this is not an endgame table")]
    Foreign,
    #[error("the endgame table has format {0}, which this release cannot read")]
    Version(u32),
    #[error("the endgame table is truncated")]
    Truncated,
    #[error("the endgame table is corrupt")]
    Corrupt,
    #[error("this is the endgame table {0} under another name")]
    Misnamed(FileName),
    #[error("the endgame table disagrees with the successors of {0}")]
    WrongValue(Position),
    #[error("the endgame table's totals do not match its positions")]
    WrongTotals,
    #[error("its values cannot be checked without a sound {0}")]
    Unchecked(FileName),
    #[error("its values cannot be checked without a table that {0} leads to")]
    Unknown(Position),
}

impl Fault {
    pub(crate) fn at(self, path: &Path) -> Warning {
        Warning { path: path.to_owned(), fault: self }
    }
}
