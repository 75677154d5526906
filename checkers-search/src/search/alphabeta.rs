//! The search of one node.

use super::{
    MAX_PLY, Searcher,
    ordering::{Choices, Pick, Picker},
};
use crate::{
    Score,
    eval::{Evaluator, Target},
    node::{Depth, Node, NodeType, Window},
    prober::Prober,
    tactics::Offer,
    transposition::Entry,
};

/// A node whose moves are about to be tried.
pub(super) struct Visit<'a> {
    pub(super) node: &'a Node,
    pub(super) depth: Depth,
    pub(super) window: Window,
    pub(super) node_type: NodeType,
    pub(super) tt_entry: Option<Entry>,
    /// The evaluation, where there is no capture and the node may be pruned.
    pub(super) static_eval: Option<Score>,
}

impl<E: Evaluator> Searcher<'_, E> {
    /// The node's score if it is inside the window, and otherwise a bound on it.
    #[inline(always)]
    pub(super) fn search(
        &mut self,
        node: &Node,
        depth: Depth,
        window: Window,
        node_type: NodeType,
    ) -> Score {
        if depth > 0 {
            self.evaluator.target().run(
                #[inline(always)]
                || self.search_interior(node, depth, window, node_type),
            )
        } else if node_type == NodeType::Pv {
            self.quiesce::<true>(node, window, self.tuning.quiescence_moves)
        } else {
            self.quiesce::<false>(node, window, self.tuning.quiescence_moves)
        }
    }

    #[inline(always)]
    fn search_interior(
        &mut self,
        node: &Node,
        depth: Depth,
        window: Window,
        node_type: NodeType,
    ) -> Score {
        // Most captures are forced, and then the table is not asked.
        if !node.has_capture {
            self.shared.tt.prefetch(self.trail.tt_key(node, depth));
        }
        if node_type == NodeType::Pv {
            self.pv.clear(node.ply);
        }
        if let Some(score) = self.known_result(node, window, false) {
            return score;
        }
        let choices = Choices::of(node);
        if choices.count < 2 {
            return self.search_forced(node, depth, window, node_type);
        }
        // Before the probe, so that the table's entry has time to arrive from memory.
        let may_prune =
            !window.beta.is_decisive() && node_type != NodeType::Pv && !node.has_capture;
        let static_eval = may_prune.then(|| self.evaluate(node));
        let tt_entry = self.probe_tt(node, depth, choices.count);
        if let Some(entry) = tt_entry.filter(|_| node_type != NodeType::Pv)
            && let Some(score) = self.tt_cutoff(entry, depth, window)
        {
            return score;
        }
        let visit = Visit { node, depth, window, node_type, tt_entry, static_eval };
        if let Some(score) = self.prune(&visit) {
            return score;
        }
        let siblings_depend = std::mem::take(&mut self.path_dependent);
        let found = self.try_moves(&visit, choices);
        // Nothing from before a capture or a man's move can recur.
        self.path_dependent &= node.quiet_plies > 0;
        if !self.aborted {
            self.store_tt(node, depth, window, found);
        }
        self.path_dependent |= siblings_depend;
        found.0
    }

    /// Counts the node, and gives its score if no move need be looked at.
    #[inline(always)]
    pub(super) fn known_result(
        &mut self,
        node: &Node,
        window: Window,
        at_horizon: bool,
    ) -> Option<Score> {
        if E::IS_WORTH_CACHING {
            self.evaluations.prefetch(node.key);
        }
        self.count_node();
        if let Some(score) = self.trail.enter(node) {
            self.path_dependent = true;
            return Some(score);
        }
        // No win from here can be shorter than one already found.
        if window.alpha >= Score::win(node.ply + 1) {
            return Some(window.alpha);
        }
        let is_last = node.ply >= MAX_PLY;
        let prober =
            self.shared.prober.filter(|prober| prober.covers(node) && self.may_probe(prober, node));
        let by_tables =
            prober.and_then(|prober| prober.consult(node, window, at_horizon || is_last));
        // The tables' win may be a proved one on a path that leaves it more time.
        self.path_dependent |= by_tables.is_some_and(|score| score.table_plies().is_some());
        by_tables.or_else(|| is_last.then(|| self.evaluate(node)))
    }

    /// Looks at the clock before each probe, because any one of them may have to wait for the disk.
    fn may_probe(&mut self, prober: &Prober, node: &Node) -> bool {
        if !self.budget.is_out_of_time() {
            return true;
        }
        self.check_budget();
        // The first iteration cannot stop, and needs the distances to choose its move.
        !self.aborted && prober.has_distance(&node.position)
    }

    /// A forced capture costs no depth, so an exchange or a sacrifice is seen to its end.
    #[inline(always)]
    fn search_forced(
        &mut self,
        node: &Node,
        depth: Depth,
        window: Window,
        node_type: NodeType,
    ) -> Score {
        let Some((m, _)) = node.position.successors().next() else { return Score::loss(node.ply) };
        let depth = depth - Depth::from(!m.is_capture());
        let score =
            -self.search(&node.child(m), depth, window.turned(), node_type.of_first_child());
        if node_type == NodeType::Pv {
            self.pv.promote(node.ply, m);
        }
        score
    }

    /// The best score among the moves, and the place of the move if it passed alpha.
    #[inline(always)]
    fn try_moves(&mut self, visit: &Visit, choices: Choices) -> (Score, Option<usize>) {
        let Visit { node, depth, mut window, .. } = *visit;
        let (mut best_score, mut best) = (-Score::INFINITE, None);
        let mut picker = Picker::new(choices, visit.tt_entry.and_then(|entry| entry.best));
        picker.fill(node);
        let claims = self.shared.claims.as_ref().filter(|_| depth >= self.tuning.claim_depth);
        while let Some(pick) = picker.next(node, self.history) {
            let Pick { m, code, place, tried } = pick;
            let child = node.child_by(m, code);
            let is_taken = tried > 0 && claims.is_some_and(|claims| claims.is_taken(child.key));
            if is_taken && picker.put_off(pick) {
                continue;
            }
            let score = if tried == 0 {
                -self.search(&child, depth - 1, window.turned(), visit.node_type.of_first_child())
            } else {
                let offer = Offer::made_in(&child.position, child.has_capture);
                self.futile(visit, offer, tried).unwrap_or_else(|| {
                    let _claim = claims.map(|claims| claims.take(child.key));
                    let reduction = self.reduction(visit, code, offer, tried);
                    self.search_later_move(&child, depth - 1, reduction, window, visit.node_type)
                })
            };
            if self.aborted {
                break;
            }
            best_score = best_score.max(score);
            if score > window.alpha {
                (window.alpha, best) = (score, Some(place));
                if visit.node_type == NodeType::Pv {
                    self.pv.promote(node.ply, m);
                }
            }
            if score >= window.beta {
                if !node.has_capture {
                    let bonus = self.tuning.history_bonus * depth;
                    self.history.update(node, bonus, code, picker.steps_before(code));
                }
                break;
            }
        }
        (best_score, best)
    }

    /// Shows cheaply that a move is no better than the best so far, and looks again if it is.
    #[inline(always)]
    pub(super) fn search_later_move(
        &mut self,
        child: &Node,
        depth: Depth,
        reduction: Depth,
        window: Window,
        parent: NodeType,
    ) -> Score {
        let scout = Window::above(window.alpha).turned();
        let mut score = -self.search(child, depth - reduction, scout, NodeType::Cut);
        if score > window.alpha && reduction > 0 {
            score = -self.search(child, depth, scout, NodeType::All);
        }
        if score > window.alpha && parent == NodeType::Pv {
            score = -self.search(child, depth, window.turned(), NodeType::Pv);
        }
        score
    }
}
