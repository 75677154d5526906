//! Look-ups in a mapped file, each segment checked the first time that it is read.

use std::{
    cmp::Ordering,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use rayon::prelude::*;

use super::{
    header::Header,
    runs::SEGMENT,
    stream::{OFFSET_BYTES, Stream, segment_checksum, segments_per_stream},
};
use crate::{
    Slice, Verdict, Wdl,
    cell::Cell,
    error::Fault,
    format::{
        header::{CHECKSUM_BYTES, Seal, confirm_name},
        map::Bytes,
    },
    material::Ending,
    memory::Memory,
    name::Kind,
};

/// An open file. Its methods give `None` where they find it corrupt.
pub(crate) struct DistancesFile {
    path: PathBuf,
    bytes: Bytes,
    header: Header,
    seal: Seal,
    segments_per_stream: usize,
    /// Which segments have passed their checksums.
    checked: Vec<AtomicBool>,
}

impl DistancesFile {
    /// Checks a file's header and length.
    pub(in crate::format) fn new(
        path: Option<&Path>,
        bytes: Bytes,
        seal: Seal,
    ) -> Result<Self, Fault> {
        let header = Header::parse(seal.body(&bytes)).ok_or(Fault::Corrupt)?;
        let path = confirm_name(Kind::Distances.of(header.ending), path)?;
        let segments_per_stream = segments_per_stream(header.ending);
        let segments = segments_per_stream * header.codecs.len();
        let checked = (0..segments).map(|_| AtomicBool::new(false)).collect();
        let file = Self { path, bytes, header, seal, segments_per_stream, checked };
        match file.offset(segments).map(|end| file.bytes.len().cmp(&end)) {
            Some(Ordering::Equal) => Ok(file),
            Some(Ordering::Greater) => Err(Fault::Corrupt),
            Some(Ordering::Less) | None => Err(Fault::Truncated),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn ending(&self) -> Ending {
        self.header.ending
    }

    pub fn slices(&self) -> &[Slice] {
        &self.header.slices
    }

    /// Whether every segment passes its checksum.
    pub fn is_intact(&self) -> bool {
        (0..self.checked.len()).all(|number| self.segment(number).is_some())
    }

    /// The result at an index of one of the [`slices`](Self::slices), where there is no capture.
    #[inline]
    pub fn wdl(&self, slice: usize, index: u64) -> Option<Wdl> {
        Wdl::ALL.get(usize::from(self.get(Stream::Wdl.place(slice), index)?)).copied()
    }

    /// The distance where [`wdl`](Self::wdl) gives a loss.
    pub fn loss(&self, slice: usize, index: u64) -> Option<u16> {
        Some(2 * self.get(Stream::Losses.place(slice), index)?)
    }

    /// Fills the ending's cells with what the file holds. Each win reads as a win in one, and
    /// captures and holes as anything.
    pub fn load(&self, memory: &mut Memory) -> Option<()> {
        self.ending().slices().enumerate().try_for_each(|(slice, material)| {
            let segments = memory.cells_mut(material).par_chunks_mut(SEGMENT).enumerate();
            segments.try_for_each(|(segment, cells)| self.load_segment(slice, segment, cells))
        })
    }

    fn load_segment(&self, slice: usize, segment: usize, cells: &mut [Cell]) -> Option<()> {
        let [results, losses] = Stream::ALL.map(|stream| {
            let place = stream.place(slice);
            let bytes = self.segment(place * self.segments_per_stream + segment)?;
            self.header.codecs[place].decode(bytes, cells.len())
        });
        for ((cell, wdl), moves) in cells.iter_mut().zip(results?).zip(losses?) {
            *cell = Cell::new(match Wdl::ALL.get(usize::from(wdl))? {
                Wdl::Win => Verdict::Win(1),
                Wdl::Draw => Verdict::Draw,
                Wdl::Loss => Verdict::Loss(2 * moves),
            });
        }
        Some(())
    }

    #[inline]
    fn get(&self, place: usize, index: u64) -> Option<u16> {
        let (segment, offset) = (index / SEGMENT as u64, index % SEGMENT as u64);
        let bytes = self.segment(place * self.segments_per_stream + segment as usize)?;
        self.header.codecs[place].get(bytes, offset as usize)
    }

    #[inline]
    fn offset(&self, number: usize) -> Option<usize> {
        let bytes = self.bytes.get(self.seal.len + number * OFFSET_BYTES..)?.first_chunk()?;
        u64::from_le_bytes(*bytes).try_into().ok()
    }

    #[inline]
    fn segment(&self, number: usize) -> Option<&[u8]> {
        let stored = self.bytes.get(self.offset(number)?..self.offset(number + 1)?)?;
        let (bytes, checksum) = stored.split_last_chunk::<CHECKSUM_BYTES>()?;
        if !self.checked[number].load(Relaxed) {
            if segment_checksum(self.seal.checksum, number, bytes) != *checksum {
                return None;
            }
            self.checked[number].store(true, Relaxed);
        }
        Some(bytes)
    }
}
