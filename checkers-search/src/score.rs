use std::{fmt, ops};

use crate::Forecast;

/// What a position is worth to the side to move. Greater is better, and a shorter win is greater.
///
/// ```
/// use checkers_search::{Engine, Limits};
///
/// let report = Engine::default().analyse(&"B:W18:B14".parse()?, Limits::depth(3));
/// assert_eq!(report.score().win_in(), Some(1));
/// assert_eq!(report.score().to_string(), "win in 1");
/// assert_eq!((-report.score()).men(), -99.99);
/// # Ok::<(), checkers_core::FenError>(())
/// ```
//  0 ..= 5000   an estimate, in hundredths of a man
//  6000 - n     in n plies it reaches a win in the tables that have no distances
//  8000 - n     the tables give a win in n plies, but a draw rule may take it away
// 10000 - n     a proved win in n plies
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

impl Score {
    /// A draw, or a level position.
    pub const ZERO: Self = Self(0);

    pub(crate) const INFINITE: Self = Self(10_001);
    const WIN: i32 = 10_000;
    const TABLE_WIN: i32 = 8_000;
    const RESULT_WIN: i32 = 6_000;
    const LONGEST: i32 = 1_000;
    const BEST_ESTIMATE: i32 = 5_000;

    /// The score in men. A proved win in `n` plies is `100 - n/100`, and one that a draw rule may
    /// take away is `80 - n/100`. A win that the tables give with no distance is a little under 60.
    /// A [report's forecast](crate::Report::forecast) says if they prove one of those.
    pub fn men(self) -> f64 {
        f64::from(self.0) / 100.0
    }

    /// The plies to the end, if a win is proved.
    pub const fn win_in(self) -> Option<u32> {
        self.plies_below(Self::WIN)
    }

    /// The plies to the end, if a loss is proved.
    pub const fn loss_in(self) -> Option<u32> {
        Self(-self.0).win_in()
    }

    /// What it means.
    ///
    /// ```
    /// use checkers_search::{Forecast, Score};
    ///
    /// assert_eq!(Score::ZERO.forecast(), Forecast::Estimate(0.0));
    /// ```
    pub fn forecast(self) -> Forecast {
        (self.win_in().map(Forecast::Win))
            .or(self.loss_in().map(Forecast::Loss))
            .or(self.plies_below(Self::TABLE_WIN).map(Forecast::WinUnlessDrawn))
            .or((-self).plies_below(Self::TABLE_WIN).map(Forecast::LossUnlessDrawn))
            .or(self.plies_below(Self::RESULT_WIN).map(|_| Forecast::TableWin))
            .or((-self).plies_below(Self::RESULT_WIN).map(|_| Forecast::TableLoss))
            .unwrap_or(Forecast::Estimate(self.men()))
    }

    /// The score whose [`men`](Self::men) are these, to the nearest hundredth, if there is one.
    #[cfg(feature = "serde")]
    pub(crate) fn from_men(men: f64) -> Option<Self> {
        let score = Self((men.abs() <= 100.0).then_some((men * 100.0).round() as i32)?);
        let is_known = !matches!(score.forecast(), Forecast::Estimate(_));
        (is_known || !score.is_decisive()).then_some(score)
    }

    const fn plies_below(self, top: i32) -> Option<u32> {
        let plies = top - self.0;
        if 0 <= plies && plies < Self::LONGEST { Some(plies as u32) } else { None }
    }

    #[inline]
    pub(crate) fn estimate(points: i32) -> Self {
        Self(points.clamp(-Self::BEST_ESTIMATE, Self::BEST_ESTIMATE))
    }

    #[inline]
    pub(crate) const fn win(plies: usize) -> Self {
        Self(Self::WIN - plies as i32)
    }

    #[cfg(feature = "tablebase")]
    #[inline]
    pub(crate) const fn table_win(plies: usize) -> Self {
        Self(Self::TABLE_WIN - plies as i32)
    }

    #[cfg(feature = "tablebase")]
    #[inline]
    pub(crate) const fn result_win(plies: usize) -> Self {
        Self(Self::RESULT_WIN - plies as i32)
    }

    #[inline]
    pub(crate) const fn loss(plies: usize) -> Self {
        Self(plies as i32 - Self::WIN)
    }

    /// Whether it counts plies to an end, and is not an estimate.
    #[inline]
    pub(crate) const fn is_decisive(self) -> bool {
        self.0.abs() > Self::BEST_ESTIMATE
    }

    /// The plies to the end, if either side has a proved win.
    #[inline]
    pub(crate) const fn proved_plies(self) -> Option<u32> {
        Self(self.0.abs()).win_in()
    }

    /// The plies to the end, if either side has a win that a draw rule may take away.
    #[inline]
    pub(crate) const fn table_plies(self) -> Option<u32> {
        Self(self.0.abs()).plies_below(Self::TABLE_WIN)
    }

    /// With a favour added, which never blurs a win or a loss.
    pub(crate) fn favoured(self, by: i32) -> Self {
        if self.is_decisive() { self } else { Self::estimate(self.0 + by) }
    }

    /// The same result, with the end this many plies further away.
    #[inline]
    pub(crate) const fn delayed(self, plies: i32) -> Self {
        if self.is_decisive() { Self(self.0 - self.0.signum() * plies) } else { self }
    }
}

/// The same score from the other side's point of view.
impl ops::Neg for Score {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Self(-self.0)
    }
}

/// As its [`Forecast`] is displayed.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.forecast().fmt(f)
    }
}
