//! The count with a table, which holds a ply's positions and the number of paths to each.
//!
//! A ply is sorted by the pieces of the side that waits. A step leaves those alone, so positions
//! that step to the same child lie close together, and the children are merged in the cache. The
//! table is only read, written and sorted in order: nothing is looked up in it.

mod entry;
mod generation;
mod memo;
mod slots;
mod sort;
mod walk;
mod worker;

use alloc::vec::Vec;
use core::mem;

use super::memory::MIB;
use super::{Method, PerftError, layout};
use crate::Position;
use entry::{Entry, ROOTS};
use generation::{Generation, LAST_DEPTH};
use walk::Walk;

/// A shallower tree has no children to merge but its leaves.
pub(super) const LEAST_DEPTH: u8 = 2;

/// Each root's count.
pub(super) fn count_each(
    roots: &[Position],
    depth: u8,
    method: Method,
    mib: usize,
    progress: &mut dyn FnMut(f64),
) -> Result<Vec<u128>, PerftError> {
    let mut memory = reserve(mib, depth)?;
    let table: &mut [Entry] = memory.as_chunks_mut().0;
    let mut walk = Walk::new(method, progress);
    let mut counts = Vec::new();
    for group in roots.chunk_by(|a, b| a.turn() == b.turn()).flat_map(|alike| alike.chunks(ROOTS)) {
        for (root, &position) in group.iter().enumerate() {
            table[root] = entry::new(layout::words(position), root, 0, 1);
        }
        let work_each = 1.0 / roots.len() as f64;
        walk.count(table, Generation::roots(group.len(), group[0].turn(), depth, work_each))?;
        counts.extend(&mem::take(&mut walk.totals)[..group.len()]);
    }
    Ok(counts)
}

/// The size of the table. A shallow count does not ask for all that it may.
pub(super) fn bytes(mib: usize, depth: u8) -> usize {
    const AMPLE_GROWTH: usize = 16;
    let entries = AMPLE_GROWTH.saturating_pow(depth.saturating_sub(LAST_DEPTH).into());
    entries.saturating_mul(size_of::<Entry>()).clamp(MIB, mib.saturating_mul(MIB))
}

/// The system gives pages as they are first touched.
#[cfg(any(unix, windows))]
fn reserve(mib: usize, depth: u8) -> Result<memmap2::MmapMut, PerftError> {
    let memory =
        memmap2::MmapMut::map_anon(bytes(mib, depth)).map_err(|_| PerftError::OutOfMemory(mib))?;
    // Large pages take fewer faults to fill. It is only advice, and may be refused.
    #[cfg(target_os = "linux")]
    let _ = memory.advise(memmap2::Advice::HugePage);
    Ok(memory)
}

/// WebAssembly has no maps of memory.
#[cfg(not(any(unix, windows)))]
fn reserve(mib: usize, depth: u8) -> Result<Vec<u8>, PerftError> {
    Ok(alloc::vec![0; bytes(mib, depth)])
}

#[cfg(test)]
mod tests {
    use alloc::vec;

    use super::*;
    use crate::fast_perft::{InstructionSet, counting::Counting, kernel::Supported};

    /// Far below a MiB, so that a quick count makes its plies in parts, or has no room for one.
    #[test]
    fn any_size_of_table_gives_the_same_count() {
        for (fen, depth) in [("B:W21-32:B1-12", 9), ("W:WK10,K14,22,30:B3,K19,K23,K28", 8)] {
            let root: Position = fen.parse().unwrap();
            let expected = root.perft(depth);
            for (entries, threads) in [(1, 1), (300, 2), (600, 1), (1000, 3), (3000, 2)] {
                let lanes = Supported::detect(InstructionSet::Portable).unwrap();
                let method = Method { lanes, counting: Counting::Paths, threads };
                let mut table = vec![entry::new(layout::words(root), 0, 0, 1); entries];
                let progress = &mut |_| {};
                let mut walk = Walk::new(method, progress);
                walk.count(&mut table, Generation::roots(1, root.turn(), depth, 1.0)).unwrap();
                assert_eq!(walk.totals[0], expected, "{fen} with {entries} entries");
            }
        }
    }
}
