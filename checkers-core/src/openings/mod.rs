//! The three-move ballots, and the names of openings.

mod ballot;
#[cfg(feature = "alloc")]
mod by_name;
mod lists;

pub use ballot::Ballot;
#[cfg(feature = "alloc")]
pub use by_name::OpeningError;

use crate::{Move, Position};
use lists::{BALLOT_NAMES, Ends, NAMES};

/// No ballot or named opening has more than one capture.
const FEWEST_PIECES: usize = 23;

impl Position {
    /// The traditional name of the opening that ends in this position, by any order of moves.
    ///
    /// ```
    /// use checkers_core::Position;
    ///
    /// let position: Position = "B:W18,21,23-32:B1-10,12,15".parse()?;
    /// assert_eq!(position.opening_name(), Some("Single Corner"));
    /// assert_eq!(Position::START.opening_name(), None);
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    pub fn opening_name(&self) -> Option<&'static str> {
        if self.occupied().len() < FEWEST_PIECES {
            return None;
        }
        named_lines().find(|(_, line)| end_of(line) == *self).map(|(name, _)| name)
    }
}

#[cfg(feature = "alloc")]
impl crate::Game {
    /// The name of the last [named position](Position::opening_name) that the game has been in.
    ///
    /// ```
    /// use checkers_core::Game;
    ///
    /// let mut game = Game::new();
    /// for text in ["11-15", "22-17", "8-11", "23-19", "4-8", "17-13"] {
    ///     game.play_text(text)?;
    /// }
    /// assert_eq!(game.opening_name(), Some("Old Fourteenth"));
    /// # Ok::<(), checkers_core::PlayTextError>(())
    /// ```
    pub fn opening_name(&self) -> Option<&'static str> {
        self.positions().iter().rev().find_map(Position::opening_name)
    }
}

fn named_lines() -> impl Iterator<Item = (&'static str, &'static [Ends])> {
    let ballots = BALLOT_NAMES.iter().map(|&(number, name)| (name, &Ballot(number).ends()[..]));
    NAMES.iter().copied().chain(ballots)
}

fn end_of(line: &[Ends]) -> Position {
    let mut position = Position::START;
    for &ends in line {
        play(&mut position, ends);
    }
    position
}

fn play(position: &mut Position, ends: Ends) -> Move {
    let mut moves = position.legal_moves().into_iter();
    let m = moves.find(|m| (m.from().number(), m.to().number()) == ends);
    let m = m.expect("the lists hold only legal moves");
    *position = position.after(m);
    m
}
