//! Trying the likeliest moves first.

use std::num::NonZero;

use arrayvec::ArrayVec;
use checkers_core::{Move, unstable::word};

use super::History;
use crate::{
    node::{MoveCode, Node},
    tactics,
};

/// No position has more moves.
const MOST_MOVES: usize = 64;
/// Few have more than this, and so many ranks are compared at once.
const USUAL_MOVES: usize = 16;
const MOST_PUT_OFF: usize = 8;
/// Taking one more piece outweighs any history.
const RANK_PER_CAPTURE: i32 = 2 * History::BEST + 1;
/// Below every rank.
const PICKED: i32 = 0;

/// A node's legal moves, counted and not yet listed.
#[derive(Clone, Copy)]
pub(super) struct Choices {
    pub(super) count: usize,
    /// A bit for each step's code, unless there is a capture.
    steps: u128,
}

impl Choices {
    #[inline(always)]
    pub(super) fn of(node: &Node) -> Self {
        if node.has_capture {
            return Self { count: node.position.count_moves(), steps: 0 };
        }
        let ways = tactics::steps(&node.position).into_iter().rev();
        let steps = ways.fold(0, |steps, way| steps << 32 | u128::from(word(way)));
        Self { count: steps.count_ones() as usize, steps }
    }
}

/// The codes in a set, lowest first. Men's steps lie in one half of it, so each half has its own scan.
#[inline(always)]
fn codes(set: u128) -> impl Iterator<Item = MoveCode> {
    let (mut now, mut later, mut first) = (set as u64, (set >> 64) as u64, 0);
    std::iter::from_fn(move || {
        if now == 0 {
            (now, later, first) = (later, 0, 64);
        }
        let bit = NonZero::new(now)?.trailing_zeros();
        now &= now - 1;
        Some(MoveCode::new(first + bit as usize))
    })
}

/// A move, its place among the legal moves, and how many rank before it.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    pub(super) m: Move,
    pub(super) code: MoveCode,
    pub(super) place: usize,
    pub(super) tried: usize,
}

/// Hands out a node's moves, best first. They are ranked only if the table's move does not settle
/// the node.
pub(super) struct Picker {
    choices: Choices,
    captures: ArrayVec<Move, MOST_MOVES>,
    ranks: Ranks,
    tt_move: Option<usize>,
    /// A bit for each step handed out, and how many moves have been.
    picked: u128,
    count: usize,
    /// The moves to hand out again, after all the others.
    put_off: ArrayVec<Pick, MOST_PUT_OFF>,
}

impl Picker {
    #[inline]
    pub(super) const fn new(choices: Choices, tt_move: Option<usize>) -> Self {
        Self {
            choices,
            captures: ArrayVec::new_const(),
            ranks: Ranks { by_place: [PICKED; _], len: 0 },
            tt_move,
            picked: 0,
            count: 0,
            put_off: ArrayVec::new_const(),
        }
    }

    /// Apart from `new`, so that the list is made where it stays and is never copied.
    #[inline(always)]
    pub(super) fn fill(&mut self, node: &Node) {
        if node.has_capture {
            for (m, _) in node.position.successors() {
                self.captures.push(m);
            }
        }
    }

    #[inline(always)]
    pub(super) fn next(&mut self, node: &Node, history: &History) -> Option<Pick> {
        let tried = self.count;
        if tried == self.choices.count {
            return self.put_off.pop_at(0);
        }
        self.count += 1;
        let first = self.tt_move.filter(|_| tried == 0);
        if node.has_capture {
            let place = first.unwrap_or_else(|| self.best_capture(node, history));
            let m = self.captures[place];
            self.ranks.remove(place);
            return Some(Pick { m, code: MoveCode::of(m), place, tried });
        }
        let code = match first {
            Some(place) => codes(self.choices.steps).nth(place)?,
            None => self.best_step(node, history),
        };
        let bit = 1 << code.index();
        let place = (self.choices.steps & (bit - 1)).count_ones() as usize;
        self.picked |= bit;
        self.ranks.remove(place);
        Some(Pick { m: code.step(), code, place, tried })
    }

