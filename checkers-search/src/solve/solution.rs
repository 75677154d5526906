//! What the solver has found.

use std::{fmt, time::Duration};

use checkers_core::{Color, Move};

use super::{
    Play,
    claim::{Claim, Facts},
};
use crate::Report;

/// How the game ends for one side, as far as it is proved. It displays as `win`, `draw`, `loss` or
/// `unknown`.
///
/// ```
/// use checkers_search::solve::Answer;
///
/// assert!(Answer::Draw.is_settled() && !Answer::WinOrDraw.is_settled());
/// assert_eq!(Answer::WinOrDraw.to_string(), "unknown");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Answer {
    /// It can force a win.
    Win,
    /// Neither side can.
    Draw,
    /// The other side can.
    Loss,
    /// It does not lose, and no more is known.
    WinOrDraw,
    /// It cannot win, and no more is known.
    DrawOrLoss,
    /// Nothing is proved.
    Unknown,
}

impl Answer {
    pub(super) fn of(facts: Facts, side: Color) -> Self {
        match (facts.winner(), [side, !side].map(|side| facts.prove(Claim::holds(side)))) {
            (Some(winner), _) if winner == side => Self::Win,
            (Some(_), _) => Self::Loss,
            (None, [true, true]) => Self::Draw,
            (None, [true, false]) => Self::WinOrDraw,
            (None, [false, true]) => Self::DrawOrLoss,
            (None, [false, false]) => Self::Unknown,
        }
    }

    /// Whether it is a win, a draw or a loss.
    pub const fn is_settled(self) -> bool {
        matches!(self, Self::Win | Self::Draw | Self::Loss)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
            Self::WinOrDraw | Self::DrawOrLoss | Self::Unknown => "unknown",
        })
    }
}

/// What the forty-move rule would do to a [`Solution`]'s result, which ignores it.
///
/// ```
/// use checkers_core::Position;
/// use checkers_search::{Limits, Stop, solve::{FortyMoveRule, Solver}};
///
/// let game = "B:W14:B1".parse::<Position>()?.into();
/// let solution = Solver::default().solve(&game, Limits::nodes(100_000), &Stop::new(), |_| {});
/// assert_eq!(solution.forty_move_rule(), FortyMoveRule::ChangesNothing);
/// # Ok::<(), checkers_core::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FortyMoveRule {
    /// The result is proved to be the same with the rule, and the solution wins in time.
    ChangesNothing,
    /// The rule is proved to make the win a draw.
    Draws,
    /// One defence lasts the forty moves against the win that was found, and no other was found.
    MayDraw,
    /// Nothing is known.
    Unknown,
}

impl fmt::Display for FortyMoveRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::ChangesNothing => "changes nothing",
            Self::Draws => "draws",
            Self::MayDraw => "may draw",
            Self::Unknown => "unknown",
        })
    }
}

/// How far the solver has come.
///
/// ```
/// use checkers_core::Game;
/// use checkers_search::{Limits, Stop, solve::Solver};
///
/// Solver::default().solve(&Game::new(), Limits::nodes(1_000), &Stop::new(), |progress| {
///     println!("{} after {} nodes, {:?}", progress.answer(), progress.nodes(), progress.elapsed());
/// });
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(super) answer: Answer,
    pub(super) nodes: u64,
    pub(super) elapsed: Duration,
}

impl Progress {
    /// The result for the side to move. Once it is settled, the solver is finding the keys.
    pub const fn answer(&self) -> Answer {
        self.answer
    }

    /// How many positions have been visited.
    pub const fn nodes(&self) -> u64 {
        self.nodes
    }

    /// How long the solver has run.
    pub const fn elapsed(&self) -> Duration {
        self.elapsed
    }
}

/// The result of a position, the moves that keep it, and how. See the [module's example](super).
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub(super) progress: Progress,
    pub(super) keys: Vec<Move>,
    pub(super) undecided: Vec<Move>,
    pub(super) line: Play,
    pub(super) tries: Vec<(Play, Answer)>,
    pub(super) forty_move_rule: FortyMoveRule,
    pub(super) opinion: Option<Report>,
    pub(super) is_out_of_memory: bool,
}

// No number in a report is ever NaN.
impl Eq for Solution {}

impl Solution {
    /// The result for the side to move.
    pub const fn answer(&self) -> Answer {
        self.progress.answer
    }

    /// The moves that are proved to keep a settled result. In a lost position that is all of them.
    pub fn keys(&self) -> &[Move] {
        &self.keys
    }

    /// The moves that may be keys too. If there are none, the list of keys is whole.
    pub fn undecided(&self) -> &[Move] {
        &self.undecided
    }

    /// Play that keeps a settled result for both sides. A win's runs to the end of the game.
    pub const fn line(&self) -> &Play {
        &self.line
    }

    /// Up to three first moves that fail, the most tempting first: each with its refutation, and
    /// its result for the side that tried it.
    pub fn tries(&self) -> &[(Play, Answer)] {
        &self.tries
    }

    /// Whether the result would be the same with the forty-move rule.
    pub const fn forty_move_rule(&self) -> FortyMoveRule {
        self.forty_move_rule
    }

    /// Where the result is not settled, what a search by the engine thinks. It is no proof.
    pub const fn opinion(&self) -> Option<&Report> {
        self.opinion.as_ref()
    }

    /// Whether the proofs of wins filled the memory that the solver was allowed. It then keeps their
    /// results and goes on, but a winning line may stop short.
    pub const fn is_out_of_memory(&self) -> bool {
        self.is_out_of_memory
    }

    /// How many positions were visited.
    pub const fn nodes(&self) -> u64 {
        self.progress.nodes
    }

    /// How long it took.
    pub const fn elapsed(&self) -> Duration {
        self.progress.elapsed
    }
}
