//! The bytes of a table's file: mapped, or handed over by the caller.
#![allow(unsafe_code)]

use std::{borrow::Cow, fs, io, ops::Deref, path::Path};

use memmap2::Mmap;

pub(in crate::tablebase) enum Bytes {
    Mapped(Mmap),
    Given(Cow<'static, [u8]>),
}

impl Bytes {
    pub fn map(path: &Path) -> io::Result<Self> {
        // Opening a pipe would wait for ever.
        if !fs::metadata(path)?.is_file() {
            return Err(io::Error::other("it is not a plain file"));
        }
        // SAFETY: the file must not change while it is mapped. The builder never writes to a table:
        // it renames a new file over it, which leaves a map of the old one as it was.
        // `Tablebase::open` asks the same of everyone else.
        unsafe { Mmap::map(&fs::File::open(path)?) }.map(Self::Mapped)
    }
}

impl Deref for Bytes {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        match self {
            Self::Mapped(map) => map,
            Self::Given(bytes) => bytes,
        }
    }
}
