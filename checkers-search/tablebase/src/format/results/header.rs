//! What a file of results says about itself.

use super::codec::SYMBOLS;
use crate::{
    FileName,
    format::header::{Reader, seal},
    material::MAX_SIDE,
    name::Kind,
};

pub(super) struct Header {
    pub name: FileName,
    /// The file's length.
    pub len: u64,
    /// Each slice's losses, draws and wins.
    pub counts: [[u64; 3]; 2],
    pub code: [u8; SYMBOLS],
    pub rule: Option<Rule>,
}

/// What only a file of results under the forty-move rule has.
#[derive(Clone, Copy)]
pub(crate) struct Rule {
    /// The quiet plies that draw a game. Only tests have fewer than eighty.
    pub limit: u8,
    /// Whether it has every segment, as it must beside a file of distances.
    pub is_whole: bool,
    /// For each slice, the plies in the longest phase if the rule is ignored.
    pub longest: [u16; 2],
}

impl Header {
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut body = self.name.ending.first().counts().to_vec();
        let counts = self.counts[..self.name.ending.slices().count()].as_flattened();
        body.extend([self.len].iter().chain(counts).flat_map(|number| number.to_le_bytes()));
        body.extend(self.code);
        if let Some(Rule { limit, is_whole, longest }) = self.rule {
            body.extend([limit, is_whole.into()]);
            body.extend(longest.map(u16::to_le_bytes).concat());
        }
        seal(self.name.version(), &body).0
    }

    pub fn parse(version: u32, mut body: Reader) -> Option<Self> {
        let ending = body.ending().filter(|ending| ending.per_side() <= MAX_SIDE)?;
        let names = [Kind::Results, Kind::Rule].map(|kind| kind.of(ending));
        let name = names.into_iter().find(|name| name.version() == version)?;
        let (len, mut counts) = (body.number(u64::from_le_bytes)?, [[0; 3]; 2]);
        for counts in &mut counts[..ending.slices().count()] {
            *counts = body.counts()?;
        }
        let (code, mut rule) = (body.number(|lengths| lengths)?, None);
        if name.kind == Kind::Rule {
            let [limit, whole] = body.number(|bytes| bytes)?;
            let longest = [body.number(u16::from_le_bytes)?, body.number(u16::from_le_bytes)?];
            rule = Some(Rule { limit, is_whole: whole != 0, longest });
        }
        Some(Self { name, len, counts, code, rule })
    }
}
