//! Finds out beforehand how many threads there is memory for, since a refused allocation aborts.

use super::PerftError;
use crate::threads::{Reserve, room_for};

pub(super) const MIB: usize = 1 << 20;
/// Ample for what a thread holds beside its batches: its tasks, or with a table a run's children.
const TASKS: usize = 4 * MIB;
const CHILDREN: usize = 32 * MIB;

/// How many of the `wanted` threads fit beside a table, if each has this many bytes of batches.
pub(super) fn threads(wanted: usize, batches: usize, table: usize) -> Result<usize, PerftError> {
    let each = batches + if table == 0 { TASKS } else { CHILDREN };
    let own = Reserve::new(each).ok_or(PerftError::NoMemory)?;
    let _table = Reserve::new(table).ok_or(PerftError::OutOfMemory(table.div_ceil(MIB)))?;
    drop(own);
    Ok(if wanted > 1 { room_for(wanted, each).max(1) } else { 1 })
}