    /// Keeps a move for later, and says so, if there is another to try first.
    #[inline]
    pub(super) fn put_off(&mut self, pick: Pick) -> bool {
        self.count < self.choices.count && self.put_off.try_push(pick).is_ok()
    }

    /// The steps handed out, but for this one.
    #[inline]
    pub(super) fn steps_before(&self, code: MoveCode) -> impl Iterator<Item = MoveCode> {
        codes(self.picked & !(1 << code.index()))
    }

    #[inline(always)]
    fn best_step(&mut self, node: &Node, history: &History) -> MoveCode {
        let ranks = codes(self.choices.steps).map(|code| {
            let score = History::BEST + 1 + history.score(node, code);
            score * MoveCode::COUNT as i32 + code.index() as i32
        });
        MoveCode::new(self.ranks.best(ranks, self.tt_move) % MoveCode::COUNT)
    }

    #[inline(always)]
    fn best_capture(&mut self, node: &Node, history: &History) -> usize {
        let ranks = self.captures.iter().zip(0..).map(|(&m, place)| {
            let taken = RANK_PER_CAPTURE * m.captured().len() as i32;
            (taken + history.score(node, MoveCode::of(m))) * MOST_MOVES as i32 + place
        });
        self.ranks.best(ranks, self.tt_move) % MOST_MOVES
    }
}

/// By place, the rank of each move still to come, with its code or place in the low bits.
struct Ranks {
    by_place: [i32; MOST_MOVES],
    len: usize,
}

impl Ranks {
    /// The highest. The first call takes all moves' `ranks`, but for that of the table's move.
    #[inline(always)]
    fn best(&mut self, ranks: impl Iterator<Item = i32>, tt_move: Option<usize>) -> usize {
        let highest = |ranks: &[i32]| ranks.iter().fold(PICKED, |a, &b| a.max(b)) as usize;
        if self.len > USUAL_MOVES {
            return highest(&self.by_place);
        } else if self.len > 0 {
            return highest(&self.by_place[..USUAL_MOVES]);
        }
        let (mut best, mut len) = (PICKED, 0);
        for rank in ranks {
            let rank = if Some(len) == tt_move { PICKED } else { rank };
            self.by_place[len % MOST_MOVES] = rank;
            (best, len) = (best.max(rank), len + 1);
        }
        self.len = len;
        best as usize
    }

    #[inline(always)]
    const fn remove(&mut self, place: usize) {
        self.by_place[place % MOST_MOVES] = PICKED;
    }
}

#[cfg(test)]
mod tests {
    use checkers_core::{Game, Position};
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn each_legal_move_comes_once_with_its_place_and_code_and_the_tables_first() {
        let (mut rng, history) = (Xoshiro256PlusPlus::seed_from_u64(1), History::new());
        let crowded: Position = "B:WK29,K32:BK1,K2,K3,K9,K10,K11,K12,K20".parse().unwrap();
        for start in [Position::START, crowded].repeat(20) {
            let mut node = Node::root(&start.into());
            while let Some(m) = node.position.random_move(&mut rng).filter(|_| node.ply < 100) {
                let legal = node.position.legal_moves();
                let tt_move = rng.random_range(..legal.len());
                let mut picker = Picker::new(Choices::of(&node), Some(tt_move));
                picker.fill(&node);
                let mut picks: Vec<_> =
                    std::iter::from_fn(|| picker.next(&node, &history)).collect();
                assert_eq!(picks[0].place, tt_move);
                picks.sort_by_key(|pick| pick.place);
                assert!(picks.iter().map(|pick| pick.m).eq(legal), "{}", node.position);
                assert!(picks.iter().all(|pick| pick.code.index() == MoveCode::of(pick.m).index()));
                node = node.child(m);
            }
        }
    }

    #[test]
    fn moves_that_are_put_off_come_last_with_their_own_rank() {
        let (node, history) = (Node::root(&Game::new()), History::new());
        let mut picker = Picker::new(Choices::of(&node), Some(3));
        picker.fill(&node);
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
