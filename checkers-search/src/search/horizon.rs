//! Beyond the horizon: captures, threats and shots are played out before a position is judged.

use checkers_core::{Bitboard, Direction, Move, unstable::scan};

use super::{
    Searcher,
    node::{Node, Window},
};
use crate::{
    Score,
    eval::Evaluator,
    tactics::{self, Offer, Steps},
};

impl<E: Evaluator> Searcher<'_, E> {
    /// The node's score once it is quiet, with at most `spare` more moves that are not captures.
    pub(super) fn quiesce(&mut self, node: &Node, window: Window, spare: i32) -> Score {
        if let Some(score) = self.known_result(node, window, true) {
            return score;
        }
        if spare >= 0 && node.position.has_capture() {
            return self.best_move(node, window, spare);
        }
        if !node.position.has_move() {
            return Score::loss(node.ply);
        }
        let standing = self.judge(node);
        if spare <= 0 {
            standing
        } else if standing.0 < window.beta.0 + self.tuning.threat_margin
            && tactics::is_threatened(&node.position)
        {
            self.best_move(node, window, spare - 1)
        } else if standing >= window.beta || standing.0 + self.tuning.shot_margin <= window.alpha.0
        {
            standing
        } else {
            self.best_shot(node, window, spare - 1, standing)
        }
    }

    #[inline]
    fn best_move(&mut self, node: &Node, mut window: Window, spare: i32) -> Score {
        let mut best = -Score::INFINITE;
        for (m, _) in node.position.successors() {
            best = best.max(-self.quiesce(&node.child(m), window.turned(), spare));
            if best >= window.beta {
                break;
            }
            window.alpha = window.alpha.max(best);
        }
        best
    }

    /// The better of standing still and giving a piece to take one or more back.
    #[inline]
    fn best_shot(&mut self, node: &Node, mut window: Window, spare: i32, mut best: Score) -> Score {
        let offers = Steps::of(&node.position, node.position.turn()).offers;
        for direction in Direction::ALL {
            let origins = offers[direction as usize].step(direction.opposite());
            for (from, to) in scan(origins).filter_map(|from| Some((from, from.step(direction)?))) {
                let child = node.child(Move::new(from, to, Bitboard::EMPTY));
                if Offer::made_in(&child.position) == Offer::Exchange {
                    window.alpha = window.alpha.max(best);
                    best = best.max(-self.quiesce(&child, window.turned(), spare));
                    if best >= window.beta {
                        return best;
                    }
                }
            }
        }
        best
    }
}
