use std::{fmt, str::FromStr, time::Duration};

use checkers_core::Position;

use super::Handicap;
use crate::Limits;

/// How well the engine plays, by name. [`Strength`](crate::Strength) has finer steps.
///
/// ```
/// use checkers_search::Skill;
///
/// assert_eq!("Medium".parse(), Ok(Skill::Medium));
/// assert_eq!(Skill::Hard.to_string(), "hard");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Skill {
    /// Sees one move and, mostly, the captures that follow. A careful beginner beats it.
    Easy,
    /// Sees simple shots.
    Medium,
    /// The hand-written evaluation, with no endgame tables, for at most 0.2 s a move. Under a
    /// depth or node limit, a like number of nodes stands for that time.
    Hard,
    /// No handicap.
    #[default]
    Expert,
}

/// A text that names no [`Skill`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, medium, hard and expert")]
#[non_exhaustive]
pub struct ParseSkillError;

/// How often `easy` makes a beginner's mistake, and moves without asking what can be taken.
const EASY_OVERSIGHT: f64 = 0.15;
/// A little under 0.2 s, so that the reply is out by then.
const HARD_TIME: Duration = Duration::from_millis(195);
/// It stands for that time under a depth or node limit, which must not depend on the machine.
const HARD_REPEATABLE_NODES: u64 = 600_000;
/// With this many pieces or fewer, `hard` plays only its best move, so that it finishes the hunt.
const ENDGAME_PIECES: usize = 10;
/// With this many pieces or more, `expert` may vary its play.
const OPENING_PIECES: usize = 21;

impl Skill {
    /// Every level, from the weakest.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }

    pub(super) fn handicap(self, position: &Position, asked: Limits, variety: bool) -> Handicap {
        let own = match self {
            Self::Easy => Limits::depth(1),
            Self::Medium => Limits::depth(4),
            Self::Hard if asked.is_counted() => Limits::nodes(HARD_REPEATABLE_NODES),
            Self::Hard => Limits::move_time(HARD_TIME),
            Self::Expert => Limits::infinite(),
        };
        let handicap = Handicap::new(asked.and(own), self.tolerance(position, variety));
        match self {
            Self::Easy => Handicap { alertness: 0.0, oversight: EASY_OVERSIGHT, ..handicap },
            _ => handicap,
        }
    }

    fn tolerance(self, position: &Position, variety: bool) -> i32 {
        let pieces = position.occupied().len();
        let is_first_move =
            position.pieces(position.turn()) == Position::START.pieces(position.turn());
        match self {
            Self::Easy => 45,
            Self::Medium if pieces > ENDGAME_PIECES => 16,
            Self::Medium => 4,
            Self::Hard if pieces > ENDGAME_PIECES => 6,
            // Most first moves and replies are sound, though the network has its favourites.
            Self::Expert if variety && is_first_move => 32,
            Self::Expert if variety && pieces >= OPENING_PIECES => 6,
            Self::Hard | Self::Expert => 0,
        }
    }
}

impl FromStr for Skill {
    type Err = ParseSkillError;

    fn from_str(text: &str) -> Result<Self, ParseSkillError> {
        let named = |skill: &Self| skill.name().eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(named).ok_or(ParseSkillError)
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
