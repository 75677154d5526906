//! The table's memory: on huge pages, if the system has them.

#![allow(unsafe_code)]

use std::{
    alloc::{Layout, handle_alloc_error},
    sync::atomic::AtomicU64,
};

use checkers_core::unstable::Reserve;

pub(super) const PAGE: usize = 1 << 12;
const HUGE_PAGE: usize = 2 << 20;

/// The entries among which a position may be stored. They share a cache line.
pub(super) type Bucket = [AtomicU64; 4];

#[derive(Debug)]
pub(super) struct Memory(
    #[cfg(not(target_family = "wasm"))] memmap2::MmapRaw,
    #[cfg(target_family = "wasm")] Vec<Bucket>,
);

impl Memory {
    /// This many bytes, or the largest half, quarter and so on that leaves room to search in.
    pub(super) fn new(bytes: usize) -> Self {
        let is_large = bytes > HUGE_PAGE && cfg!(not(target_family = "wasm"));
        let _room_to_search = is_large.then(|| Reserve::new(bytes.min(32 << 20)));
        let mut sizes =
            std::iter::successors(Some(bytes), |&bytes| (bytes > PAGE).then_some(bytes / 2));
        sizes
            .find_map(Self::allocate)
            .unwrap_or_else(|| handle_alloc_error(Layout::new::<[u8; PAGE]>()))
    }
}

#[cfg(not(target_family = "wasm"))]
impl Memory {
    fn allocate(bytes: usize) -> Option<Self> {
        let mut options = memmap2::MmapOptions::new();
        // Small pages come far quicker all at once, and even a short search touches them all.
        if bytes < HUGE_PAGE {
            options.populate();
        }
        let map = options.len(bytes).map_anon().ok()?;
        // Only a hint: without it the table is as right, and slower.
        #[cfg(target_os = "linux")]
        let _ = (bytes >= HUGE_PAGE).then(|| map.advise(memmap2::Advice::HugePage));
        Some(Self(map.into()))
    }

    #[inline]
    pub(super) fn buckets(&self) -> &[Bucket] {
        let len = self.0.len() / size_of::<Bucket>();
        // SAFETY: the map is private, writable, page-aligned and lives as long as `self`. Any bytes
        // are valid atomics, and it is reached in no other way.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), len) }
    }
}

#[cfg(target_family = "wasm")]
impl Memory {
    fn allocate(bytes: usize) -> Option<Self> {
        let (mut buckets, len) = (Vec::new(), bytes / size_of::<Bucket>());
        buckets.try_reserve_exact(len).ok()?;
        buckets.resize_with(len, Bucket::default);
        Some(Self(buckets))
    }

    #[inline]
    pub(super) fn buckets(&self) -> &[Bucket] {
        &self.0
    }
}

/// Starts bringing a slot into the processor's cache.
#[inline]
pub(crate) fn prefetch<T>(slot: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(slot).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = slot;
}
