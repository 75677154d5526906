//! Walks the tree through the table, a group of positions at a time.
//!
//! In groups, the table's lines arrive before they are needed, and the positions that it lacks are
//! enough to fill the vector lanes.

use alloc::{vec, vec::Vec};

use super::PerftError;
use super::counter::Counter;
use super::counting::Counting;
use super::lanes::Supported;
use super::table::Table;
use super::tasks::add;
use crate::Position;

/// Nearer the leaves than this, counting is quicker than looking up.
pub(super) const LEAST_DEPTH: u8 = 4;
/// Positions expanded at a time.
const GROUP: usize = 128;
const SEEN_BITS: u32 = 14;

/// Positions at one depth, and what is known about them.
#[derive(Default)]
struct Generation {
    positions: Vec<Position>,
    counts: Vec<u128>,
    /// The positions that the table lacks.
    missing: Vec<u16>,
    /// The moves that lead here: an index among the parents, and one among these positions.
    moves: Vec<(u16, u16)>,
}

/// One thread's buffers.
pub(super) struct Memo<'a> {
    table: &'a Table,
    counting: Counting,
    counter: Counter<true>,
    leaves: Vec<u64>,
    /// By hash, the index at which a position may already stand in the generation being made.
    seen: Vec<u16>,
    spare: Vec<Generation>,
}

impl<'a> Memo<'a> {
    pub(super) fn new(table: &'a Table, lanes: Supported, counting: Counting) -> Self {
        let (counter, seen) = (Counter::new(lanes, counting), vec![0; 1 << SEEN_BITS]);
        Self { table, counting, counter, leaves: Vec::new(), seen, spare: Vec::new() }
    }

    pub(super) fn count(&mut self, position: Position, depth: u8) -> Result<u128, PerftError> {
        let mut root = Generation { positions: vec![position], ..Generation::default() };
        self.solve(&mut root, depth)?;
        Ok(root.counts[0])
    }

    /// Finds the count of every position.
    fn solve(&mut self, generation: &mut Generation, depth: u8) -> Result<(), PerftError> {
        self.look_up(generation, depth);
        let Generation { positions, counts, missing, .. } = generation;
        if depth <= LEAST_DEPTH {
            self.count_leaves(positions, missing, depth, counts);
            self.record(positions, missing, depth, counts);
            return Ok(());
        }
        let mut children = self.spare.pop().unwrap_or_default();
        for group in missing.chunks(GROUP) {
            self.expand(positions, group, depth, &mut children);
            self.solve(&mut children, depth - 1)?;
            for &(parent, child) in &children.moves {
                let count = &mut counts[usize::from(parent)];
                *count = add(*count, children.counts[usize::from(child)])?;
            }
            self.record(positions, group, depth, counts);
        }
        self.spare.push(children);
        Ok(())
    }

    fn look_up(&self, generation: &mut Generation, depth: u8) {
        generation.counts.clear();
        generation.missing.clear();
        for (index, &position) in generation.positions.iter().enumerate() {
            let known = self.table.get(position, depth);
            generation.counts.push(known.unwrap_or(0));
            if known.is_none() {
                generation.missing.push(index as u16);
            }
        }
    }

    fn record(&self, positions: &[Position], solved: &[u16], depth: u8, counts: &[u128]) {
        for index in solved.iter().copied().map(usize::from) {
            self.table.insert(positions[index], depth, counts[index]);
        }
    }

    fn count_leaves(
        &mut self,
        positions: &[Position],
        missing: &[u16],
        depth: u8,
        counts: &mut [u128],
    ) {
        let Some(first) = positions.first() else { return };
        self.leaves.clear();
        self.leaves.resize(positions.len(), 0);
        let roots = missing.iter().map(|&index| (positions[usize::from(index)], index.into()));
        self.counter.count(roots, first.turn(), depth, &mut self.leaves);
        for (count, &leaves) in counts.iter_mut().zip(&self.leaves) {
            *count += u128::from(leaves);
        }
    }

    /// Makes the children of a group. Those that transpose are merged here, because the table will
    /// not have them in time.
    fn expand(
        &mut self,
        parents: &[Position],
        group: &[u16],
        depth: u8,
        children: &mut Generation,
    ) {
        let Generation { positions, moves, .. } = children;
        positions.clear();
        moves.clear();
        for &parent in group {
            self.counting.each_child(parents[usize::from(parent)], |child| {
                let index = &mut self.seen[child.key() as usize % (1 << SEEN_BITS)];
                if positions.get(usize::from(*index)) != Some(&child) {
                    *index = positions.len() as u16;
                    positions.push(child);
                    self.table.prefetch(child, depth - 1);
                }
                moves.push((parent, *index));
            });
        }
    }
}
