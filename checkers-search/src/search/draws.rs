//! The two draw rules, over the game's history and the line being searched.

use checkers_core::{Game, QUIET_PLY_LIMIT};

use super::{Depth, MAX_PLY, node::Node};
use crate::Score;

/// The keys of the positions from the game's last capture or man's move down to the current node.
#[derive(Debug)]
pub(super) struct Trail {
    keys: [u64; QUIET_PLY_LIMIT + MAX_PLY + 1],
    root: Node,
}

impl Trail {
    pub(super) fn new(game: &Game) -> Self {
        let root = Node::root(game);
        let mut keys = [0; _];
        let run = &game.positions()[game.moves().len() - root.quiet_plies..];
        keys.iter_mut().zip(run).for_each(|(key, position)| *key = position.key());
        Self { keys, root }
    }

    pub(super) const fn root(&self) -> Node {
        self.root
    }

    /// Records the node, and gives its score if a draw rule ends the game there.
    #[inline]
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
}

impl Node {
    /// The key under which a search to this depth is stored. Where it can reach the forty-move
    /// draw, its result holds for this count of quiet plies alone.
    #[inline]
    pub(super) fn table_key(&self, depth: Depth) -> u64 {
        if self.quiet_plies as Depth + depth < QUIET_PLY_LIMIT as Depth {
            self.key
        } else {
            self.key ^ (self.quiet_plies as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        }
    }

    /// Whether a win this many plies away is safe from the forty-move draw, however it is played.
    #[inline]
    pub(crate) const fn has_time_for(&self, plies: u32) -> bool {
        self.quiet_plies + plies as usize <= QUIET_PLY_LIMIT
    }
}
