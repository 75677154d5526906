//! The two draw rules, over the game's history and the line being searched.

use checkers_core::{Game, QUIET_PLY_LIMIT};

use super::MAX_PLY;
use crate::{
    Score,
    node::{Depth, Node, repeated_positions, reversible_run},
};

/// The keys of the positions from the game's last capture or man's move down to the current node.
#[derive(Debug)]
pub(super) struct Trail {
    keys: [u64; QUIET_PLY_LIMIT + MAX_PLY + 1],
    root: Node,
    /// A hash of the positions that the game has had twice, or zero if there are none.
    repeated: u64,
}

impl Trail {
    pub(super) fn new(game: &Game) -> Self {
        let (mut keys, root) = ([0; _], Node::root(game));
        // A game may start with a count, and then its first positions are unknown.
        let known =
            keys[..=root.quiet_plies].iter_mut().rev().zip(reversible_run(game).iter().rev());
        known.for_each(|(key, position)| *key = position.key());
        // Rotated, so that it cannot cancel the key of one of those positions.
        let repeated = repeated_positions(game).fold(0, |sum, p| sum ^ p.key()).rotate_left(23);
        Self { keys, root, repeated }
    }

    pub(super) const fn root(&self) -> Node {
        self.root
    }

    /// Records the node, and gives its score if a draw rule ends the game there.
    #[inline(always)]
    pub(super) fn enter(&mut self, node: &Node) -> Option<Score> {
        self.keys[self.root.quiet_plies + node.ply] = node.key;
        if node.quiet_plies < 4 {
            None
        } else if node.quiet_plies >= QUIET_PLY_LIMIT {
            // A win outranks a draw on the same move.
            Some(if node.position.has_move() { Score::ZERO } else { Score::loss(node.ply) })
        } else {
            self.repeats(node).then_some(Score::ZERO)
        }
    }

    /// A position that comes round inside the tree can be made to come round again, so once is a
    /// draw. One from the game, the root included, must have occurred twice.
    #[inline]
    fn repeats(&self, node: &Node) -> bool {
        let here = self.root.quiet_plies + node.ply;
        let mut seen_in_game = false;
        for back in (2..=node.quiet_plies / 2).map(|moves| 2 * moves) {
            if self.keys[here - back] == node.key
                && (back < node.ply || std::mem::replace(&mut seen_in_game, true))
            {
                return true;
            }
        }
        false
    }

    /// The key under which a search to this depth is stored.
    ///
    /// The shortest win never repeats a position, so only those that the game has had twice can
    /// take it away. While they can still recur, they are part of the key. So is the count of quiet
    /// plies, where the search can reach the forty-move draw.
    #[inline]
    pub(super) fn tt_key(&self, node: &Node, depth: Depth) -> u64 {
        let repeated = if node.continues_game() { self.repeated } else { 0 };
        let count = if reaches_forty_moves(node, depth) { node.quiet_plies as u64 } else { 0 };
        node.key ^ repeated ^ count.wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }
}

#[inline]
pub(super) const fn reaches_forty_moves(node: &Node, depth: Depth) -> bool {
    node.quiet_plies as Depth + depth >= QUIET_PLY_LIMIT as Depth
}
