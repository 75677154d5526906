use std::{fmt, ops};

/// What a position is worth to the side to move. Greater is better, and a shorter win is greater.
///
/// ```
/// use checkers_search::{Engine, Limits, Options, Stop};
///
/// let game = "B:W18:B14".parse::<checkers_core::Position>()?.into();
/// let report = Engine::new(Options::default()).search(&game, Limits::depth(3), &Stop::new(), |_| {});
/// assert_eq!(report.score().win_in(), Some(1));
/// assert_eq!(report.score().to_string(), "win in 1");
/// assert_eq!((-report.score()).men(), -99.99);
/// # Ok::<(), checkers_core::FenError>(())
/// ```
//  0 ..= 5000   an estimate, in hundredths of a man
//  8000 - n     the tables give a win in n plies, but a draw rule may take it away
// 10000 - n     a proved win in n plies
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(pub(crate) i32);

/// What the engine knows of how the game will go for the side to move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Forecast {
    /// Nothing is proved. The side is judged to be this many men ahead.
    Estimate(f64),
    /// A proved win, in this many plies.
    Win(u32),
    /// A proved loss, in this many plies.
    Loss(u32),
    /// The endgame tables give a win in this many plies, but a draw rule may take it away.
    WinUnlessDrawn(u32),
    /// The endgame tables give a loss in this many plies, but a draw rule may save the game.
    LossUnlessDrawn(u32),
    /// The endgame tables give a draw.
    Draw,
}

impl Score {
    /// A draw, or a level position.
    pub const ZERO: Self = Self(0);

    pub(crate) const INFINITE: Self = Self(10_001);
    const WIN: i32 = 10_000;
    const TABLE_WIN: i32 = 8_000;
    const LONGEST: i32 = 1_000;
    const BEST_ESTIMATE: i32 = 5_000;

    /// The score in men. A proved win in `n` plies is `100 - n/100`, and one that a draw rule may
    /// take away is `80 - n/100`.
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

    pub(crate) fn forecast(self) -> Forecast {
        (self.win_in().map(Forecast::Win))
            .or(self.loss_in().map(Forecast::Loss))
            .or(self.plies_below(Self::TABLE_WIN).map(Forecast::WinUnlessDrawn))
            .or((-self).plies_below(Self::TABLE_WIN).map(Forecast::LossUnlessDrawn))
            .unwrap_or(Forecast::Estimate(self.men()))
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

/// A few words, counting the winner's moves: `+0.35`, `win in 12`, `draw`.
impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unproved = ", unless a draw rule takes the win away";
        f.pad(&match *self {
            Self::Estimate(men) => format!("{men:+.2}"),
            Self::Win(plies) => format!("win in {}", plies.div_ceil(2)),
            Self::Loss(plies) => format!("loss in {}", plies.div_ceil(2)),
            Self::WinUnlessDrawn(plies) => format!("{}{unproved}", Self::Win(plies)),
            Self::LossUnlessDrawn(plies) => format!("{}{unproved}", Self::Loss(plies)),
            Self::Draw => "draw".to_owned(),
        })
    }
}
