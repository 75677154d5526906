//! From solved slices to their file.

use std::{
    io::{self, Write},
    path::Path,
};

use rayon::prelude::*;

use super::{
    header::Header,
    runs::{Codec, Runs, SEGMENT},
    stream::{OFFSET_BYTES, Stream, segment_checksum},
};
use crate::{
    Error, Slice, Wdl,
    cell::Cell,
    format::{header::CHECKSUM_BYTES, save},
    material::Ending,
    memory::Memory,
    name::Kind,
};

/// A codec is fitted to about this many segments, spread over its stream.
const SAMPLE_SEGMENTS: usize = 48;

/// Writes an ending's file in the folder, replacing any of the same name.
pub(crate) fn write(folder: &Path, ending: Ending, memory: &Memory) -> Result<(), Error> {
    let (header, segments) = encode(ending, memory);
    let path = Kind::Distances.of(ending).in_folder(folder);
    save::save(&path, |file| {
        write_to(file, &header, &segments)
            .map_err(|cause| Error::Write { path: path.clone(), cause })
    })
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
        Stream::Losses => usize::from(slice.longest_loss().unwrap_or(0)) / 2 + 1,
    };
    let segments = cells.par_chunks(SEGMENT);
    let stride = segments.len().div_ceil(SAMPLE_SEGMENTS);
    let sample: Vec<_> = segments.step_by(stride).map(|cells| runs(stream, cells)).collect();
    Codec::fit(values, &sample)
}

fn runs(stream: Stream, cells: &[Cell]) -> Runs {
    Runs::find(&stream.numbers(cells))
}

fn write_to(file: &mut impl Write, header: &Header, segments: &[Vec<u8>]) -> io::Result<()> {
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
    Ok(())
}
