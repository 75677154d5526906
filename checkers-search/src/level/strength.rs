use std::{fmt, str::FromStr};

use checkers_core::Position;

use super::Handicap;
use crate::Limits;

/// A step on a ladder of twelve, from a beginner to [`Skill::Expert`](crate::Skill::Expert).
///
/// Each step beats the one below about three times in four. A low one looks less far ahead, so it
/// misses deep shots, but it leaves no man to be taken for nothing and it finishes a won game.
/// Below the top, a step plays alike on every machine, and uses no tables and one thread.
///
/// ```
/// use checkers_search::{Options, Strength};
///
/// let club_player: Strength = "6".parse()?;
/// assert_eq!(Strength::new(6), Some(club_player));
/// assert_eq!(Options::default().strength(club_player).get_strength(), Some(club_player));
/// assert_eq!(Strength::all().map(Strength::get).last(), Some(12));
/// # Ok::<(), checkers_search::ParseStrengthError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Strength(u8);

/// A text that names no [`Strength`].
///
/// ```
/// let error = "13".parse::<checkers_search::Strength>().unwrap_err();
/// assert_eq!(error.to_string(), "a strength is a whole number from 1 to 12");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a strength is a whole number from {} to {}", Strength::MIN, Strength::MAX)]
#[non_exhaustive]
pub struct ParseStrengthError;

/// The steps below the top: the nodes that each searches, its [tolerance](Handicap::tolerance), and
/// its [alertness](Handicap::alertness). Even one node is a whole ply, with the captures after it.
const STEPS: [(u64, i32, f64); 11] = [
    (1, 90, 0.0),
    (1, 50, 0.5),
    (1, 40, 1.0),
    (130, 20, 1.0),
    (280, 14, 1.0),
    (540, 10, 1.0),
    (950, 8, 1.0),
    (1700, 6, 1.0),
    (300, 6, 1.0),
    (800, 4, 1.0),
    (2500, 2, 1.0),
];
const FIRST_WITH_NETWORK: u8 = 9;

/// Driving out the last few pieces takes technique that a short look ahead does not have, and a
/// player who has lost wants to see the end.
const FINISHING: Limits = Limits::nodes(60_000);
const MOST_PIECES_TO_FINISH: usize = 3;

impl Strength {
    /// The weakest.
    pub const MIN: Self = Self(1);
    /// The strongest, which is `expert`.
    pub const MAX: Self = Self(STEPS.len() as u8 + 1);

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

    pub(super) const fn has_network(self) -> bool {
        self.0 >= FIRST_WITH_NETWORK
    }

    pub(super) fn handicap(self, position: &Position, asked: Limits, saw_win: bool) -> Handicap {
        let [ours, theirs] = [position.turn(), !position.turn()].map(|s| position.pieces(s).len());
        // The quickest win may give the lead away, and must then still be played out.
        if (ours > theirs || saw_win) && theirs <= MOST_PIECES_TO_FINISH {
            return Handicap::new(asked.and(FINISHING), 0);
        }
        let (nodes, tolerance, alertness) = STEPS[usize::from(self.0 - 1)];
        Handicap { alertness, ..Handicap::new(asked.and(Limits::nodes(nodes)), tolerance) }
    }
}

/// The strongest.
impl Default for Strength {
    fn default() -> Self {
        Self::MAX
    }
}

impl FromStr for Strength {
    type Err = ParseStrengthError;

    fn from_str(text: &str) -> Result<Self, ParseStrengthError> {
        text.trim().parse().ok().and_then(Self::new).ok_or(ParseStrengthError)
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
