//! An ending's file, in either format. Numbers are little-endian.

pub(super) mod distances;
mod frame;
mod header;
mod huffman;
mod map;
pub(super) mod results;

use std::{
    borrow::Cow,
    fs::{self, File},
    io::BufWriter,
    path::Path,
};

use self::{distances::DistancesFile, header::Seal, map::Bytes, results::ResultsFile};
use super::{Error, Slice, error::Fault, material::Ending};

/// A file's name until it is whole. The next build writes over what a killed one left.
const UNFINISHED: &str = "build.part";

const BUFFER_BYTES: usize = 1 << 20;

pub(super) enum TableFile {
    Distances(DistancesFile),
    Results(ResultsFile),
}

impl TableFile {
    /// Maps a file, and checks its header, name and length.
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let bytes = Bytes::map(path).map_err(|error| Fault::Unreadable(error.to_string()))?;
        Self::new(Some(path), bytes)
    }

    /// Takes a file's bytes, and checks its header and length. The header gives it its name.
    pub fn from_bytes(bytes: Cow<'static, [u8]>) -> Result<Self, Fault> {
        Self::new(None, Bytes::Given(bytes))
    }

    fn new(path: Option<&Path>, bytes: Bytes) -> Result<Self, Fault> {
        let seal = Seal::check(&bytes)?;
        match seal.version {
            distances::VERSION => DistancesFile::new(path, bytes, seal).map(Self::Distances),
            results::VERSION => ResultsFile::new(path, bytes, seal).map(Self::Results),
            version => Err(Fault::Version(version)),
        }
    }

    pub fn distances(&self) -> Option<&DistancesFile> {
        if let Self::Distances(file) = self { Some(file) } else { None }
    }

    pub fn results(&self) -> Option<&ResultsFile> {
        if let Self::Results(file) = self { Some(file) } else { None }
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Distances(file) => file.path(),
            Self::Results(file) => &file.path,
        }
    }

    pub fn ending(&self) -> Ending {
        match self {
            Self::Distances(file) => file.ending(),
            Self::Results(file) => file.ending,
        }
    }

    pub fn slices(&self) -> &[Slice] {
        match self {
            Self::Distances(file) => file.slices(),
            Self::Results(file) => &file.slices,
        }
    }

    /// Whether every segment passes its checksum.
    pub fn is_intact(&self) -> bool {
        match self {
            Self::Distances(file) => file.is_intact(),
            Self::Results(file) => file.is_intact(),
        }
    }
}

/// Writes a file that appears only when whole, replacing any of the same name.
pub(super) fn save(
    path: &Path,
    write: impl FnOnce(&mut BufWriter<File>) -> Result<(), Error>,
) -> Result<(), Error> {
    let unfinished = path.with_file_name(UNFINISHED);
    let failed = |cause| Error::Write { path: path.into(), cause };
    let saved = File::create(&unfinished).map_err(failed).and_then(|file| {
        let mut file = BufWriter::with_capacity(BUFFER_BYTES, file);
        write(&mut file)?;
        let synced = file.into_inner().map_err(Into::into).and_then(|file| file.sync_all());
        synced.and_then(|()| fs::rename(&unfinished, path)).map_err(failed)
    });
    if saved.is_err() {
        // Gives the space back to a full disk. The first failure is the one to report.
        let _ = fs::remove_file(&unfinished);
    }
    saved
}
