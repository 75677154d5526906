//! Finding an opening by what players call it.

use alloc::{string::String, vec::Vec};

use super::{Ballot, end_of, named_lines, play};
use crate::{Game, excerpt::excerpt};

/// Why a text names no opening. See [`Game::from_opening`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OpeningError {
    /// No ballot has that number.
    #[error("the ballots are numbered from 1 to {}", Ballot::all().len())]
    Number,
    /// No opening has this name.
    #[error("no opening is called '{0}'")]
    Name(String),
    /// Two ballots share the name.
    #[error("ballots {} and {} both have that name: give the number", .0.number(), .1.number())]
    Ambiguous(Ballot, Ballot),
}

impl Game {
    /// A game in which an opening has been played, by its name or by a [`Ballot`]'s number. Case,
    /// spaces and punctuation do not matter.
    ///
    /// ```
    /// use checkers_core::Game;
    ///
    /// assert_eq!(Game::from_opening("the white doctor")?, Game::from_opening("68")?);
    /// assert_eq!(Game::from_opening("Will-o’-the-Wisp")?.moves().len(), 3);
    /// assert!(Game::from_opening("Sicilian").is_err() && Game::from_opening("175").is_err());
    /// # Ok::<(), checkers_core::OpeningError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it names no opening, or two.
    pub fn from_opening(name: &str) -> Result<Self, OpeningError> {
        let wanted = letters(name);
        let digits = wanted.strip_prefix("ballot").unwrap_or(&wanted);
        // Punctuation among digits makes them a move, and no number.
        if digits.parse::<u128>().is_ok() && name.contains(digits) {
            let ballot = digits.parse().ok().and_then(Ballot::new);
            return ballot.map(Ballot::game).ok_or(OpeningError::Number);
        }
        let lines = named_lines().filter(|(name, _)| letters(name) == wanted);
        let lines: Vec<_> = lines.map(|(_, line)| line).collect();
        let first = *lines.first().ok_or_else(|| OpeningError::Name(excerpt(name)))?;
        let ballots: Vec<_> = lines.iter().filter_map(|line| Ballot::at(&end_of(line))).collect();
        if let [one, other] = ballots[..]
            && one != other
        {
            return Err(OpeningError::Ambiguous(one, other));
        }
        let mut game = Self::new();
        for &ends in first {
            game.play(play(&mut game.position(), ends)).expect("the lists hold only legal moves");
        }
        Ok(game)
    }

    /// The ballot whose position the game has been in.
    ///
    /// ```
    /// let game = checkers_core::Game::from_opening("Old Fourteenth")?;
    /// assert_eq!(game.ballot().map(|ballot| ballot.number()), Some(126));
    /// # Ok::<(), checkers_core::OpeningError>(())
    /// ```
    pub fn ballot(&self) -> Option<Ballot> {
        self.positions().iter().take(4).find_map(Ballot::at)
    }
}

fn letters(name: &str) -> String {
    let name = name.trim().to_lowercase();
    name.strip_prefix("the ").unwrap_or(&name).chars().filter(|c| c.is_alphanumeric()).collect()
}
