//! Which lines are searched less deeply.
//!
//! There is no null move: in checkers, having to move is too often the problem.

use super::{History, Searcher, alphabeta::Visit};
use crate::{
    Score,
    eval::Evaluator,
    node::{Depth, MoveCode, NodeType, Window},
    tactics::{self, Offer, Steps},
};

/// Once a win this short is known, nothing is reduced, so that the very shortest is found.
const SHORT_WIN: u32 = 24;

/// Natural logarithms, in 256ths. They are made from integers so that every machine agrees.
#[derive(Debug)]
pub(super) struct Reductions([i32; 64]);

impl Reductions {
    pub(super) const fn new() -> Self {
        let mut logs = [0; 64];
        let mut n = 2;
        while n < logs.len() {
            logs[n] = logs[n - 1] + 512 / (2 * n as i32 - 1);
            n += 1;
        }
        Self(logs)
    }

    #[inline]
    fn log(&self, n: usize) -> i32 {
        self.0[n.min(self.0.len() - 1)]
    }
}

impl<E: Evaluator> Searcher<'_, E> {
    /// Settles a node without a full search, where that is a safe bet.
    #[inline(always)]
    pub(super) fn prune(&mut self, visit: &Visit) -> Option<Score> {
        let static_eval = visit.static_eval?;
        self.reverse_futility(visit, static_eval).or_else(|| self.probcut(visit, static_eval))
    }

    /// Gives up on a node whose static evaluation is far above beta.
    #[inline(always)]
    fn reverse_futility(&self, visit: &Visit, static_eval: Score) -> Option<Score> {
        let (tuning, beta) = (&self.tuning, visit.window.beta);
        let mut floor = static_eval.0 - tuning.rfp_margin - tuning.rfp_margin_per_ply * visit.depth;
        if visit.depth > tuning.rfp_depth || floor < beta.0 || self.is_cramped(visit) {
            return None;
        }
        if tactics::is_threatened(&visit.node.position) {
            floor -= tuning.rfp_margin_in_danger;
        }
        (floor >= beta.0).then_some(Score(floor))
    }

    /// A side that is running out of safe moves can lose however far ahead it stands. That is the
    /// point of most deep sacrifices.
    #[inline(always)]
    fn is_cramped(&self, visit: &Visit) -> bool {
        let position = &visit.node.position;
        visit.depth >= self.tuning.cramped_depth
            && (Steps::of(position, position.turn()).count_safe() as i32)
                < self.tuning.cramped_moves
    }

    /// ProbCut: lets a shallow search that clears beta by a margin stand for the deep one.
    #[inline(always)]
    fn probcut(&mut self, visit: &Visit, static_eval: Score) -> Option<Score> {
        let margin = self.tuning.probcut_margin + self.tuning.probcut_margin_per_ply * visit.depth;
        let (target, depth) =
            (Score(visit.window.beta.0 + margin), visit.depth * self.tuning.probcut_share / 16);
        let hope = visit
            .tt_entry
            .filter(|entry| entry.depth >= depth)
            .map_or(static_eval, |entry| entry.score);
        if visit.depth < self.tuning.probcut_depth
            || hope < target
            || self.probcuts >= self.tuning.probcut_nesting
            || self.is_cramped(visit)
        {
            return None;
        }
        self.probcuts += 1;
        let score = self.search(visit.node, depth, Window::reaching(target), NodeType::Cut);
        self.probcuts -= 1;
        (score >= target).then(|| if score.is_decisive() { score } else { Score(score.0 - margin) })
    }

    /// Futility pruning: the most that a late move could give, if it starts no exchange and that is too little.
    #[inline(always)]
    pub(super) fn futile(&self, visit: &Visit, offer: Offer, tried: usize) -> Option<Score> {
        let tuning = &self.tuning;
        let static_eval = visit.static_eval.filter(|_| visit.depth <= tuning.futility_depth)?;
        let margin = match offer {
            Offer::Nothing => tuning.futility_margin,
            Offer::Gift => tuning.futility_margin_of_gift,
            Offer::Exchange => return None,
        };
        let hope = margin + tuning.futility_margin_per_ply * visit.depth
            - tuning.futility_relief_per_move * tried as i32;
        Some(Score(static_eval.0 + hope)).filter(|&ceiling| ceiling <= visit.window.alpha)
    }

    /// Late move reductions: how much less deeply to search a move that comes after `tried` others.
    #[inline(always)]
    pub(super) fn reduction(
        &self,
        visit: &Visit,
        code: MoveCode,
        offer: Offer,
        tried: usize,
    ) -> Depth {
        let tuning = &self.tuning;
        let seeks_shorter_win = visit.window.alpha.win_in().is_some_and(|plies| plies <= SHORT_WIN);
        if visit.depth < 2 || visit.node.has_capture || seeks_shorter_win {
            return 0;
        }
        let lateness = self.reductions.log(visit.depth as usize) * self.reductions.log(tried + 1);
        let mut hundredths = tuning.reduction_base + ((tuning.reduction_scale * lateness) >> 16);
        hundredths += match visit.node_type {
            NodeType::Pv => -tuning.reduction_on_pv,
            NodeType::Cut => tuning.reduction_at_cut,
            NodeType::All => 0,
        };
        hundredths += match offer {
            Offer::Nothing => 0,
            Offer::Exchange => -tuning.reduction_of_exchange,
            Offer::Gift => tuning.reduction_of_gift,
        };
        if let Some(static_eval) = visit.static_eval {
            hundredths += tuning.reduction_by_deficit
                * (visit.window.alpha.0 - static_eval.0).clamp(-100, 100)
                / 100;
        }
        hundredths -=
            tuning.reduction_by_history * self.history.score(visit.node, code) / History::BEST;
        let is_bare = visit.node.position.occupied().len() as i32 <= tuning.bare_pieces;
        (hundredths / 100).clamp(0, if is_bare { 1 } else { (visit.depth - 2).max(1) })
    }
}
