//! Which lines are searched less deeply, or more.
//!
//! There is no null move: in checkers, having to move is too often the problem.

use checkers_core::Move;

use super::{
    Depth, History, Searcher,
    alphabeta::Visit,
    node::{Expect, Node, Window},
};
use crate::{Score, eval::Evaluator, table::Bound, tactics};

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
    /// Settles a node without a full search, where that is a safe bet. Otherwise it notes the
    /// evaluation, and may lower the depth.
    #[inline]
    pub(super) fn prune(&mut self, visit: &mut Visit) -> Option<Score> {
        if visit.window.beta.is_decisive() || visit.expect == Expect::Pv {
            return None;
        }
        if !visit.node.position.has_capture() {
            let standing = self.judge(visit.node);
            visit.standing = Some(standing);
            if let Some(score) =
                self.stands_far_above(visit, standing).or_else(|| self.probe(visit, standing))
            {
                return Some(score);
            }
        }
        if visit.hint.is_none() && visit.depth >= self.tuning.unknown_depth {
            visit.depth -= 1;
        }
        None
    }

    #[inline]
    fn stands_far_above(&self, visit: &Visit, standing: Score) -> Option<Score> {
        let margin =
            self.tuning.standing_margin + self.tuning.standing_margin_per_ply * visit.depth;
        let floor = Score(standing.0 - margin);
        let is_safe = visit.depth <= self.tuning.standing_depth
            && floor >= visit.window.beta
            && !tactics::is_threatened(&visit.node.position);
        is_safe.then_some(floor)
    }

    /// Lets a shallow search that clears beta by a margin stand for the deep one.
    #[inline]
    fn probe(&mut self, visit: &Visit, standing: Score) -> Option<Score> {
        let margin = self.tuning.probe_margin + self.tuning.probe_margin_per_ply * visit.depth;
        let (target, depth) =
            (Score(visit.window.beta.0 + margin), visit.depth * self.tuning.probe_share / 16);
        let hope =
            visit.hint.filter(|entry| entry.depth >= depth).map_or(standing, |entry| entry.score);
        if visit.depth < self.tuning.probe_depth
            || hope < target
            || self.probes >= self.tuning.probe_nesting
        {
            return None;
        }
        self.probes += 1;
        let score = self.search(visit.node, depth, Window::reaching(target), Expect::Cutoff);
        self.probes -= 1;
        (score >= target).then(|| if score.is_decisive() { score } else { Score(score.0 - margin) })
    }

    /// The most that a late move could give, if it forces nothing and that is too little.
    #[inline]
    pub(super) fn futile(&self, visit: &Visit, child: &Node) -> Option<Score> {
        let ceiling = Score(visit.standing?.0 + self.tuning.futility_margin_per_ply * visit.depth);
        let is_futile = visit.depth <= self.tuning.futility_depth
            && ceiling <= visit.window.alpha
            && !child.position.has_capture();
        is_futile.then_some(ceiling)
    }

    /// How much less deeply to search a move that comes after `tried` others.
    #[inline]
    pub(super) fn reduction(&self, visit: &Visit, m: Move, child: &Node, tried: usize) -> Depth {
        let tuning = &self.tuning;
        if visit.depth < 3 || m.is_capture() {
            return 0;
        }
        let lateness = self.reductions.log(visit.depth as usize) * self.reductions.log(tried + 1);
        let mut hundredths = tuning.reduction_base + ((tuning.reduction_scale * lateness) >> 16);
        hundredths += match visit.expect {
            Expect::Pv => -tuning.reduction_on_pv,
            Expect::Cutoff => tuning.reduction_at_cut,
            Expect::FailLow => 0,
        };
        if child.position.has_capture() {
            hundredths -= tuning.reduction_of_offer;
        }
        hundredths -=
            tuning.reduction_by_history * self.history.merit(visit.node, m) / History::BEST;
        (hundredths / 100).clamp(0, visit.depth - 2)
    }

    /// One more ply for the table's move, if every other move looks much worse.
    #[inline]
    pub(super) fn extension(&mut self, visit: &Visit, hinted: Move) -> Depth {
        let Some(entry) = visit.hint.filter(|_| visit.depth >= self.tuning.singular_depth) else {
            return 0;
        };
        let is_trusted = entry.best.is_some()
            && entry.bound != Bound::AtMost
            && entry.depth >= visit.depth - 3
            && !entry.score.is_decisive();
        if !is_trusted || visit.node.ply as Depth >= 2 * self.iteration {
            return 0;
        }
        let bar = Score(entry.score.0 - self.tuning.singular_margin);
        let mut rivals = visit.node.position.successors().filter(|&(m, _)| m != hinted);
        let has_rival = rivals.any(|(m, _)| {
            let (child, window) = (visit.node.child(m), Window::reaching(bar).turned());
            -self.search(&child, visit.depth / 2 - 1, window, Expect::Cutoff) >= bar || self.aborted
        });
        Depth::from(!has_rival)
    }
}
