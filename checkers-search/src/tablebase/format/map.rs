//! The memory map of a table's file.
#![allow(unsafe_code)]

use std::{fs, io, path::Path};

pub(super) use memmap2::Mmap;

pub(super) fn map(path: &Path) -> io::Result<Mmap> {
    // Opening a pipe would wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(io::Error::other("it is not a plain file"));
    }
    // SAFETY: the file must not change while it is mapped. The builder never writes to a table: it
    // renames a new file over it, which leaves a map of the old one as it was. `Tablebase::open`
    // asks the same of everyone else.
    unsafe { Mmap::map(&fs::File::open(path)?) }
}
