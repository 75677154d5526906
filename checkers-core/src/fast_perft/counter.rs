//! Walks the tree a batch at a time, depth first, visiting every position.

use alloc::vec::Vec;
use core::ops::Range;

use super::Method;
use super::batch::{Batch, CHUNK, Columns};
use super::counting::Counting;
use super::lanes::{MAX_WIDTH, Supported};
use super::level::Level;
use super::ply::{Ply, Sorted};
use super::untangle::Untangle;
use crate::{Color, Position};

/// The most that a thread's batches take: one for each ply, and a few that the plies share.
pub(super) fn most_bytes(depth: u8) -> usize {
    const SHARED: usize = 9;
    (usize::from(depth) + SHARED) * size_of::<Columns>()
}

/// One thread's buffers. If `WEIGHTED`, a leaf counts as many times as its root's weight.
pub(super) struct Counter<const WEIGHTED: bool> {
    lanes: Supported,
    counting: Counting,
    sorted: Sorted<WEIGHTED>,
    unfinished: Batch<WEIGHTED>,
    spare: Vec<Batch<WEIGHTED>>,
}

impl<const WEIGHTED: bool> Counter<WEIGHTED> {
    pub(super) fn new(Method { lanes, counting, .. }: Method) -> Self {
        Self { lanes, counting, sorted: Sorted::new(), unfinished: Batch::new(), spare: Vec::new() }
    }

    pub(super) fn count_one(&mut self, root: Position, depth: u8) -> u128 {
        let mut roots = self.spare_batch();
        roots.push(root, 1);
        let leaves = self.count(&mut roots, root.turn(), depth);
        self.spare.push(roots);
        leaves
    }

    /// The leaves `depth` plies below the roots. The depth must be at least one.
    ///
    /// They are found a few at a time, so no run lasts long enough to overflow.
    pub(super) fn count(&mut self, roots: &mut Batch<WEIGHTED>, turn: Color, depth: u8) -> u128 {
        if roots.len() == 0 {
            return 0;
        }
        roots.pad();
        let (mut children, mut total) = (self.spare_batch(), 0);
        for start in (0..roots.len()).step_by(CHUNK) {
            let (chunk, mut leaves) = (start..roots.len().min(start + CHUNK), [0; MAX_WIDTH]);
            self.expand(
                roots,
                chunk,
                Level { turn, depth, children: &mut children, leaves: &mut leaves },
            );
            total += u128::from(leaves.iter().sum::<u64>());
            total += self.count(&mut children, !turn, depth - 1);
        }
        self.spare.push(children);
        total
    }

    /// Fills `children` with those of at most a chunk of parents, each with its parent's weight.
    pub(super) fn make_children(
        &mut self,
        parents: &mut Batch<WEIGHTED>,
        turn: Color,
        children: &mut Batch<WEIGHTED>,
    ) {
        parents.pad();
        // So far from the leaves, nothing is counted.
        let level = Level { turn, depth: u8::MAX, children, leaves: &mut [0; MAX_WIDTH] };
        self.expand(parents, 0..parents.len(), level);
    }

    fn spare_batch(&mut self) -> Batch<WEIGHTED> {
        let mut batch = self.spare.pop().unwrap_or_else(Batch::new);
        batch.clear();
        batch
    }

    fn expand(
        &mut self,
        parents: &Batch<WEIGHTED>,
        chunk: Range<usize>,
        mut level: Level<WEIGHTED>,
    ) {
        level.children.clear();
        self.lanes.run(Ply { parents, chunk, sorted: &mut self.sorted, level: level.reborrow() });
        match self.counting {
            Counting::Paths => self.follow_paths(&mut level),
            Counting::DistinctMoves => self.follow_moves(&mut level),
        }
    }

    /// Counts or expands the tangled positions in the lanes.
    fn follow_paths(&mut self, level: &mut Level<WEIGHTED>) {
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
    fn follow_moves(&self, level: &mut Level<WEIGHTED>) {
        for (position, weight) in self.sorted.tangled.iter(level.turn) {
            if level.depth == 1 {
                level.leaves[0] += u64::from(weight) * position.count_moves() as u64;
            } else {
                for &m in &position.legal_moves() {
                    level.children.push(position.after(m), weight);
                }
            }
        }
    }
}
