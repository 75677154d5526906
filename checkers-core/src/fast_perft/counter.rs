//! Walks the tree a batch at a time, depth first, visiting every position.

use alloc::{boxed::Box, vec, vec::Vec};
use core::{mem, ops::Range};

use super::Method;
use super::batch::{Batch, CHUNK, Columns};
use super::counting::Counting;
use super::kernel::Supported;
use super::lanes::MAX_WIDTH;
use super::layout;
use super::level::{Leaves, Level};
use super::ply::{Ply, Sorted};
use super::untangle::Untangle;
use crate::{Color, Position};

/// The most that a thread's batches take: one for each ply, and a few that the plies share.
pub(super) fn most_bytes(depth: u8) -> usize {
    const SHARED: usize = 11;
    (usize::from(depth) + SHARED) * size_of::<Columns>()
}

/// One thread's buffers.
pub(super) struct Counter<const LABELLED: bool> {
    lanes: Supported,
    counting: Counting,
    sorted: Sorted<LABELLED>,
    unfinished: Batch<LABELLED>,
    spare: Vec<Batch<LABELLED>>,
    pub(super) leaves: Box<Leaves>,
}

impl<const LABELLED: bool> Counter<LABELLED> {
    pub(super) fn new(Method { lanes, counting, .. }: Method) -> Self {
        let leaves = vec![0; 1 << u16::BITS].try_into().expect("that is their number");
        let (sorted, unfinished) = (Sorted::new(), Batch::new());
        Self { lanes, counting, sorted, unfinished, spare: Vec::new(), leaves }
    }

    /// Adds the leaves `depth` plies below the roots to `self.leaves`. The depth must be at least one.
    pub(super) fn count(&mut self, roots: &mut Batch<LABELLED>, turn: Color, depth: u8) {
        if roots.len() == 0 {
            return;
        }
        roots.pad();
        let mut children = self.spare_batch();
        for start in (0..roots.len()).step_by(CHUNK) {
            self.expand(roots, start..roots.len().min(start + CHUNK), turn, depth, &mut children);
            self.count(&mut children, !turn, depth - 1);
        }
        self.spare.push(children);
    }

    /// Fills `children` with those of at most a chunk of parents, each with its parent's label.
    pub(super) fn make_children(
        &mut self,
        parents: &mut Batch<LABELLED>,
        turn: Color,
        children: &mut Batch<LABELLED>,
    ) {
        parents.pad();
        // So far from the leaves, nothing is counted.
        self.expand(parents, 0..parents.len(), turn, u8::MAX, children);
    }

    fn spare_batch(&mut self) -> Batch<LABELLED> {
        let mut batch = self.spare.pop().unwrap_or_else(Batch::new);
        batch.clear();
        batch
    }

    fn expand(
        &mut self,
        parents: &Batch<LABELLED>,
        chunk: Range<usize>,
        turn: Color,
        depth: u8,
        children: &mut Batch<LABELLED>,
    ) {
        children.clear();
        let Self { lanes, sorted, unfinished, leaves, .. } = self;
        let mut level = Level { turn, depth, children, leaves };
        lanes.run(Ply { parents, chunk, sorted, level: level.reborrow() });
        match self.counting {
            Counting::Paths => follow_paths(*lanes, &mut sorted.tangled, unfinished, level),
            Counting::DistinctMoves => follow_moves(&sorted.tangled, level),
        }
    }
}

impl Counter<false> {
    pub(super) fn count_one(&mut self, root: Position, depth: u8) -> u128 {
        let mut roots = self.spare_batch();
        roots.push(layout::words(root), 0);
        self.count(&mut roots, root.turn(), depth);
        self.spare.push(roots);
        self.leaves[..MAX_WIDTH].iter_mut().map(|leaves| u128::from(mem::take(leaves))).sum()
    }
}

/// Counts or expands tangled positions in the lanes.
fn follow_paths<const LABELLED: bool>(
    lanes: Supported,
    under_way: &mut Batch<LABELLED>,
    unfinished: &mut Batch<LABELLED>,
    mut level: Level<LABELLED>,
) {
    let mut is_first = true;
    while under_way.len() > 0 {
        under_way.pad();
        unfinished.clear();
        lanes.run(Untangle { is_first, under_way, unfinished, level: level.reborrow() });
        mem::swap(under_way, unfinished);
        is_first = false;
    }
}

/// Lanes cannot tell that two paths make one move, so this takes the ordinary generator.
fn follow_moves<const LABELLED: bool>(tangled: &Batch<LABELLED>, level: Level<LABELLED>) {
    for (words, label) in tangled.iter() {
        let position = layout::position(words, level.turn);
        if level.depth == 1 {
            level.leaves[usize::from(label as u16)] += position.count_moves() as u64;
        } else {
            for &m in &position.legal_moves() {
                level.children.push(layout::words(position.after(m)), label);
            }
        }
    }
}
