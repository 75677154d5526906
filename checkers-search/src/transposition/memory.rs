//! The table's memory: on huge pages, if the system has them.

#![allow(unsafe_code)]

use std::{
    alloc::{Layout, handle_alloc_error},
    sync::atomic::AtomicU64,
};

use crate::threads::Reserve;

/// The entries among which a position may be stored. They share a cache line.
pub(super) type Bucket = [AtomicU64; 4];

#[derive(Debug)]
pub(super) struct Memory(
    #[cfg(not(target_family = "wasm"))] memmap2::MmapRaw,
    #[cfg(target_family = "wasm")] Vec<Bucket>,
);

impl Memory {
    /// This many MiB, or the largest half, quarter and so on that leaves room to search in.
    pub(super) fn new(mib: usize) -> Self {
        let _room_to_search = Reserve::new(mib.min(32));
        let sizes = std::iter::successors(Some(mib), |&mib| (mib > 1).then_some(mib / 2));
        let granted = sizes.filter_map(|mib| Self::allocate(mib.checked_mul(1 << 20)?)).next();
        granted.unwrap_or_else(|| handle_alloc_error(Layout::new::<[u8; 1 << 20]>()))
    }
}

#[cfg(not(target_family = "wasm"))]
impl Memory {
    fn allocate(bytes: usize) -> Option<Self> {
        let map = memmap2::MmapMut::map_anon(bytes).ok()?;
        // Only a hint: without it the table is as right, and slower.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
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
