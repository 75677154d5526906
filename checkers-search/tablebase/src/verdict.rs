//! What the tables say about a position.

use std::{cmp::Ordering, fmt};

/// How a position ends for the side to move if both sides play perfectly.
///
/// The winner hurries and the loser holds out. Distances are plies until the loser is to move and
/// cannot, so wins are odd and losses even. The draw rules are ignored.
///
/// A verdict that is better for the side to move is greater.
///
/// ```
/// use checkers_tablebase::Verdict;
///
/// assert!(Verdict::Win(3) > Verdict::Win(7) && Verdict::Loss(8) > Verdict::Loss(2));
/// assert_eq!(Verdict::Win(7).to_string(), "win 7");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// It wins in this many plies.
    Win(u16),
    /// Neither side can force a win.
    Draw,
    /// It loses in this many plies.
    Loss(u16),
}

impl Verdict {
    /// The worth of a move to this position, for the side that makes it.
    #[must_use]
    pub fn backed_up(self) -> Self {
        match self {
            Self::Win(plies) => Self::Loss(plies + 1),
            Self::Draw => Self::Draw,
            Self::Loss(plies) => Self::Win(plies + 1),
        }
    }

    /// The result alone.
    ///
    /// ```
    /// use checkers_tablebase::{Verdict, Wdl};
    ///
    /// assert_eq!(Verdict::Loss(8).wdl(), Wdl::Loss);
    /// ```
    pub fn wdl(self) -> Wdl {
        match self {
            Self::Win(_) => Wdl::Win,
            Self::Draw => Wdl::Draw,
            Self::Loss(_) => Wdl::Loss,
        }
    }
}

impl Ord for Verdict {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Win(ours), Self::Win(theirs)) => theirs.cmp(ours),
            (Self::Loss(ours), Self::Loss(theirs)) => ours.cmp(theirs),
            _ => self.wdl().cmp(&other.wdl()),
        }
    }
}

impl PartialOrd for Verdict {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win(plies) => write!(f, "win {plies}"),
            Self::Draw => f.write_str("draw"),
            Self::Loss(plies) => write!(f, "loss {plies}"),
        }
    }
}

/// Win, draw or loss for the side to move: a [`Verdict`] without its distance.
///
/// ```
/// use checkers_tablebase::Wdl;
///
/// assert!(Wdl::Win > Wdl::Draw && Wdl::Win.reversed() == Wdl::Loss);
/// assert_eq!(Wdl::Draw.to_string(), "draw");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
#[doc(alias = "Wld")]
pub enum Wdl {
    // Files hold these numbers.
    /// It loses.
    Loss = 0,
    /// Neither side can force a win.
    Draw = 1,
    /// It wins.
    Win = 2,
}

impl Wdl {
    pub(crate) const ALL: [Self; 3] = [Self::Loss, Self::Draw, Self::Win];

    /// The same result as the other side sees it.
    #[must_use]
    #[inline]
    pub fn reversed(self) -> Self {
        Self::ALL[2 - self as usize]
    }
}

impl fmt::Display for Wdl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["loss", "draw", "win"][*self as usize])
    }
}
