//! What the search may believe of the transposition table, and what it leaves there.
//!
//! The table outlives the history that a result was found under. That is the graph-history
//! interaction, and it cuts two ways:
//!
//! - A proved win could be taken away by another history. [`Trail::tt_key`](super::Trail::tt_key)
//!   keeps such histories apart, and a proof is used only where the forty-move count leaves it time.
//! - A draw by rule on one path can hide a win, or a shorter one, from another. A result that rests
//!   on such a draw is marked, and a later search takes from it only its move and any proof.

use super::{Searcher, draws::reaches_forty_moves};
use crate::{
    Score,
    eval::Evaluator,
    node::{Bound, Depth, Node, Window},
    transposition::{Entry, Path},
};

impl<E: Evaluator> Searcher<'_, E> {
    /// The node's entry, with plies counted from the root. One whose score must not be believed
    /// here has no depth.
    #[inline(always)]
    pub(super) fn probe_tt(&self, node: &Node, depth: Depth, choices: usize) -> Option<Entry> {
        let mut entry = self.shared.tt.probe(self.trail.tt_key(node, depth))?;
        entry.best = entry.best.filter(|&place| place < choices);
        if entry.path == Path::OfEarlierSearch {
            entry.depth = 0;
        }
        if let Some(plies) = entry.score.proved_plies() {
            // A proof also holds with a count no higher than it was found with: zero, or the key's.
            let is_in_time = node.has_time_for(plies)
                || node.quiet_plies == 0
                || reaches_forty_moves(node, depth);
            let proof = if entry.score > Score::ZERO { Bound::Lower } else { Bound::Upper };
            if !is_in_time {
                entry.depth = 0;
            } else if entry.depth < depth && [proof, Bound::Exact].contains(&entry.bound) {
                // A deeper search may find a shorter win, but cannot lose this one.
                (entry.depth, entry.bound, entry.path) = (depth, proof, Path::Independent);
            }
        }
        entry.score = entry.score.delayed(node.ply as i32);
        Some(entry)
    }

    /// The entry's score, if that settles the node.
    #[inline(always)]
    pub(super) fn tt_cutoff(
        &mut self,
        entry: Entry,
        depth: Depth,
        window: Window,
    ) -> Option<Score> {
        let settles = entry.depth >= depth && window.is_settled_by(entry.score, entry.bound);
        self.path_dependent |= settles && entry.path != Path::Independent;
        settles.then_some(entry.score)
    }

    #[inline(always)]
    pub(super) fn store_tt(
        &self,
        node: &Node,
        depth: Depth,
        window: Window,
        (score, best): (Score, Option<usize>),
    ) {
        let entry = Entry {
            score: score.delayed(-(node.ply as i32)),
            bound: window.bound_of(score),
            depth,
            best,
            path: if self.path_dependent { Path::OfThisSearch } else { Path::Independent },
        };
        self.shared.tt.store(self.trail.tt_key(node, depth), entry);
    }
}
