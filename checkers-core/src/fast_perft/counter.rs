//! Walks the tree a batch at a time, depth first, visiting every position.

use alloc::vec::Vec;

use super::batch::{Batch, CHUNK};
use super::counting::Counting;
use super::lanes::Supported;
use super::ply::{Ply, Sorted};
use crate::{Color, Position};

/// One thread's buffers. If `TAGGED` it keeps a count for each root, and otherwise only their sum.
pub(super) struct Counter<const TAGGED: bool> {
    lanes: Supported,
    counting: Counting,
    sorted: Sorted<TAGGED>,
    spare: Vec<Batch<TAGGED>>,
}

impl Counter<false> {
    pub(super) fn total(&mut self, root: Position, depth: u8) -> u64 {
        let mut total = [0];
        self.count([(root, 0)], root.turn(), depth, &mut total);
        total[0]
    }
}

impl<const TAGGED: bool> Counter<TAGGED> {
    pub(super) fn new(lanes: Supported, counting: Counting) -> Self {
        Self { lanes, counting, sorted: Sorted::new(), spare: Vec::new() }
    }

    /// Adds the leaves `depth` plies below each root to the count that its tag names.
    ///
    /// Leaves are found a few at a time, so 64 bits last for decades.
    pub(super) fn count(
        &mut self,
        roots: impl IntoIterator<Item = (Position, u32)>,
        turn: Color,
        depth: u8,
        counts: &mut [u64],
    ) {
        let mut batch = self.spare.pop().unwrap_or_else(Batch::new);
        batch.clear();
        for (position, tag) in roots {
            batch.push(position, tag);
        }
        self.descend(&mut batch, turn, depth, counts);
        self.spare.push(batch);
    }

    fn descend(&mut self, parents: &mut Batch<TAGGED>, turn: Color, depth: u8, counts: &mut [u64]) {
        parents.pad();
        let mut children = self.spare.pop().unwrap_or_else(Batch::new);
        for start in (0..parents.len()).step_by(CHUNK) {
            children.clear();
            self.lanes.run(Ply {
                turn,
                depth,
                parents,
                chunk: start..parents.len().min(start + CHUNK),
                sorted: &mut self.sorted,
                children: &mut children,
                counts,
            });
            for (position, tag) in self.sorted.tangled.iter(turn) {
                if depth == 1 {
                    counts[tag as usize] += self.counting.moves(position);
                } else {
                    self.counting.each_child(position, |child| children.push(child, tag));
                }
            }
            if depth > 1 {
                self.descend(&mut children, !turn, depth - 1, counts);
            }
        }
        self.spare.push(children);
    }
}
