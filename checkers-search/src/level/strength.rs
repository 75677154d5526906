use std::{fmt, str::FromStr};

use super::Skill;

/// How well the engine plays: a step on a ladder of twelve, four of which have a [name](Skill).
///
/// Each step beats the one below about three times in four. A low one looks less far ahead, so it
/// misses deep shots, but it leaves no man to be taken for nothing and it finishes a won game.
/// Below the top, a step uses no tables and one thread. Below `hard`, it plays alike on every machine.
///
/// ```
/// use checkers_search::{Options, Skill, Strength};
///
/// let club_player: Strength = "6".parse()?;
/// assert_eq!(Strength::new(6), Some(club_player));
/// assert_eq!(Options::default().strength(club_player).get_strength(), Some(club_player));
/// assert_eq!(Strength::all().map(Strength::get).last(), Some(12));
///
/// let hard: Strength = "hard".parse()?;
/// assert_eq!((hard.get(), hard.skill(), hard), (11, Some(Skill::Hard), Skill::Hard.into()));
/// # Ok::<(), checkers_search::ParseStrengthError>(())
/// ```
#[doc(alias = "level")]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

/// A text that names no [`Strength`].
///
/// ```
/// let error = "13".parse::<checkers_search::Strength>().unwrap_err();
/// assert_eq!(error.to_string(), "a strength is a whole number from 1 to 12, or easy, medium, hard or expert");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "a strength is a whole number from {} to {}, or easy, medium, hard or expert",
    Strength::MIN,
    Strength::MAX
)]
#[non_exhaustive]
pub struct ParseStrengthError;

impl Strength {
    /// The weakest.
    pub const MIN: Self = Self(1);
    /// The strongest, which is `expert`.
    pub const MAX: Self = Self(12);

    /// The step with this number, if there is one.
    pub const fn new(step: u8) -> Option<Self> {
        if Self::MIN.0 <= step && step <= Self::MAX.0 { Some(Self(step)) } else { None }
    }

    /// Every step, from the weakest.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }

    /// Its number.
    pub const fn get(self) -> u8 {
        self.0
    }

    /// Its name, if it has one.
    pub fn skill(self) -> Option<Skill> {
        Skill::ALL.into_iter().find(|&skill| Self::from(skill) == self)
    }
}

impl From<Skill> for Strength {
    fn from(skill: Skill) -> Self {
        match skill {
            Skill::Easy => Self(2),
            Skill::Medium => Self(5),
            Skill::Hard => Self(11),
            Skill::Expert => Self::MAX,
        }
    }
}

/// The strongest.
impl Default for Strength {
    fn default() -> Self {
        Self::MAX
    }
}

/// By its number or its name.
impl FromStr for Strength {
    type Err = ParseStrengthError;

    fn from_str(text: &str) -> Result<Self, ParseStrengthError> {
        let by_name = text.parse::<Skill>().ok().map(Self::from);
        by_name.or_else(|| Self::new(text.trim().parse().ok()?)).ok_or(ParseStrengthError)
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
