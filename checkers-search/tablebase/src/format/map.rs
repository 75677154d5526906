//! The bytes of a table's file: mapped, or handed over by the caller.
#![allow(unsafe_code)]

use std::{borrow::Cow, fs, io, ops::Deref, path::Path};

use memmap2::Mmap;

pub(super) enum Bytes {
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
        // it renames a new file over it, which leaves a map of the old one as it was. Tables are read-only,
        // and `Tablebase::open` asks the same of those whom that does not stop.
        unsafe { Mmap::map(&fs::File::open(path)?) }.map(Self::Mapped)
    }

    /// Tells the system whether to read the pages around one that is asked for. It is only a hint.
    #[cfg_attr(not(unix), allow(unused_variables))]
    pub fn read_ahead(&self, wanted: bool) {
        #[cfg(unix)]
        if let Self::Mapped(map) = self {
            let _ =
                map.advise(if wanted { memmap2::Advice::Normal } else { memmap2::Advice::Random });
        }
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
