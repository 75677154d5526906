//! Writes segments as they are solved, and then what could not be known before them.

use std::io::{self, Seek, SeekFrom, Write};

use super::{Directory, ENTRY_BYTES, Encoder, Part, VERSION};
use crate::tablebase::{format::header, material::Ending};

pub(in crate::tablebase) struct Writer<W> {
    out: W,
    ending: Ending,
    directory: Directory,
    entries: Vec<[u8; ENTRY_BYTES]>,
    counts: [[u64; 3]; 2],
    code: Vec<u8>,
    len: u64,
}

impl<W: Write + Seek> Writer<W> {
    pub fn new(out: W, ending: Ending, encoder: &Encoder) -> io::Result<Self> {
        let directory = Directory::new(ending);
        let entries = vec![[0; _]; directory.len];
        let code = encoder.description().into();
        let mut writer =
            Self { out, ending, directory, entries, code, counts: [[0; 3]; 2], len: 0 };
        for number in 0..directory.len {
            writer.add_segment(number, &[], 0)?;
        }
        writer.len = (writer.header().len() + directory.len * ENTRY_BYTES) as u64;
        writer.out.seek(SeekFrom::Start(writer.len))?;
        Ok(writer)
    }

    pub fn add(&mut self, part: &Part) -> io::Result<()> {
        let slice = self.directory.slice(part.material);
        for (total, count) in self.counts[slice].iter_mut().zip(part.counts) {
            *total += count;
        }
        let mut segments = (self.directory.entry(slice, part.groups)..).zip(&part.segments);
        segments
            .try_for_each(|(number, (bytes, results))| self.add_segment(number, bytes, *results))
    }

    /// Adds a segment, of which this many bytes are results.
    fn add_segment(&mut self, number: usize, bytes: &[u8], results: usize) -> io::Result<()> {
        let start = u32::try_from(self.len).map_err(|_| io::ErrorKind::FileTooLarge)?;
        let fields = [start, results as u32, (bytes.len() - results) as u32].map(u32::to_le_bytes);
        let checksum = self.directory.checksum(number, fields.as_flattened(), bytes);
        let entry = [fields[0], fields[1], fields[2], checksum.to_le_bytes()];
        self.entries[number].copy_from_slice(entry.as_flattened());
        self.len += bytes.len() as u64;
        self.out.write_all(bytes)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.out.rewind()?;
        self.out.write_all(&self.header())?;
        self.out.write_all(self.entries.as_flattened())
    }

    fn header(&self) -> Vec<u8> {
        let mut body = self.ending.first().counts().to_vec();
        let counts = self.counts[..self.ending.slices().count()].as_flattened();
        body.extend([self.len].iter().chain(counts).flat_map(|number| number.to_le_bytes()));
        body.extend(&self.code);
        header::seal(VERSION, &body).0
    }
}
