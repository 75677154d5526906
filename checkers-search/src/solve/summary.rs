//! A solution as plain data.

use checkers_core::{Color, Move, PdnMove};

use super::{Answer, FortyMoveRule, Play, Solution};
use crate::{Analysis, Report};

/// A [`Solution`] with its moves as PDN, to print, store or send.
///
/// ```
/// use checkers_search::{Limits, Stop, solve::Solver};
///
/// let game = "B:W14:B1".parse()?;
/// let solved = Solver::default().solve(&game, Limits::nodes(100_000), &Stop::new(), |_| {}).summary();
/// let json = serde_json::to_value(&solved)?;
/// assert_eq!((&json["result"], &json["keys"][0]), (&"win".into(), &"1-6".into()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Solved {
    /// The result for the side to move.
    #[cfg_attr(feature = "typescript", ts(type = "'win' | 'draw' | 'loss' | 'unknown'"))]
    pub result: Answer,
    /// If that is unknown, a side that is proved not to lose.
    #[cfg_attr(feature = "typescript", ts(type = "'black' | 'white' | null"))]
    pub does_not_lose: Option<Color>,
    /// If it is unknown, what the engine thinks. That is no proof.
    pub opinion: Option<Analysis>,
    /// The moves that are proved to keep the result.
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    pub keys: Vec<PdnMove>,
    /// The moves that were not settled in time.
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    pub undecided: Vec<PdnMove>,
    /// The solution.
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    pub line: Vec<PdnMove>,
    /// The plies of the solution, from 0, whose rivals are all proved to do worse.
    pub only_moves: Vec<usize>,
    /// Up to three first moves that fail.
    pub tries: Vec<Try>,
    /// What the forty-move rule would do to the result.
    #[cfg_attr(
        feature = "typescript",
        ts(type = "'changes nothing' | 'draws' | 'may draw' | 'unknown'")
    )]
    pub forty_move_rule: FortyMoveRule,
    /// The positions visited.
    #[cfg_attr(feature = "typescript", ts(type = "number"))]
    pub nodes: u64,
    /// The seconds taken.
    pub time: f64,
}

/// A first move that fails. See [`Solved`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Try {
    /// Its result for the side that tries it. An unknown one is proved only not to win.
    #[cfg_attr(feature = "typescript", ts(type = "'draw' | 'loss' | 'unknown'"))]
    pub result: Answer,
    /// The move and its refutation.
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    pub line: Vec<PdnMove>,
}

impl Solution {
    /// The solution as plain data. See [`Solved`] for an example.
    pub fn summary(&self) -> Solved {
        let line = self.line();
        let written = |moves: &[Move]| moves.iter().map(|&m| line.start.notation(m)).collect();
        let a_try = |(line, result): &(Play, Answer)| Try {
            result: *result,
            line: line.notation().collect(),
        };
        Solved {
            result: self.answer(),
            does_not_lose: match self.answer() {
                Answer::WinOrDraw => Some(line.start.turn()),
                Answer::DrawOrLoss => Some(!line.start.turn()),
                _ => None,
            },
            opinion: self.opinion().map(Report::summary),
            keys: written(self.keys()),
            undecided: written(self.undecided()),
            line: line.notation().collect(),
            only_moves: (0..line.moves().len()).filter(|&ply| line.is_only_move(ply)).collect(),
            tries: self.tries().iter().map(a_try).collect(),
            forty_move_rule: self.forty_move_rule(),
            nodes: self.nodes(),
            time: self.elapsed().as_secs_f64(),
        }
    }
}

#[cfg(feature = "serde")]
crate::serialize::as_displayed!(Answer, FortyMoveRule);
