use std::fmt;

use checkers_core::Color;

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
    /// The endgame tables give a win, but not its length. A draw rule may take it away.
    TableWin,
    /// The endgame tables give a loss, but not its length. A draw rule may save the game.
    TableLoss,
    /// The best play that the search has found ends in a draw of the endgame tables. That is no
    /// proof: a deeper search may find better.
    DrawAsSearched,
    /// A win that the endgame tables prove under both draw rules. Any distance that they have
    /// ignores the forty-move rule, so it takes at least this many plies.
    SureWin(Option<u32>),
    /// A loss that they prove, likewise.
    SureLoss(Option<u32>),
}

const UNLESS_DRAWN: &str = ", unless a draw rule takes the win away";
const OR_MORE: &str = " or more";
const AS_SEARCHED: &str = ", as far as the search can see";
/// A smaller lead than this, in men, is called level.
const LEVEL_LEAD: f64 = 0.05;

impl Forecast {
    /// The side that wins, by a proof or by the tables, if `mover` is to move.
    ///
    /// ```
    /// use checkers_core::Color;
    /// use checkers_search::Forecast;
    ///
    /// assert_eq!(Forecast::Loss(4).winner(Color::Black), Some(Color::White));
    /// assert_eq!(Forecast::Estimate(3.0).winner(Color::Black), None);
    /// ```
    pub const fn winner(self, mover: Color) -> Option<Color> {
        match self {
            Self::Win(_) | Self::WinUnlessDrawn(_) | Self::TableWin | Self::SureWin(_) => {
                Some(mover)
            }
            Self::Loss(_) | Self::LossUnlessDrawn(_) | Self::TableLoss | Self::SureLoss(_) => {
                Some(mover.opponent())
            }
            Self::Estimate(_) | Self::Draw | Self::DrawAsSearched => None,
        }
    }

    /// Whether it is only the search's opinion, and neither a proof nor the tables' word.
    ///
    /// ```
    /// use checkers_search::Forecast;
    ///
    /// assert!(Forecast::DrawAsSearched.is_opinion() && !Forecast::Draw.is_opinion());
    /// ```
    pub const fn is_opinion(self) -> bool {
        matches!(self, Self::Estimate(_) | Self::DrawAsSearched)
    }

    /// Whether the result is proved, under both draw rules.
    ///
    /// ```
    /// use checkers_search::Forecast;
    ///
    /// assert!(Forecast::Draw.is_proved() && !Forecast::WinUnlessDrawn(99).is_proved());
    /// ```
    pub const fn is_proved(self) -> bool {
        matches!(
            self,
            Self::Win(_) | Self::Loss(_) | Self::SureWin(_) | Self::SureLoss(_) | Self::Draw
        )
    }

    /// A sentence for players, with no full stop, if `mover` is to move. `name` names a side.
    ///
    /// ```
    /// use checkers_core::Color;
    /// use checkers_search::Forecast;
    ///
    /// let plain = |side| side;
    /// assert_eq!(Forecast::Loss(4).in_words(Color::Black, plain), "White wins in 2 moves");
    /// let ours = |side| if side == Color::Black { "Red" } else { "White" };
    /// assert_eq!(Forecast::Estimate(0.42).in_words(Color::Black, ours), "Red leads by 0.4 men");
    /// ```
    pub fn in_words<N: fmt::Display>(self, mover: Color, name: impl Fn(Color) -> N) -> String {
        let wins = |winner, plies: u32, proviso| match plies.div_ceil(2) {
            0 => format!("{} has won", name(winner)),
            1 => format!("{} wins in 1 move{proviso}", name(winner)),
            moves => format!("{} wins in {moves} moves{proviso}", name(winner)),
        };
        match self {
            Self::Win(plies) => wins(mover, plies, ""),
            Self::Loss(plies) => wins(!mover, plies, ""),
            Self::WinUnlessDrawn(plies) => wins(mover, plies, UNLESS_DRAWN),
            Self::LossUnlessDrawn(plies) => wins(!mover, plies, UNLESS_DRAWN),
            Self::TableWin => format!("{} wins{UNLESS_DRAWN}", name(mover)),
            Self::TableLoss => format!("{} wins{UNLESS_DRAWN}", name(!mover)),
            Self::SureWin(Some(plies)) => wins(mover, plies, OR_MORE),
            Self::SureLoss(Some(plies)) => wins(!mover, plies, OR_MORE),
            Self::SureWin(None) => format!("{} wins", name(mover)),
            Self::SureLoss(None) => format!("{} wins", name(!mover)),
            Self::Draw => "It is a draw".to_owned(),
            Self::DrawAsSearched => format!("It is a draw{AS_SEARCHED}"),
            Self::Estimate(men) if men.abs() < LEVEL_LEAD => "The game is level".to_owned(),
            Self::Estimate(men) => {
                let leader = name(if men > 0.0 { mover } else { !mover });
                format!("{leader} leads by {:.1} men", men.abs())
            }
        }
    }
}

/// A few words, counting the winner's moves: `+0.35`, `win in 12`, `draw`.
impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self::Estimate(men) => format!("{men:+.2}"),
            Self::Win(plies) => format!("win in {}", plies.div_ceil(2)),
            Self::Loss(plies) => format!("loss in {}", plies.div_ceil(2)),
            Self::WinUnlessDrawn(plies) => format!("{}{UNLESS_DRAWN}", Self::Win(plies)),
            Self::LossUnlessDrawn(plies) => format!("{}{UNLESS_DRAWN}", Self::Loss(plies)),
            Self::TableWin => format!("win{UNLESS_DRAWN}"),
            Self::TableLoss => format!("loss{UNLESS_DRAWN}"),
            Self::SureWin(Some(plies)) => format!("{}{OR_MORE}", Self::Win(plies)),
            Self::SureLoss(Some(plies)) => format!("{}{OR_MORE}", Self::Loss(plies)),
            Self::SureWin(None) => "win".to_owned(),
            Self::SureLoss(None) => "loss".to_owned(),
            Self::Draw => "draw".to_owned(),
            Self::DrawAsSearched => format!("draw{AS_SEARCHED}"),
        })
    }
}
