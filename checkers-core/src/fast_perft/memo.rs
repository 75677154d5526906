//! Walks the tree through the table, a group of positions at a time.
//!
//! In groups, the table's lines arrive before they are needed, and the positions that it lacks are
//! enough to fill the vector lanes.

use alloc::{vec, vec::Vec};
use core::hint::select_unpredictable;

use super::PerftError;
use super::batch::CHUNK;
use super::counter::Counter;
use super::counting::Counting;
use super::lanes::Supported;
use super::table::{Key, Table};
use super::tasks::add;
use crate::Position;

/// Nearer the leaves than this, counting is quicker than looking up.
pub(super) const LEAST_DEPTH: u8 = 4;
/// The same for a position with a capture, which has far fewer leaves.
const LEAST_CAPTURE_DEPTH: u8 = 7;
/// Positions expanded at a time.
const GROUP: usize = CHUNK / 2;
/// Bits of hash by which transpositions within a group are found.
const SEEN_BITS: u32 = 14;

/// Positions at one depth, and what is known about them.
#[derive(Default)]
struct Generation {
    positions: Vec<Position>,
    counts: Vec<u128>,
    /// The moves that lead here: an index among the parents, and one among these positions.
    moves: Vec<(u16, u16)>,
    /// The positions whose counts are still to be found.
    pending: Vec<u16>,
    /// Keys for the first of those. The rest are not worth a place in the table.
    keys: Vec<Key>,
}

impl Generation {
    /// Puts first the positions that are worth a place in the table, and makes their keys.
    fn choose_keys(&mut self, depth: u8) {
        let Self { positions, pending, keys, .. } = self;
        pending.resize(positions.len(), 0);
        let mut kept = 0;
        for (index, position) in positions.iter().enumerate() {
            // Written to both ends and counted at one, for a branch here would be a coin toss.
            pending[kept] = index as u16;
            pending[positions.len() - 1 - (index - kept)] = index as u16;
            kept += usize::from((depth >= LEAST_CAPTURE_DEPTH) | !position.has_capture());
        }
        keys.clear();
        keys.extend(
            pending[..kept].iter().map(|&index| Key::new(positions[usize::from(index)], depth)),
        );
    }

    /// Takes the counts that the table has. The others start at zero, and stay pending.
    fn look_up(&mut self, table: &Table) {
        let Self { positions, counts, pending, keys, .. } = self;
        table.prefetch(keys);
        counts.clear();
        counts.resize(positions.len(), 0);
        let mut missing = 0;
        for place in 0..keys.len() {
            if let Some(count) = table.get(keys[place]) {
                counts[usize::from(pending[place])] = count;
            } else {
                (pending[missing], keys[missing]) = (pending[place], keys[place]);
                missing += 1;
            }
        }
        pending.drain(missing..keys.len());
        keys.truncate(missing);
    }
}

/// One thread's buffers.
pub(super) struct Memo<'a> {
    table: &'a Table,
    counter: Counter<true>,
    leaves: Vec<u64>,
    /// By hash, the index at which a position may already stand in the generation being made.
    seen: Vec<u16>,
    spare: Vec<Generation>,
}

impl<'a> Memo<'a> {
    pub(super) fn new(table: &'a Table, lanes: Supported, counting: Counting) -> Self {
        let (counter, seen) = (Counter::new(lanes, counting), vec![0; 1 << SEEN_BITS]);
        Self { table, counter, leaves: Vec::new(), seen, spare: Vec::new() }
    }

    pub(super) fn count(&mut self, position: Position, depth: u8) -> Result<u128, PerftError> {
        let mut root = Generation { positions: vec![position], ..Generation::default() };
        self.solve(&mut root, depth)?;
        Ok(root.counts[0])
    }

    /// Finds the count of every position.
    fn solve(&mut self, generation: &mut Generation, depth: u8) -> Result<(), PerftError> {
        generation.choose_keys(depth);
        generation.look_up(self.table);
        if depth <= LEAST_DEPTH {
            self.count_leaves(generation, depth);
            self.record(&generation.pending, &generation.keys, &generation.counts);
            return Ok(());
        }
        let Generation { positions, counts, pending, keys, .. } = generation;
        let mut children = self.spare.pop().unwrap_or_default();
        let mut keys = keys.chunks(GROUP);
        for group in pending.chunks(GROUP) {
            self.expand(positions, group, &mut children);
            self.solve(&mut children, depth - 1)?;
            for &(parent, child) in &children.moves {
                let count = &mut counts[usize::from(parent)];
                *count = add(*count, children.counts[usize::from(child)])?;
            }
            let keys = keys.next().unwrap_or_default();
            self.table.prefetch(keys);
            self.record(group, keys, counts);
        }
        self.spare.push(children);
        Ok(())
    }

    fn record(&self, solved: &[u16], keys: &[Key], counts: &[u128]) {
        for (&index, &key) in solved.iter().zip(keys) {
            self.table.insert(key, counts[usize::from(index)]);
        }
    }

    fn count_leaves(&mut self, generation: &mut Generation, depth: u8) {
        let Generation { positions, counts, pending, .. } = generation;
        let Some(first) = positions.first() else { return };
        self.leaves.clear();
        self.leaves.resize(positions.len(), 0);
        self.counter.count(tagged(positions, pending), first.turn(), depth, &mut self.leaves);
        for (count, &leaves) in counts.iter_mut().zip(&self.leaves) {
            *count += u128::from(leaves);
        }
    }

    /// Makes the children of a group. Those that transpose are merged here, because the table will
    /// not have them in time.
    fn expand(&mut self, parents: &[Position], group: &[u16], children: &mut Generation) {
        let Generation { positions, moves, .. } = children;
        positions.clear();
        moves.clear();
        self.counter.each_child(tagged(parents, group), parents[0].turn(), |(child, parent)| {
            let seen = &mut self.seen[child.key() as usize % (1 << SEEN_BITS)];
            // Added and perhaps taken back, for a branch here would be mispredicted.
            let last = positions.len();
            positions.push(child);
            let earlier = usize::from(*seen).min(last);
            let index = select_unpredictable(is_same(&positions[earlier], &child), earlier, last);
            positions.truncate(last + usize::from(index == last));
            *seen = index as u16;
            moves.push((parent as u16, *seen));
        });
    }
}

fn tagged(positions: &[Position], chosen: &[u16]) -> impl Iterator<Item = (Position, u32)> {
    chosen.iter().map(|&index| (positions[usize::from(index)], index.into()))
}

/// Equality with no branch, for positions with the same side to move.
fn is_same(a: &Position, b: &Position) -> bool {
    ((a.mover ^ b.mover) | (a.other ^ b.other) | (a.kings ^ b.kings)).is_empty()
}
