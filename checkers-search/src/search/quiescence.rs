//! Quiescence search: captures, threats and shots are played out before a position is judged.

use checkers_core::{Bitboard, Direction, Move, unstable::scan};

use super::Searcher;
use crate::{
    Score,
    eval::{Evaluator, Target},
    node::{Node, Window},
    tactics::{self, Offer, Steps},
};

impl<E: Evaluator> Searcher<'_, E> {
    /// The node's score once it is quiet, with at most `spare` more moves that are not captures.
    /// On the principal variation it keeps the line, so that a proved one runs to the end.
    #[inline(always)]
    pub(super) fn quiesce<const PV: bool>(
        &mut self,
        node: &Node,
        window: Window,
        spare: i32,
    ) -> Score {
        self.evaluator.target().run(
            #[inline(always)]
            || self.search_quiet::<PV>(node, window, spare),
        )
    }

    #[inline(always)]
    fn search_quiet<const PV: bool>(&mut self, node: &Node, window: Window, spare: i32) -> Score {
        if PV {
            self.pv.clear(node.ply);
        }
        if let Some(score) = self.known_result(node, window, true) {
            return score;
        }
        if node.has_capture {
            return self.best_move::<PV>(node, window, spare);
        }
        if !node.position.has_move() {
            return Score::loss(node.ply);
        }
        let static_eval = self.evaluate(node);
        if spare <= 0 {
            static_eval
        } else if static_eval.0 < window.beta.0 + self.tuning.threat_margin
            && tactics::is_threatened(&node.position)
        {
            self.best_move::<PV>(node, window, spare - 1)
        } else if static_eval >= window.beta
            || static_eval.0 + self.tuning.shot_margin <= window.alpha.0
        {
            static_eval
        } else {
            self.best_shot::<PV>(node, window, spare - 1, static_eval)
        }
    }

    #[inline(always)]
    fn best_move<const PV: bool>(&mut self, node: &Node, mut window: Window, spare: i32) -> Score {
        let mut best = -Score::INFINITE;
        for (m, _) in node.position.successors() {
            let score = -self.quiesce::<PV>(&node.child(m), window.turned(), spare);
            if PV && score > window.alpha {
                self.pv.promote(node.ply, m);
            }
            best = best.max(score);
            if best >= window.beta {
                break;
            }
            window.alpha = window.alpha.max(best);
        }
        best
    }

    /// The better of standing still and giving a piece to take one or more back.
    #[inline(always)]
    fn best_shot<const PV: bool>(
        &mut self,
        node: &Node,
        mut window: Window,
        spare: i32,
        mut best: Score,
    ) -> Score {
        let offers = Steps::of(&node.position, node.position.turn()).offers;
        for direction in Direction::ALL {
            let origins = offers[direction as usize].step(direction.opposite());
            for (from, to) in scan(origins).filter_map(|from| Some((from, from.step(direction)?))) {
                let m = Move::new(from, to, Bitboard::EMPTY);
                let child = node.child(m);
                if Offer::made_in(&child.position, child.has_capture) == Offer::Exchange {
                    window.alpha = window.alpha.max(best);
                    let score = -self.quiesce::<PV>(&child, window.turned(), spare);
                    if PV && score > window.alpha {
                        self.pv.promote(node.ply, m);
                    }
                    best = best.max(score);
                    if best >= window.beta {
                        return best;
                    }
                }
            }
        }
        best
    }
}
