//! Trying the likeliest moves first.

use arrayvec::ArrayVec;
use checkers_core::{Move, Position};

use crate::node::{MoveCode, Node};

const CODES: usize = MoveCode::COUNT;
/// A row for any context, then one for each last move, then one for each move before that.
const ROWS_PER_SIDE: usize = 1 + 2 * CODES;
const ROWS: usize = 2 * ROWS_PER_SIDE;
/// No position has more moves.
const MOST_MOVES: usize = 64;
const MOST_PUT_OFF: usize = 8;
/// What one history counter tends to.
const MAX_HISTORY: i32 = 8192;

const MAX_BONUS: i32 = 1400;
/// Taking one more piece outweighs any history.
const RANK_PER_CAPTURE: i32 = 8 * MAX_HISTORY;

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
    pub(super) fn score(&self, node: &Node, m: Move) -> i32 {
        Self::rows(node)
            .into_iter()
            .map(|row| i32::from(self.0[row][MoveCode::of(m).index()]))
            .sum()
    }

    /// Rewards the move that caused a cutoff, and penalises those tried before it.
    #[inline(always)]
    pub(super) fn update(
        &mut self,
        node: &Node,
        bonus: i32,
        best: Move,
        failed: impl Iterator<Item = Move>,
    ) {
        let bonus = bonus.min(MAX_BONUS);
        self.add(node, best, bonus);
        failed.for_each(|m| self.add(node, m, -bonus));
    }

    #[inline(always)]
    fn add(&mut self, node: &Node, m: Move, bonus: i32) {
        for row in Self::rows(node) {
            let counter = &mut self.0[row][MoveCode::of(m).index()];
            *counter += (bonus - i32::from(*counter) * bonus.abs() / MAX_HISTORY) as i16;
        }
    }
}

/// A move, its place among the legal moves, and how many rank before it.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    pub(super) m: Move,
    pub(super) place: usize,
    pub(super) tried: usize,
}

/// Hands out a node's moves, best first. They are ranked only if the table's move does not settle
/// the node.
pub(super) struct Picker {
    moves: ArrayVec<Move, MOST_MOVES>,
    /// Each move's rank, with its place in the low bits.
    ranks: ArrayVec<i32, MOST_MOVES>,
    tt_move: Option<usize>,
    /// A bit for each place handed out, and how many they are.
    picked: u64,
    count: usize,
    /// The moves to hand out again, after all the others.
    put_off: ArrayVec<Pick, MOST_PUT_OFF>,
}

impl Picker {
    #[inline]
    pub(super) const fn new(tt_move: Option<usize>) -> Self {
        Self {
            moves: ArrayVec::new_const(),
            ranks: ArrayVec::new_const(),
            tt_move,
            picked: 0,
            count: 0,
            put_off: ArrayVec::new_const(),
        }
    }

    /// Apart from `new`, so that the list is made where it stays and is never copied.
    #[inline(always)]
    pub(super) fn fill(&mut self, position: &Position) {
        for (m, _) in position.successors() {
            self.moves.push(m);
        }
    }

    #[inline(always)]
    pub(super) fn next(&mut self, node: &Node, history: &History) -> Option<Pick> {
        let place = match self.tt_move.take() {
            Some(place) => place,
            None if self.count == self.moves.len() => return self.put_off.pop_at(0),
            None => self.take_best(node, history),
        };
        self.picked |= 1 << place;
        self.count += 1;
        Some(Pick { m: self.moves[place], place, tried: self.count - 1 })
    }

    /// Keeps a move for later, and says so, if there is another to try first.
    #[inline]
    pub(super) fn put_off(&mut self, pick: Pick) -> bool {
        self.count < self.moves.len() && self.put_off.try_push(pick).is_ok()
    }

    /// The moves handed out, but for the one at `place`.
    #[inline]
    pub(super) fn picked_before(&self, place: usize) -> impl Iterator<Item = Move> {
        let mut others = self.picked & !(1 << place);
        std::iter::from_fn(move || {
            let m = self.moves.get(others.trailing_zeros() as usize)?;
            others &= others - 1;
            Some(*m)
        })
    }

    #[inline(always)]
    fn take_best(&mut self, node: &Node, history: &History) -> usize {
        let mut best = i32::MIN;
        if self.ranks.is_empty() {
            for (place, &m) in self.moves.iter().enumerate() {
                let capture_score =
                    if m.is_capture() { RANK_PER_CAPTURE * m.captured().len() as i32 } else { 0 };
                let rank =
                    (capture_score + history.score(node, m)) * MOST_MOVES as i32 + place as i32;
                let rank = if self.picked >> place & 1 == 1 { i32::MIN } else { rank };
                self.ranks.push(rank);
                best = best.max(rank);
            }
        } else {
            best = self.ranks.iter().fold(best, |a, &b| a.max(b));
        }
        let place = best as usize % MOST_MOVES;
        self.ranks[place] = i32::MIN;
        place
    }
}

#[cfg(test)]
mod tests {
    use checkers_core::Game;

    use super::*;

    #[test]
    fn moves_that_are_put_off_come_last_with_their_own_rank() {
        let (node, history) = (Node::root(&Game::new()), History::new());
        let mut picker = Picker::new(Some(3));
        picker.fill(&node.position);
        let mut searched = Vec::new();
        while let Some(pick) = picker.next(&node, &history) {
            if !([1, 4, 6].contains(&pick.tried) && picker.put_off(pick)) {
                searched.push(pick);
            }
        }
        assert!(searched.iter().map(|pick| pick.tried).eq([0, 2, 3, 5, 6, 1, 4]));
        assert!(node.position.legal_moves().iter().all(|&m| searched.iter().any(|p| p.m == m)));
    }
}
