//! An ending's file, in any format. Numbers are little-endian.

pub(super) mod distances;
mod frame;
mod header;
mod huffman;
mod map;
pub(super) mod results;
pub(super) mod save;

use std::{borrow::Cow, path::Path};

use self::{distances::DistancesFile, header::Seal, map::Bytes, results::ResultsFile};
use crate::{FileName, Slice, error::Fault, material::Ending, name::Kind};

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
            1 => DistancesFile::new(path, bytes, seal).map(Self::Distances),
            2..=4 => ResultsFile::new(path, bytes, seal).map(Self::Results),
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
            Self::Results(file) => file.name.ending,
        }
    }

    pub fn name(&self) -> FileName {
        match self {
            Self::Distances(file) => Kind::Distances.of(file.ending()),
            Self::Results(file) => file.name,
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
