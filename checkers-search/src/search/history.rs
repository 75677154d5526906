//! The history heuristic: which steps have lately caused cutoffs.

use crate::node::{MoveCode, Node};

const CODES: usize = MoveCode::COUNT;
/// A row for any context, then one for each last move, then one for each move before that.
const ROWS_PER_SIDE: usize = 1 + 2 * CODES;
const ROWS: usize = 2 * ROWS_PER_SIDE;
/// What one history counter tends to.
const MAX_HISTORY: i32 = 8192;
const MAX_BONUS: i32 = 1400;

/// How well each move has done: in itself, as a reply, and following its side's last move.
#[derive(Debug)]
pub(super) struct History(Box<[[i16; CODES]; ROWS]>);

impl History {
    /// The greatest score.
    pub(super) const BEST: i32 = 3 * MAX_HISTORY;

    pub(super) fn new() -> Self {
        Self(vec![[0; CODES]; ROWS].try_into().expect("the length is right"))
    }

    #[inline(always)]
    fn rows(node: &Node) -> [usize; 3] {
        let side = node.position.turn() as usize * ROWS_PER_SIDE;
        [side, side + 1 + node.recent[0].index(), side + 1 + CODES + node.recent[1].index()]
    }

    #[inline(always)]
    pub(super) fn score(&self, node: &Node, code: MoveCode) -> i32 {
        Self::rows(node).into_iter().map(|row| i32::from(self.0[row][code.index()])).sum()
    }

    /// Rewards the move that caused a cutoff, and penalises those tried before it.
    #[inline(always)]
    pub(super) fn update(
        &mut self,
        node: &Node,
        bonus: i32,
        best: MoveCode,
        failed: impl Iterator<Item = MoveCode>,
    ) {
        let bonus = bonus.min(MAX_BONUS);
        self.add(node, best, bonus);
        failed.for_each(|code| self.add(node, code, -bonus));
    }

    #[inline(always)]
    fn add(&mut self, node: &Node, code: MoveCode, bonus: i32) {
        for row in Self::rows(node) {
            let counter = &mut self.0[row][code.index()];
            *counter += (bonus - i32::from(*counter) * bonus.abs() / MAX_HISTORY) as i16;
        }
    }
}
