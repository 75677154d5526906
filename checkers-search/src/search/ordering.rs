//! Trying the likeliest moves first.

use arrayvec::ArrayVec;
use checkers_core::{Move, Position, unstable::bit};

use super::node::Node;

const CODES: usize = 128;
/// A row for any context, then one for each last move, then one for each move before that.
const ROWS_PER_SIDE: usize = 1 + 2 * CODES;
const ROWS: usize = 2 * ROWS_PER_SIDE;
/// No position has more moves.
const MOST_MOVES: usize = 64;
const MOST_PUT_OFF: usize = 8;
/// What one history counter tends to.
const MOST_CREDIT: i32 = 8192;

const LARGEST_CREDIT: i32 = 1400;
/// Taking one more piece outweighs any history.
const RANK_PER_CAPTURE: i32 = 8 * MOST_CREDIT;

/// A move's square and direction, as an index. Captures share the codes of steps.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MoveCode(u8);

impl MoveCode {
    #[inline]
    pub(super) const fn of(m: Move) -> Self {
        // A step rotates by 1, 7, 25 or 31, which bits 4 and 2 tell apart.
        let rotation = bit(m.to()).wrapping_sub(bit(m.from()));
        Self((4 * bit(m.from()) + (rotation >> 3 & 2) + (rotation >> 2 & 1)) as u8)
    }

    #[inline]
    const fn index(self) -> usize {
        self.0 as usize % CODES
    }
}

/// How well each move has done: in itself, as a reply, and following its side's last move.
#[derive(Debug)]
pub(super) struct History(Box<[[i16; CODES]; ROWS]>);

impl History {
    /// The greatest merit.
    pub(super) const BEST: i32 = 3 * MOST_CREDIT;

    pub(super) fn new() -> Self {
        Self(vec![[0; CODES]; ROWS].try_into().expect("the length is right"))
    }

    #[inline]
    fn rows(node: &Node) -> [usize; 3] {
        let side = node.position.turn() as usize * ROWS_PER_SIDE;
        [side, side + 1 + node.recent[0].index(), side + 1 + CODES + node.recent[1].index()]
    }

    #[inline]
    pub(super) fn merit(&self, node: &Node, m: Move) -> i32 {
        Self::rows(node)
            .into_iter()
            .map(|row| i32::from(self.0[row][MoveCode::of(m).index()]))
            .sum()
    }

    /// Credits the move that caused a cutoff, and debits those tried before it.
    #[inline]
    pub(super) fn learn(
        &mut self,
        node: &Node,
        credit: i32,
        best: Move,
        failed: impl Iterator<Item = Move>,
    ) {
        let credit = credit.min(LARGEST_CREDIT);
        self.add(node, best, credit);
        failed.for_each(|m| self.add(node, m, -credit));
    }

    #[inline]
    fn add(&mut self, node: &Node, m: Move, credit: i32) {
        for row in Self::rows(node) {
            let counter = &mut self.0[row][MoveCode::of(m).index()];
            *counter += (credit - i32::from(*counter) * credit.abs() / MOST_CREDIT) as i16;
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
    hinted: Option<usize>,
    /// A bit for each place handed out, and how many they are.
    picked: u64,
    count: usize,
    /// The moves to hand out again, after all the others.
    put_off: ArrayVec<Pick, MOST_PUT_OFF>,
}

impl Picker {
    #[inline]
    pub(super) const fn new(hinted: Option<usize>) -> Self {
        Self {
            moves: ArrayVec::new_const(),
            ranks: ArrayVec::new_const(),
            hinted,
            picked: 0,
            count: 0,
            put_off: ArrayVec::new_const(),
        }
    }

    /// Apart from `new`, so that the list is made where it stays and is never copied.
    #[inline]
    pub(super) fn fill(&mut self, position: &Position) {
        position.successors().for_each(|(m, _)| self.moves.push(m));
    }

    #[inline]
    pub(super) fn next(&mut self, node: &Node, history: &History) -> Option<Pick> {
        let place = match self.hinted.take() {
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

    #[inline]
    fn take_best(&mut self, node: &Node, history: &History) -> usize {
        let mut best = i32::MIN;
        if self.ranks.is_empty() {
            for (place, &m) in self.moves.iter().enumerate() {
                let booty =
                    if m.is_capture() { RANK_PER_CAPTURE * m.captured().len() as i32 } else { 0 };
                let rank = (booty + history.merit(node, m)) * MOST_MOVES as i32 + place as i32;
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
