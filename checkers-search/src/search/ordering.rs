//! Trying the likeliest moves first.

use checkers_core::{Move, MoveList, unstable::bit};

use super::{Depth, node::Node};

const CODES: usize = 128;
/// No position has more moves.
const MOST_MOVES: usize = 64;
/// What one history counter tends to.
const MOST_CREDIT: i32 = 8192;
const CREDIT_PER_PLY: i32 = 160;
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
pub(crate) struct History(Box<[[i16; CODES]]>);

impl History {
    /// A row for any context, then one for each last move, then one for each move before that.
    const ROWS_PER_SIDE: usize = 1 + 2 * CODES;
    /// The greatest merit.
    pub(super) const BEST: i32 = 3 * MOST_CREDIT;

    pub(crate) fn new() -> Self {
        Self(vec![[0; CODES]; 2 * Self::ROWS_PER_SIDE].into())
    }

    #[inline]
    fn rows(node: &Node) -> [usize; 3] {
        let side = node.position.turn() as usize * Self::ROWS_PER_SIDE;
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
        depth: Depth,
        best: Move,
        failed: impl Iterator<Item = Move>,
    ) {
        let credit = (CREDIT_PER_PLY * depth).min(LARGEST_CREDIT);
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

/// Hands out the places of a node's moves, best first. They are ranked only if the table's move
/// does not settle the node.
pub(super) struct Picker {
    /// Each move's rank, with its place in the low bits.
    ranks: [i32; MOST_MOVES],
    hinted: Option<usize>,
    is_ranked: bool,
    /// A bit for each place handed out.
    picked: u64,
}

impl Picker {
    #[inline]
    pub(super) const fn new(hinted: Option<usize>) -> Self {
        Self { ranks: [0; _], hinted, is_ranked: false, picked: 0 }
    }

    #[inline]
    pub(super) fn next(
        &mut self,
        node: &Node,
        moves: &MoveList,
        history: &History,
    ) -> Option<usize> {
        let place = match self.hinted.take() {
            Some(place) => place,
            None if self.picked == (1 << moves.len()) - 1 => return None,
            None => {
                if !self.is_ranked {
                    self.rank(node, moves, history);
                }
                let best = self.ranks[..moves.len()].iter().fold(i32::MIN, |a, &b| a.max(b));
                best as usize % MOST_MOVES
            }
        };
        self.ranks[place] = i32::MIN;
        self.picked |= 1 << place;
        Some(place)
    }

    /// The moves handed out, but for the one at `place`.
    #[inline]
    pub(super) fn picked_before(
        &self,
        place: usize,
        moves: &MoveList,
    ) -> impl Iterator<Item = Move> {
        let mut others = self.picked & !(1 << place);
        std::iter::from_fn(move || {
            let m = moves.get(others.trailing_zeros() as usize)?;
            others &= others - 1;
            Some(*m)
        })
    }

    #[inline]
    fn rank(&mut self, node: &Node, moves: &MoveList, history: &History) {
        self.is_ranked = true;
        for (place, (&m, slot)) in moves.iter().zip(&mut self.ranks).enumerate() {
            let booty =
                if m.is_capture() { RANK_PER_CAPTURE * m.captured().len() as i32 } else { 0 };
            let rank = (booty + history.merit(node, m)) * MOST_MOVES as i32 + place as i32;
            *slot = if self.picked >> place & 1 == 1 { i32::MIN } else { rank };
        }
    }
}
