//! The moves at the root, and one pass over them.

use checkers_core::{Move, Position};

use super::Searcher;
use crate::{
    Line, Score,
    eval::Evaluator,
    node::{NodeType, Window},
};

#[derive(Clone, Debug)]
pub(super) struct RootMove {
    /// Its last score and line. They are exact if it has been the best of a pass.
    pub(super) line: Line,
    /// Added to its estimates when moves are compared, to vary the play.
    favour: i32,
}

impl RootMove {
    pub(super) fn favoured(&self) -> Score {
        self.line.score.favoured(self.favour)
    }
}

/// The moves to choose among, best first.
#[derive(Clone, Debug)]
pub(crate) struct Root(pub(super) Vec<RootMove>);

impl Root {
    /// Takes each move with its favour, in hundredths of a man.
    pub(crate) fn new(start: Position, moves: impl IntoIterator<Item = (Move, i32)>) -> Self {
        let root_move = |(m, favour)| RootMove {
            line: Line { start, score: Score::ZERO, moves: vec![m] },
            favour,
        };
        Self(moves.into_iter().map(root_move).collect())
    }
}

impl<E: Evaluator> Searcher<'_, E> {
    /// Brings the best of `moves` to the front, and returns its favoured score or a bound on it.
    /// A move that has passed alpha is kept even if the search is then aborted.
    pub(super) fn search_root(&mut self, moves: &mut [RootMove], mut window: Window) -> Score {
        let (node, depth) = (self.trail.root(), self.iteration - 1);
        let mut best = -Score::INFINITE;
        for place in 0..moves.len() {
            let (m, favour) = (moves[place].line.moves[0], moves[place].favour);
            let [alpha, beta] = [window.alpha, window.beta].map(|edge| edge.favoured(-favour));
            let (child, own) = (node.child(m), Window { alpha, beta });
            let score = if place == 0 {
                -self.search(&child, depth, own.turned(), NodeType::Pv)
            } else {
                self.search_later_move(
                    &child,
                    depth,
                    i32::from(depth > 4 && place > 1),
                    own,
                    NodeType::Pv,
                )
            };
            if self.aborted {
                break;
            }
            if score <= alpha {
                best = best.max(score.favoured(favour).min(window.alpha));
                continue;
            }
            self.pv.promote(0, m);
            // A bound from the tables has no true distance in it, so it must not be reported.
            let is_vague = score >= beta && score.is_decisive() && score.proved_plies().is_none();
            moves[place].line.score = if is_vague { beta } else { score };
            // A move that passes the window has no line yet, so it keeps its last one.
            if score < beta {
                self.pv.root_line().clone_into(&mut moves[place].line.moves);
            }
            moves[..=place].rotate_right(1);
            best = score.favoured(favour);
            window.alpha = best;
            if best >= window.beta {
                break;
            }
        }
        best
    }
}
