use checkers_core::{Game, Move, Position, QUIET_PLY_LIMIT};

use super::ordering::MoveCode;
use crate::{
    Score,
    table::{Bound, Entry},
};

/// A position, and how the search came to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) position: Position,
    pub(super) key: u64,
    /// The plies since the root.
    pub(crate) ply: usize,
    /// The plies with no capture and no man moved.
    pub(crate) quiet_plies: usize,
    /// The last move, and the one before it.
    pub(super) recent: [MoveCode; 2],
}

impl Node {
    pub(crate) fn root(game: &Game) -> Self {
        // A client that plays on past the forty-move draw is taken to have started the count again.
        let (position, quiet_plies) = (game.position(), game.quiet_plies() % QUIET_PLY_LIMIT);
        Self { position, key: position.key(), ply: 0, quiet_plies, recent: Default::default() }
    }

    #[inline]
    pub(super) fn child(&self, m: Move) -> Self {
        let position = self.position.play_unchecked(m);
        Self {
            position,
            key: position.key(),
            ply: self.ply + 1,
            quiet_plies: if self.position.is_reversible(m) { self.quiet_plies + 1 } else { 0 },
            recent: [MoveCode::of(m), self.recent[0]],
        }
    }
}

/// The scores that still matter: above `alpha`, and below `beta`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) alpha: Score,
    pub(crate) beta: Score,
}

impl Window {
    pub(super) const FULL: Self = Self { alpha: Score(-Score::INFINITE.0), beta: Score::INFINITE };

    /// The window that asks only whether a score is above `alpha`.
    #[inline]
    pub(super) const fn above(alpha: Score) -> Self {
        Self { alpha, beta: Score(alpha.0 + 1) }
    }

    /// The window that asks only whether a score reaches `beta`.
    #[inline]
    pub(super) const fn reaching(beta: Score) -> Self {
        Self { alpha: Score(beta.0 - 1), beta }
    }

    /// The same window as the opponent sees it.
    #[inline]
    pub(crate) fn turned(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    #[inline]
    pub(super) fn bound_of(self, score: Score) -> Bound {
        if score >= self.beta {
            Bound::AtLeast
        } else if score <= self.alpha {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }

    #[inline]
    pub(super) fn is_settled_by(self, entry: &Entry) -> bool {
        entry.bound == Bound::Exact || entry.bound == self.bound_of(entry.score)
    }
}

/// What the search expects of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expect {
    /// An exact score, on the principal variation.
    Pv,
    /// That some move reaches beta.
    Cutoff,
    /// That no move passes alpha.
    FailLow,
}

impl Expect {
    /// What is then expected after the first move.
    #[inline]
    pub(super) const fn of_first_child(self) -> Self {
        match self {
            Self::Pv => Self::Pv,
            Self::Cutoff => Self::FailLow,
            Self::FailLow => Self::Cutoff,
        }
    }
}
