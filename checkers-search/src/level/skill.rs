use std::{fmt, str::FromStr};

/// The name of a step of [`Strength`](crate::Strength).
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
    /// Step 2. It plays the captures out, but often misses a shot. A careful beginner beats it.
    Easy,
    /// Step 5. It sees simple shots.
    Medium,
    /// Step 11: the hand-written evaluation, with no endgame tables, for at most 0.2 s a move. Under
    /// a depth or node limit, a like number of nodes stands for that time.
    Hard,
    /// Step 12: no handicap.
    #[default]
    Expert,
}

/// A text that names no [`Skill`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the levels are easy, medium, hard and expert")]
#[non_exhaustive]
pub struct ParseSkillError;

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
