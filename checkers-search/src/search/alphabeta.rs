//! The search of one node.

use super::{
    Depth, MAX_PLY, Searcher,
    node::{Expect, Node, Window},
    ordering::{Pick, Picker},
};
use crate::{Score, eval::Evaluator, table::Entry, tactics::Offer};

/// A node whose moves are about to be tried.
pub(super) struct Visit<'a> {
    pub(super) node: &'a Node,
    pub(super) depth: Depth,
    pub(super) window: Window,
    pub(super) expect: Expect,
    pub(super) hint: Option<Entry>,
    /// The evaluation, where there is no capture and the node may be pruned.
    pub(super) standing: Option<Score>,
}

impl<E: Evaluator> Searcher<'_, E> {
    /// The node's score if it is inside the window, and otherwise a bound on it.
    #[inline]
    pub(super) fn search(
        &mut self,
        node: &Node,
        depth: Depth,
        window: Window,
        expect: Expect,
    ) -> Score {
        if expect == Expect::Pv {
            self.pv.clear(node.ply);
        }
        if depth <= 0 {
            return self.quiesce(node, window, self.tuning.horizon_moves);
        }
        self.search_interior(node, depth, window, expect)
    }

    fn search_interior(
        &mut self,
        node: &Node,
        depth: Depth,
        window: Window,
        expect: Expect,
    ) -> Score {
        self.shared.table.prefetch(node.table_key(depth));
        if let Some(score) = self.known_result(node, window, false) {
            return score;
        }
        let choices = node.position.count_moves();
        if choices < 2 {
            return self.search_forced(node, depth, window, expect);
        }
        let hint = self.recall(node, depth, choices);
        if let Some(entry) = hint
            && expect != Expect::Pv
            && entry.depth >= depth
            && window.is_settled_by(&entry)
        {
            return entry.score;
        }
        let mut visit = Visit { node, depth, window, expect, hint, standing: None };
        if let Some(score) = self.prune(&mut visit) {
            return score;
        }
        let (score, best) = self.try_moves(&visit);
        if !self.aborted {
            let (score, bound) = (score.delayed(-(node.ply as i32)), window.bound_of(score));
            let entry = Entry { score, bound, depth, best };
            self.shared.table.store(node.table_key(depth), entry);
        }
        score
    }

    /// Counts the node, and gives its score if no move need be looked at.
    #[inline]
    pub(super) fn known_result(
        &mut self,
        node: &Node,
        window: Window,
        at_horizon: bool,
    ) -> Option<Score> {
        self.count_node();
        if let Some(score) = self.trail.enter(node) {
            return Some(score);
        }
        // No win from here can be shorter than one already found.
        if window.alpha >= Score::win(node.ply + 1) {
            return Some(window.alpha);
        }
        let is_last = node.ply >= MAX_PLY;
        let by_tables = self
            .shared
            .oracle
            .and_then(|oracle| oracle.consult(node, window, at_horizon || is_last));
        by_tables.or_else(|| is_last.then(|| self.judge(node)))
    }

    /// A forced capture costs no depth, so an exchange or a sacrifice is seen to its end.
    #[inline]
    fn search_forced(
        &mut self,
        node: &Node,
        depth: Depth,
        window: Window,
        expect: Expect,
    ) -> Score {
        let Some((m, _)) = node.position.successors().next() else { return Score::loss(node.ply) };
        let depth = depth - Depth::from(!m.is_capture());
        let score = -self.search(&node.child(m), depth, window.turned(), expect.of_first_child());
        if expect == Expect::Pv {
            self.pv.promote(node.ply, m);
        }
        score
    }

    /// The table's entry for the node, with plies counted from the root.
    #[inline]
    fn recall(&self, node: &Node, depth: Depth, choices: usize) -> Option<Entry> {
        let mut entry = self.shared.table.probe(node.table_key(depth))?;
        entry.best = entry.best.filter(|&place| place < choices);
        let may_be_too_slow = |plies| node.quiet_plies > 0 && !node.has_time_for(plies);
        if entry.score.proved_plies().is_some_and(may_be_too_slow) {
            entry.depth = 0;
        }
        entry.score = entry.score.delayed(node.ply as i32);
        Some(entry)
    }

    /// The best score among the moves, and the place of the move if it passed alpha.
    #[inline]
    fn try_moves(&mut self, visit: &Visit) -> (Score, Option<usize>) {
        let Visit { node, depth, mut window, .. } = *visit;
        let (mut best_score, mut best) = (-Score::INFINITE, None);
        let mut picker = Picker::new(visit.hint.and_then(|entry| entry.best));
        picker.fill(&node.position);
        let claims = self.shared.claims.as_ref().filter(|_| depth >= self.tuning.claim_depth);
        while let Some(pick) = picker.next(node, self.history) {
            let Pick { m, place, tried } = pick;
            let child = node.child(m);
            let is_taken = tried > 0 && claims.is_some_and(|claims| claims.is_taken(child.key));
            if is_taken && picker.put_off(pick) {
                continue;
            }
            let score = if tried == 0 {
                -self.search(&child, depth - 1, window.turned(), visit.expect.of_first_child())
            } else {
                let offer = Offer::made_in(&child.position);
                self.futile(visit, offer, tried).unwrap_or_else(|| {
                    let _claim = claims.map(|claims| claims.take(child.key));
                    let reduction = self.reduction(visit, m, offer, tried);
                    self.search_later_move(&child, depth - 1, reduction, window, visit.expect)
                })
            };
            if self.aborted {
                break;
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(place));
                if visit.expect == Expect::Pv {
                    self.pv.promote(node.ply, m);
                }
            }
            if score >= window.beta {
                if !m.is_capture() {
                    let credit = self.tuning.credit_per_ply * depth;
                    self.history.learn(node, credit, m, picker.picked_before(place));
                }
                break;
            }
        }
        (best_score, best)
    }

    /// Shows cheaply that a move is no better than the best so far, and looks again if it is.
    #[inline]
    pub(super) fn search_later_move(
        &mut self,
        child: &Node,
        depth: Depth,
        reduction: Depth,
        window: Window,
        parent: Expect,
    ) -> Score {
        let scout = Window::above(window.alpha).turned();
        let mut score = -self.search(child, depth - reduction, scout, Expect::Cutoff);
        if score > window.alpha && reduction > 0 {
            score = -self.search(child, depth, scout, Expect::FailLow);
        }
        if score > window.alpha && parent == Expect::Pv {
            score = -self.search(child, depth, window.turned(), Expect::Pv);
        }
        score
    }
}
