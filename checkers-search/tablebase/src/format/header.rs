//! The envelope of every format's header. It lets a newer file be told from a corrupt one.
//!
//! ```text
//! MAGIC | version (u32) | the body's length (u32) | body | CRC-32 of all before it
//! ```

use std::path::{Path, PathBuf};

use crate::{
    FileName,
    error::Fault,
    material::{Ending, Material},
    ranks::MAX_PIECES,
};

const MAGIC: &[u8; 16] = b"checkers table\r\n";
const BODY_START: usize = MAGIC.len() + 2 * size_of::<u32>();
pub(super) const CHECKSUM_BYTES: usize = size_of::<u32>();

/// A header's version, where it ends, and its checksum.
#[derive(Clone, Copy)]
pub(super) struct Seal {
    pub version: u32,
    pub len: usize,
    pub checksum: u32,
}

/// The header with this body.
pub(super) fn seal(version: u32, body: &[u8]) -> (Vec<u8>, Seal) {
    let numbers = [version, body.len() as u32].map(u32::to_le_bytes).concat();
    let mut bytes = [&MAGIC[..], &numbers, body].concat();
    let checksum = crc32fast::hash(&bytes);
    bytes.extend(checksum.to_le_bytes());
    let len = bytes.len();
    (bytes, Seal { version, len, checksum })
}

impl Seal {
    pub fn check(file: &[u8]) -> Result<Self, Fault> {
        let Some(rest) = file.strip_prefix(MAGIC) else {
            return Err(if MAGIC.starts_with(file) { Fault::Truncated } else { Fault::Foreign });
        };
        let mut reader = Reader(rest);
        let (version, checksum) = reader.envelope().ok_or(Fault::Truncated)?;
        let len = file.len() - reader.0.len();
        if crc32fast::hash(&file[..len - CHECKSUM_BYTES]) != checksum {
            return Err(Fault::Corrupt);
        }
        Ok(Self { version, len, checksum })
    }

    pub fn body(self, file: &[u8]) -> Reader<'_> {
        Reader(&file[BODY_START..self.len - CHECKSUM_BYTES])
    }
}

/// The path of a file that says that it has this name. One with no path gets the right name.
pub(super) fn confirm_name(name: FileName, path: Option<&Path>) -> Result<PathBuf, Fault> {
    let path = path.map_or_else(|| name.to_string().into(), Path::to_owned);
    if path.ends_with(name.to_string()) { Ok(path) } else { Err(Fault::Misnamed(name)) }
}

pub(super) struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn bytes(&mut self, len: usize) -> Option<&'a [u8]> {
        self.0.split_off(..len)
    }

    pub fn number<T, const N: usize>(&mut self, parse: fn([u8; N]) -> T) -> Option<T> {
        self.bytes(N)?.try_into().ok().map(parse)
    }

    /// An ending, given as its first slice's four counts of pieces.
    pub fn ending(&mut self) -> Option<Ending> {
        let first = self.number(Material::from_counts)?;
        Ending::up_to(MAX_PIECES).find(|ending| ending.first() == first)
    }

    /// A slice's losses, draws and wins.
    pub fn counts(&mut self) -> Option<[u64; 3]> {
        let mut count = || self.number(u64::from_le_bytes);
        Some([count()?, count()?, count()?])
    }

    fn envelope(&mut self) -> Option<(u32, u32)> {
        let (version, len) = (self.number(u32::from_le_bytes)?, self.number(u32::from_le_bytes)?);
        self.bytes(len as usize)?;
        Some((version, self.number(u32::from_le_bytes)?))
    }
}
