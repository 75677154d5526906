//! Searching one ply deeper, again and again.

use std::cmp::Reverse;

use super::{Root, Searcher, root::RootMove};
use crate::{
    Report, Score,
    eval::Evaluator,
    node::{Depth, Window},
};

/// Shallower iterations change their minds too much for a narrow window to pay.
const ASPIRATION_DEPTH: Depth = 5;
/// A wider window than this is opened fully.
const WIDEST_ASPIRATION: i32 = 400;
/// Reductions can hide a shorter win until the search is this much deeper than the one found.
const PROOF_SLACK: u32 = 8;

/// What is asked of a search, apart from its budget.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Plan {
    pub(crate) depth: Depth,
    pub(crate) lines: usize,
}

impl<E: Evaluator> Searcher<'_, E> {
    pub(crate) fn deepen(
        &mut self,
        mut root: Root,
        plan: Plan,
        progress: &mut dyn FnMut(Report),
    ) -> Report {
        let lines = plan.lines.min(root.0.len());
        let (mut depth, mut agreeing) = (0, 0);
        while lines > 0 && depth < plan.depth {
            let favourite = root.0[0].line.moves[0];
            let whole: Vec<_> = root.0[..lines].to_vec();
            for line in 0..lines {
                self.search_line(&mut root.0[line..]);
            }
            if self.aborted {
                // Half an iteration improves one line, but would leave several out of step. And a
                // move that loses proves nothing while others are still to be tried.
                let score = root.0[0].line.score;
                if lines > 1 || (score.is_decisive() && score < Score::ZERO) {
                    root.0[..lines].clone_from_slice(&whole);
                }
                break;
            }
            depth = self.iteration;
            tiny_sort::stable::sort_by_key(&mut root.0[..lines], |m| Reverse(m.favoured()));
            agreeing = if root.0[0].line.moves[0] == favourite { agreeing + 1 } else { 0 };
            progress(self.report(&root.0[..lines], depth));
            self.iteration += 1;
            self.check_budget();
            let nodes = self.total_nodes();
            let may_go_on = self.budget.allows_iteration(nodes, agreeing, &self.tuning);
            if self.aborted || !may_go_on || root.0[..lines].iter().all(|m| is_proved(m, depth)) {
                break;
            }
        }
        self.report(&root.0[..lines], depth)
    }

    /// Finds the best of `moves` in a window round its last score, widening it as needed.
    fn search_line(&mut self, moves: &mut [RootMove]) {
        let mut width = self.tuning.aspiration;
        let edge = |score: Score, offset: i32| {
            let is_open = score.is_decisive() || offset.abs() > WIDEST_ASPIRATION;
            Score(if is_open { offset.signum() * Score::INFINITE.0 } else { score.0 + offset })
        };
        let mut window = Window::FULL;
        if self.iteration >= ASPIRATION_DEPTH {
            window = Window {
                alpha: edge(moves[0].favoured(), -width),
                beta: edge(moves[0].favoured(), width),
            };
        }
        while !self.aborted {
            let score = self.search_root(moves, window);
            width *= 2;
            if score <= window.alpha {
                window.alpha = edge(score, -width);
            } else if score >= window.beta {
                window.beta = edge(score, width);
            } else {
                return;
            }
        }
    }

    fn report(&mut self, best: &[RootMove], depth: Depth) -> Report {
        let nodes = self.total_nodes();
        let lines = best.iter().map(|m| m.line.clone()).collect();
        Report::new(lines, depth as u32, nodes, self.budget.elapsed(nodes))
    }
}

fn is_proved(m: &RootMove, depth: Depth) -> bool {
    m.line.score.proved_plies().is_some_and(|plies| depth as u32 >= plies + PROOF_SLACK)
}
