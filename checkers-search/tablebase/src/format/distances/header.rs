//! What a file of distances says about itself.
//!
//! ```text
//! body:   the first slice's four counts of pieces (u8) | slice | slice, unless the armies are even
//! slice:  losses, draws, wins (u64) | longest win, longest loss (u16) | codec | codec
//! codec:  its description's length (u16) | description
//! ```

use super::{runs::Codec, stream::Stream};
use crate::{
    Slice,
    format::header::{Reader, Seal, seal},
    material::Ending,
    name::Kind,
};

pub(super) struct Header {
    pub ending: Ending,
    pub slices: Vec<Slice>,
    /// By [`Stream::place`].
    pub codecs: Vec<Codec>,
}

impl Header {
    pub fn to_bytes(&self) -> (Vec<u8>, Seal) {
        let mut body = self.ending.first().counts().to_vec();
        for (slice, codecs) in self.slices.iter().zip(self.codecs.chunks(Stream::ALL.len())) {
            body.extend(slice.counts.map(u64::to_le_bytes).concat());
            body.extend(slice.longest.unwrap_or_default().map(u16::to_le_bytes).concat());
            for description in codecs.iter().map(Codec::description) {
                body.extend((description.len() as u16).to_le_bytes());
                body.extend(description);
            }
        }
        seal(Kind::Distances.of(self.ending).version(), &body)
    }

    pub fn parse(mut body: Reader) -> Option<Self> {
        let mut header = Self { ending: body.ending()?, slices: Vec::new(), codecs: Vec::new() };
        for material in header.ending.slices() {
            let counts = body.counts()?;
            let longest = [body.number(u16::from_le_bytes)?, body.number(u16::from_le_bytes)?];
            header.slices.push(Slice { material, counts, longest: Some(longest), rule: None });
            for _ in Stream::ALL {
                let len = body.number(u16::from_le_bytes)?;
                header.codecs.push(Codec::from_description(body.bytes(len.into())?)?);
            }
        }
        Some(header)
    }
}
