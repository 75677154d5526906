//! A line of a solution.

use std::fmt;

use checkers_core::{Color, Move, PdnMove, Position};

/// A line of play in a [`Solution`](super::Solution). It displays as problem books print it, with
/// a star on each only move.
///
/// ```
/// use checkers_core::Position;
/// use checkers_search::{Limits, Stop, solve::Solver};
///
/// let game = "B:W14:B1".parse::<Position>()?.into();
/// let solution = Solver::default().solve(&game, Limits::nodes(1_000_000), &Stop::new(), |_| {});
/// let line = solution.line();
/// assert_eq!(line.to_string(), "1. 1-6* 14-10 2. 6x15");
/// assert!(line.is_only_move(0) && line.end().outcome().is_some());
/// assert_eq!(line.moves().len(), line.notation().count());
/// # Ok::<(), checkers_core::FenError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Play {
    pub(super) start: Position,
    /// Each with whether it is an only move.
    pub(super) moves: Vec<(Move, bool)>,
}

impl Play {
    /// Its moves.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> {
        self.moves.iter().map(|&(m, _)| m)
    }

    /// Its moves as PDN writes them.
    pub fn notation(&self) -> impl Iterator<Item = PdnMove> {
        self.positions().zip(self.moves()).map(|(position, m)| position.notation(m))
    }

    /// Whether the move of this ply, from 0, had rivals that are all proved to do worse.
    pub fn is_only_move(&self, ply: usize) -> bool {
        self.moves.get(ply).is_some_and(|&(_, is_only)| is_only)
    }

    /// The position that it reaches.
    pub fn end(&self) -> Position {
        self.positions().last().unwrap_or(self.start)
    }

    /// The position before each move, and then the last.
    pub(super) fn positions(&self) -> impl Iterator<Item = Position> {
        let mut moves = self.moves();
        std::iter::successors(Some(self.start), move |at| Some(at.play_unchecked(moves.next()?)))
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (ply, (position, m)) in self.positions().zip(self.notation()).enumerate() {
            let (gap, number) = (if ply == 0 { "" } else { " " }, self.start.move_number(ply));
            match position.turn() {
                Color::Black => write!(f, "{gap}{number}. {m}")?,
                Color::White if ply == 0 => write!(f, "{number}... {m}")?,
                Color::White => write!(f, " {m}")?,
            }
            f.write_str(if self.is_only_move(ply) { "*" } else { "" })?;
        }
        Ok(())
    }
}
