//! From solved slices to a file that appears only when whole.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Write},
    path::Path,
};

use rayon::prelude::*;

use super::{
    CHECKSUM_BYTES, OFFSET_BYTES, Stream,
    header::Header,
    runs::{Codec, Runs, SEGMENT},
    segment_checksum,
};
use crate::tablebase::{Error, Slice, Wdl, cell::Cell, material::Ending, memory::Memory};

/// A file's name until it is whole. The next build writes over what a killed one left.
const UNFINISHED: &str = "build.part";

/// A codec is fitted to about this many segments, spread over its stream.
const SAMPLE_SEGMENTS: usize = 48;

const BUFFER_BYTES: usize = 1 << 20;

/// Writes an ending's file in the folder, replacing any of the same name.
pub(in crate::tablebase) fn write(
    folder: &Path,
    ending: Ending,
    memory: &Memory,
) -> Result<(), Error> {
    let (header, segments) = encode(ending, memory);
    let (unfinished, path) = (folder.join(UNFINISHED), folder.join(ending.file_name()));
    save(&unfinished, &header, &segments).and_then(|()| fs::rename(&unfinished, &path)).map_err(
        |cause| {
            // Gives the space back to a full disk. The first failure is the one to report.
            let _ = fs::remove_file(&unfinished);
            Error::Write { path, cause }
        },
    )
}

fn encode(ending: Ending, memory: &Memory) -> (Header, Vec<Vec<u8>>) {
    let mut header = Header { ending, slices: Vec::new(), codecs: Vec::new() };
    let mut segments = Vec::new();
    for material in ending.slices() {
        let cells = memory.cells(material);
        let slice = Slice::count(material, cells);
        for stream in Stream::ALL {
            let codec = fit(stream, &slice, cells);
            let encode = |cells| codec.encode(&runs(stream, cells));
            segments.par_extend(cells.par_chunks(SEGMENT).map(encode));
            header.codecs.push(codec);
        }
        header.slices.push(slice);
    }
    (header, segments)
}

fn fit(stream: Stream, slice: &Slice, cells: &[Cell]) -> Codec {
    let values = match stream {
        Stream::Wdl => Wdl::ALL.len(),
        Stream::Losses => usize::from(slice.longest_loss) / 2 + 1,
    };
    let segments = cells.par_chunks(SEGMENT);
    let stride = segments.len().div_ceil(SAMPLE_SEGMENTS);
    let sample: Vec<_> = segments.step_by(stride).map(|cells| runs(stream, cells)).collect();
    Codec::fit(values, &sample)
}

fn runs(stream: Stream, cells: &[Cell]) -> Runs {
    Runs::find(&stream.numbers(cells))
}

fn save(path: &Path, header: &Header, segments: &[Vec<u8>]) -> io::Result<()> {
    let mut file = BufWriter::with_capacity(BUFFER_BYTES, File::create(path)?);
    let (bytes, seal) = header.to_bytes();
    file.write_all(&bytes)?;

    let mut offset = (seal.len + (segments.len() + 1) * OFFSET_BYTES) as u64;
    file.write_all(&offset.to_le_bytes())?;
    for segment in segments {
        offset += (segment.len() + CHECKSUM_BYTES) as u64;
        file.write_all(&offset.to_le_bytes())?;
    }
    for (number, segment) in segments.iter().enumerate() {
        file.write_all(segment)?;
        file.write_all(&segment_checksum(seal.checksum, number, segment))?;
    }
    file.into_inner()?.sync_all()
}
