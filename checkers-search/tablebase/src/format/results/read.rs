//! Look-ups in a file of results, each segment checked the first time that it is read.

use std::{
    cmp::Ordering,
    ops::Range,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering::Relaxed},
};

use super::{
    codec::{Decoder, RESULT_BITS, STAGE_BITS},
    directory::{Directory, ENTRY_BYTES, SEGMENT, SEGMENT_WORDS},
    header::{Header, Rule},
    sheet,
};
use crate::{
    FileName, Slice, Wdl,
    error::Fault,
    format::{
        header::{Seal, confirm_name},
        map::Bytes,
    },
    layout::{Group, Placement},
    material::Material,
    plane::Plane,
};

/// An open file. Its methods give `None` where they find it corrupt.
pub(crate) struct ResultsFile {
    pub path: PathBuf,
    pub name: FileName,
    pub rule: Option<Rule>,
    pub slices: Vec<Slice>,
    bytes: Bytes,
    header_len: usize,
    directory: Directory,
    decoder: Decoder,
    /// A bit for each segment that has passed its checksum.
    checked: Vec<AtomicU32>,
}

impl ResultsFile {
    /// Checks a file's header and length.
    pub(in crate::format) fn new(
        path: Option<&Path>,
        bytes: Bytes,
        seal: Seal,
    ) -> Result<Self, Fault> {
        let Header { name, len, counts, code, rule } =
            Header::parse(seal.version, seal.body(&bytes)).ok_or(Fault::Corrupt)?;
        let decoder = Decoder::new(&code).ok_or(Fault::Corrupt)?;
        let slice = |(material, counts)| Slice { material, counts, longest: None, rule: None };
        let slices = name.ending.slices().zip(counts).map(slice).collect();
        match (bytes.len() as u64).cmp(&len) {
            Ordering::Less => return Err(Fault::Truncated),
            Ordering::Greater => return Err(Fault::Corrupt),
            Ordering::Equal => {}
        }
        let directory = Directory::new(name.ending);
        let checked = (0..directory.len.div_ceil(32)).map(|_| AtomicU32::new(0)).collect();
        let path = confirm_name(name, path)?;
        Ok(Self {
            path,
            name,
            rule,
            slices,
            bytes,
            header_len: seal.len,
            directory,
            decoder,
            checked,
        })
    }

    /// Whether every segment passes its checksum.
    pub fn is_intact(&self) -> bool {
        self.bytes.read_ahead(true);
        let is_intact = (0..self.directory.len).all(|number| self.segment(number).is_some());
        self.expect_probes();
        is_intact
    }

    /// Lets a probe read one page from the disk, and not the many around it. That is quicker, and
    /// keeps more of what is useful in memory when the files do not fit.
    pub fn expect_probes(&self) {
        self.bytes.read_ahead(false);
    }

    /// Whether it has the segment of a position, which an overlay may not.
    #[inline]
    pub fn holds(&self, slice: usize, placements: [Placement; 2]) -> Option<bool> {
        Some(!self.segment(self.locate(slice, placements).0)?[0].is_empty())
    }

    /// The result of a position in which neither side could capture.
    #[inline]
    pub fn wdl(&self, slice: usize, placements: [Placement; 2]) -> Option<Wdl> {
        let (number, offset) = self.locate(slice, placements);
        let label = self.decoder.get::<RESULT_BITS>(self.segment(number)?[0], offset)?;
        [Some(Wdl::Win), None, Some(Wdl::Draw), Some(Wdl::Loss)][label as usize]
    }

    /// The stage where [`wdl`](Self::wdl) gives a loss.
    pub fn stage(&self, slice: usize, placements: [Placement; 2]) -> Option<usize> {
        let (number, offset) = self.locate(slice, placements);
        let stages = self.segment(number)?[1];
        let gray =
            if stages.is_empty() { 0 } else { self.decoder.get::<STAGE_BITS>(stages, offset)? };
        Some((0..STAGE_BITS).fold(0, |stage, shift| stage ^ gray >> shift) as usize)
    }

    /// A tile's lost and unwon positions. Those that the file does not hold read as anything.
    pub fn tile(&self, material: Material, groups: [usize; 2]) -> Option<[Plane; 2]> {
        let [columns, rows] = self.shape(material, groups);
        let mut planes = [(); 2].map(|()| Plane::new(rows.len, columns.len));
        for (number, words) in self.segments_of(material, groups) {
            sheet::decode(&self.decoder, self.segment(number)?[0], &mut planes, words)?;
        }
        Some(planes)
    }

    /// The same under the rule, unless it is no different from this tile of the `base` file.
    pub fn tile_over(
        &self,
        base: (&Self, &[Plane; 2]),
        material: Material,
        groups: [usize; 2],
    ) -> Option<Option<[Plane; 2]>> {
        let mut planes = None;
        for (number, words) in self.segments_of(material, groups) {
            let [results, _] = self.segment(number)?;
            if !results.is_empty() && Some(results) != base.0.segment(number).map(|both| both[0]) {
                sheet::decode(
                    &self.decoder,
                    results,
                    planes.get_or_insert_with(|| base.1.clone()),
                    words,
                )?;
            }
        }
        Some(planes)
    }

    fn shape(&self, material: Material, groups: [usize; 2]) -> [Group; 2] {
        let layouts = self.directory.layouts[self.directory.slice(material)];
        [0, 1].map(|side| layouts[side].groups[groups[side]])
    }

    /// The number of each of a tile's segments, and the words that it has.
    fn segments_of(
        &self,
        material: Material,
        groups: [usize; 2],
    ) -> impl Iterator<Item = (usize, Range<usize>)> {
        let [columns, rows] = self.shape(material, groups);
        let words = rows.len * columns.words();
        let spans = (0..words)
            .step_by(SEGMENT_WORDS)
            .map(move |first| first..words.min(first + SEGMENT_WORDS));
        (self.directory.entry(self.directory.slice(material), groups)..).zip(spans)
    }

    /// A position's segment, and its offset in that.
    #[inline]
    fn locate(&self, slice: usize, [own, other]: [Placement; 2]) -> (usize, usize) {
        let [owns, others] = self.directory.layouts[slice];
        let (column, row) = (owns.seat(own), others.seat(other));
        let index = 64 * owns.groups[column.group].words() * row.number + column.number;
        (self.directory.entry(slice, [column.group, row.group]) + index / SEGMENT, index % SEGMENT)
    }

    /// A segment's results and stages.
    #[inline]
    fn segment(&self, number: usize) -> Option<[&[u8]; 2]> {
        let entry: &[u8; ENTRY_BYTES] =
            self.bytes.get(self.header_len + number * ENTRY_BYTES..)?.first_chunk()?;
        let field = |field: usize| u32::from_le_bytes(entry.as_chunks().0[field]);
        let bytes =
            self.bytes.get(field(0) as usize..)?.get(..field(1).checked_add(field(2))? as usize)?;
        let (checked, bit) = (&self.checked[number / 32], 1 << (number % 32));
        if checked.load(Relaxed) & bit == 0 {
            if self.directory.checksum(number, &entry[..ENTRY_BYTES - 4], bytes) != field(3) {
                return None;
            }
            checked.fetch_or(bit, Relaxed);
        }
        Some(bytes.split_at(field(1) as usize).into())
    }
}
