//! Walks the tree a batch at a time, depth first, visiting every position.

use alloc::vec::Vec;
use core::ops::Range;

use super::batch::{Batch, CHUNK};
use super::counting::Counting;
use super::lanes::Supported;
use super::level::Level;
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
        let roots = self.batch_of(roots);
        self.descend(&roots, turn, depth, counts);
        self.spare.push(roots);
    }

    /// Visits the children of at most a chunk of parents, each with its parent's tag.
    pub(super) fn each_child(
        &mut self,
        parents: impl IntoIterator<Item = (Position, u32)>,
        turn: Color,
        visit: impl FnMut((Position, u32)),
    ) {
        let (parents, mut children) = (self.batch_of(parents), self.batch_of([]));
        // So far from the leaves, nothing is counted.
        let mut level = Level { turn, depth: u8::MAX, children: &mut children, counts: &mut [] };
        self.expand(&parents, 0..parents.len(), &mut level);
        children.iter(!turn).for_each(visit);
        self.spare.extend([children, parents]);
    }

    fn batch_of(&mut self, positions: impl IntoIterator<Item = (Position, u32)>) -> Batch<TAGGED> {
        let mut batch = self.spare.pop().unwrap_or_else(Batch::new);
        batch.clear();
        for (position, tag) in positions {
            batch.push(position, tag);
        }
        batch.pad();
        batch
    }

    fn descend(&mut self, parents: &Batch<TAGGED>, turn: Color, depth: u8, counts: &mut [u64]) {
        let mut children = self.batch_of([]);
        for start in (0..parents.len()).step_by(CHUNK) {
            children.clear();
            let chunk = start..parents.len().min(start + CHUNK);
            self.expand(
                parents,
                chunk,
                &mut Level { turn, depth, children: &mut children, counts },
            );
            if children.len() > 0 {
                children.pad();
                self.descend(&children, !turn, depth - 1, counts);
            }
        }
        self.spare.push(children);
    }

    fn expand(&mut self, parents: &Batch<TAGGED>, chunk: Range<usize>, level: &mut Level<TAGGED>) {
        self.lanes.run(Ply { parents, chunk, sorted: &mut self.sorted, level: level.reborrow() });
        match self.counting {
            Counting::Paths => self.follow_paths(level),
            Counting::DistinctMoves => self.follow_moves(level),
        }
    }

    /// Counts or expands the tangled positions in the lanes.
    fn follow_paths(&mut self, level: &mut Level<TAGGED>) {
        let (under_way, unfinished) = (&mut self.sorted.tangled, &mut self.unfinished);
        let mut is_first = true;
        while under_way.len() > 0 {
            under_way.pad();
            unfinished.clear();
            self.lanes.run(Untangle { is_first, under_way, unfinished, level: level.reborrow() });
            core::mem::swap(under_way, unfinished);
            is_first = false;
        }
    }

    /// Lanes cannot tell that two paths make one move, so this takes the ordinary generator.
    fn follow_moves(&self, level: &mut Level<TAGGED>) {
        for (position, tag) in self.sorted.tangled.iter(level.turn) {
            if level.depth == 1 {
                level.counts[tag as usize] += position.count_moves() as u64;
            } else {
                for &m in &position.legal_moves() {
                    level.children.push(position.after(m), tag);
                }
            }
        }
    }
}
