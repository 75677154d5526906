//! Writes segments as they are solved, and then what could not be known before them.

use std::io::{self, Seek, SeekFrom, Write};

use super::{
    codec::Encoder,
    directory::{Directory, ENTRY_BYTES},
    header::{Header, Rule},
    sheet::Part,
};
use crate::{material::Ending, name::Kind};

pub(crate) struct Writer<W> {
    out: W,
    header: Header,
    directory: Directory,
    entries: Vec<[u8; ENTRY_BYTES]>,
}

impl<W: Write + Seek> Writer<W> {
    pub fn new(out: W, ending: Ending, rule: Option<Rule>, encoder: &Encoder) -> io::Result<Self> {
        let name = if rule.is_some() { Kind::Rule } else { Kind::Results }.of(ending);
        let header =
            Header { name, len: 0, counts: [[0; 3]; 2], code: encoder.description(), rule };
        let directory = Directory::new(ending);
        let mut writer = Self { out, header, directory, entries: vec![[0; _]; directory.len] };
        for number in 0..directory.len {
            writer.add_segment(number, &[], 0)?;
        }
        writer.header.len = (writer.header.to_bytes().len() + directory.len * ENTRY_BYTES) as u64;
        writer.out.seek(SeekFrom::Start(writer.header.len))?;
        Ok(writer)
    }

    pub fn add(&mut self, part: &Part) -> io::Result<()> {
        let slice = self.directory.slice(part.material);
        for (total, count) in self.header.counts[slice].iter_mut().zip(part.counts) {
            *total += count;
        }
        let mut segments = (self.directory.entry(slice, part.groups)..).zip(&part.segments);
        segments
            .try_for_each(|(number, (bytes, results))| self.add_segment(number, bytes, *results))
    }

    /// Adds a segment, of which this many bytes are results.
    fn add_segment(&mut self, number: usize, bytes: &[u8], results: usize) -> io::Result<()> {
        let start = u32::try_from(self.header.len).map_err(|_| io::ErrorKind::FileTooLarge)?;
        let fields = [start, results as u32, (bytes.len() - results) as u32].map(u32::to_le_bytes);
        let checksum = self.directory.checksum(number, fields.as_flattened(), bytes);
        let entry = [fields[0], fields[1], fields[2], checksum.to_le_bytes()];
        self.entries[number].copy_from_slice(entry.as_flattened());
        self.header.len += bytes.len() as u64;
        self.out.write_all(bytes)
    }

    /// Takes each slice's longest phase, which only a file under the rule keeps.
    pub fn finish(mut self, longest: [u16; 2]) -> io::Result<()> {
        self.header.rule = self.header.rule.map(|rule| Rule { longest, ..rule });
        self.out.rewind()?;
        self.out.write_all(&self.header.to_bytes())?;
        self.out.write_all(self.entries.as_flattened())
    }
}
