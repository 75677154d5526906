//! The table's memory: a map that the system zeroes as it is first touched.
#![allow(unsafe_code)]

use core::{ops::Deref, slice, sync::atomic::AtomicU32};
use std::io;

use memmap2::{MmapMut, MmapRaw};

/// One cache line.
pub(super) type Line = [AtomicU32; 16];

pub(super) struct Lines(MmapRaw);

impl Lines {
    pub(super) fn zeroed(len: usize) -> io::Result<Self> {
        let map = MmapMut::map_anon(len.saturating_mul(size_of::<Line>()))?;
        // With small pages every probe would miss the TLB too. It is only advice, and may be refused.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Ok(Self(map.into()))
    }
}

impl Deref for Lines {
    type Target = [Line];

    #[inline]
    fn deref(&self) -> &[Line] {
        // SAFETY: the map is ours alone, writable and aligned to a page, and lives as long as
        // `self`. Any bytes are valid atomics, and they are reached in no other way.
        unsafe {
            slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / size_of::<Line>())
        }
    }
}

/// Starts fetching a line that will soon be read.
#[inline]
pub(super) fn prefetch(line: &Line) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        use core::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(line.as_ptr().cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    line[0].load(core::sync::atomic::Ordering::Relaxed);
}
