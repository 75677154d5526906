//! What a file says about itself.
//!
//! ```text
//! MAGIC | version (u32) | the body's length (u32) | body | CRC-32 of all before it
//! body:   the first slice's four counts of pieces (u8) | slice | slice, unless the armies are even
//! slice:  losses, draws, wins (u64) | longest win, longest loss (u16) | codec | codec
//! codec:  its description's length (u16) | description
//! ```
//!
//! Every version keeps the first line, so a newer file can be told from a corrupt one.

use super::{CHECKSUM_BYTES, Stream, runs::Codec};
use crate::tablebase::{
    Slice,
    error::Fault,
    index::MAX_PIECES,
    material::{Ending, Material},
};

const MAGIC: &[u8; 16] = b"checkers table\r\n";
const VERSION: u32 = 1;

pub(super) struct Header {
    pub ending: Ending,
    pub slices: Vec<Slice>,
    /// By [`Stream::place`].
    pub codecs: Vec<Codec>,
}

/// Where a header ends, and its checksum.
#[derive(Clone, Copy)]
pub(super) struct Seal {
    pub len: usize,
    pub checksum: u32,
}

impl Header {
    pub fn to_bytes(&self) -> (Vec<u8>, Seal) {
        let mut body = self.ending.first().counts().to_vec();
        for (slice, codecs) in self.slices.iter().zip(self.codecs.chunks(Stream::ALL.len())) {
            body.extend(slice.counts.map(u64::to_le_bytes).concat());
            body.extend([slice.longest_win, slice.longest_loss].map(u16::to_le_bytes).concat());
            for description in codecs.iter().map(Codec::description) {
                body.extend((description.len() as u16).to_le_bytes());
                body.extend(description);
            }
        }
        let numbers = [VERSION, body.len() as u32].map(u32::to_le_bytes).concat();
        let mut bytes = [&MAGIC[..], &numbers, &body].concat();
        let checksum = crc32fast::hash(&bytes);
        bytes.extend(checksum.to_le_bytes());
        let len = bytes.len();
        (bytes, Seal { len, checksum })
    }

    pub fn parse(file: &[u8]) -> Result<(Self, Seal), Fault> {
        let Some(rest) = file.strip_prefix(MAGIC) else {
            return Err(if MAGIC.starts_with(file) { Fault::Truncated } else { Fault::Foreign });
        };
        let mut reader = Reader(rest);
        let (version, body, checksum) = reader.envelope().ok_or(Fault::Truncated)?;
        let len = file.len() - reader.0.len();
        if crc32fast::hash(&file[..len - CHECKSUM_BYTES]) != checksum {
            return Err(Fault::Corrupt);
        }
        if version != VERSION {
            return Err(Fault::Version(version));
        }
        Ok((Reader(body).header().ok_or(Fault::Corrupt)?, Seal { len, checksum }))
    }
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn bytes(&mut self, len: usize) -> Option<&'a [u8]> {
        self.0.split_off(..len)
    }

    fn number<T, const N: usize>(&mut self, parse: fn([u8; N]) -> T) -> Option<T> {
        self.bytes(N)?.try_into().ok().map(parse)
    }

    fn envelope(&mut self) -> Option<(u32, &'a [u8], u32)> {
        let (version, len) = (self.number(u32::from_le_bytes)?, self.number(u32::from_le_bytes)?);
        Some((version, self.bytes(len as usize)?, self.number(u32::from_le_bytes)?))
    }

    fn header(&mut self) -> Option<Header> {
        let first = self.number(Material::from_counts)?;
        let ending = Ending::up_to(MAX_PIECES).find(|ending| ending.first() == first)?;
        let mut header = Header { ending, slices: Vec::new(), codecs: Vec::new() };
        for material in ending.slices() {
            header.slices.push(self.slice(material)?);
            for _ in Stream::ALL {
                let len = self.number(u16::from_le_bytes)?;
                header.codecs.push(Codec::from_description(self.bytes(len.into())?)?);
            }
        }
        Some(header)
    }

    fn slice(&mut self, material: Material) -> Option<Slice> {
        let mut count = || self.number(u64::from_le_bytes);
        let counts = [count()?, count()?, count()?];
        let mut plies = || self.number(u16::from_le_bytes);
        Some(Slice { material, counts, longest_win: plies()?, longest_loss: plies()? })
    }
}
