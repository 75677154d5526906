//! Walks the tree a batch at a time, depth first, visiting every position.

use alloc::vec::Vec;

use super::batch::{Batch, CHUNK};
use super::counting::Counting;
use super::lanes::Supported;
use super::ply::{Ply, Sorted};
use super::untangle::Untangle;
use crate::{Color, Position};

/// One thread's buffers. If `TAGGED` it keeps a count for each root, and otherwise only their sum.
pub(super) struct Counter<const TAGGED: bool> {
    lanes: Supported,
    counting: Counting,
    sorted: Sorted<TAGGED>,
    unfinished: Batch<TAGGED>,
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
        Self { lanes, counting, sorted: Sorted::new(), unfinished: Batch::new(), spare: Vec::new() }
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
            match self.counting {
                Counting::Paths => self.follow_paths(turn, depth, &mut children, counts),
                Counting::DistinctMoves => self.follow_moves(turn, depth, &mut children, counts),
            }
            if depth > 1 {
                self.descend(&mut children, !turn, depth - 1, counts);
            }
        }
        self.spare.push(children);
    }

    /// Counts or expands the tangled positions in the lanes.
    fn follow_paths(
        &mut self,
        turn: Color,
        depth: u8,
        children: &mut Batch<TAGGED>,
        counts: &mut [u64],
    ) {
        let under_way = &mut self.sorted.tangled;
        let unfinished = &mut self.unfinished;
        let mut is_first = true;
        while under_way.len() > 0 {
            under_way.pad();
            unfinished.clear();
            self.lanes.run(Untangle {
                turn,
                depth,
                is_first,
                under_way,
                unfinished,
                children,
                counts,
            });
            core::mem::swap(under_way, unfinished);
            is_first = false;
        }
    }

    /// Lanes cannot tell that two paths make one move, so this takes the ordinary generator.
    fn follow_moves(
        &self,
        turn: Color,
        depth: u8,
        children: &mut Batch<TAGGED>,
        counts: &mut [u64],
    ) {
        for (position, tag) in self.sorted.tangled.iter(turn) {
            if depth == 1 {
                counts[tag as usize] += position.count_moves() as u64;
            } else {
                position.legal_moves().iter().for_each(|&m| children.push(position.after(m), tag));
            }
        }
    }
}
