//! Finds out beforehand how many threads there is memory for, since a refused allocation aborts.

use alloc::vec::Vec;
use core::hint::black_box;

use super::PerftError;

pub(super) const MIB: usize = 1 << 20;
/// Ample for what a thread holds beside its batches: its tasks, or with a table a run's children.
const TASKS: usize = 4 * MIB;
const CHILDREN: usize = 32 * MIB;
/// For a thread's stack, and for the heap of its own that glibc reserves, at first twice over.
const HELPER: usize = 132 * MIB;

/// How many of the `wanted` threads fit beside a table, if each has this many bytes of batches.
pub(super) fn threads(wanted: usize, batches: usize, table: usize) -> Result<usize, PerftError> {
    // WebAssembly has no threads, and never gives memory back.
    let wanted = if cfg!(target_family = "wasm") { 1 } else { wanted };
    let each = batches + if table == 0 { TASKS } else { CHILDREN };
    let _own = reserve(each).ok_or(PerftError::NoMemory)?;
    let _table = reserve(table).ok_or(PerftError::OutOfMemory(table.div_ceil(MIB)))?;
    let mut helpers = Vec::with_capacity(wanted);
    helpers.extend((1..wanted).map_while(|_| reserve(each + HELPER)));
    Ok(1 + helpers.len())
}

/// Address space alone: its pages are never touched.
fn reserve(bytes: usize) -> Option<Vec<u8>> {
    let mut room = Vec::new();
    room.try_reserve_exact(bytes).ok()?;
    Some(black_box(room))
}
