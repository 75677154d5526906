use std::{fmt, ops};

use checkers_core::Position;

use crate::Score;

/// How likely the side to move is to win, draw and lose, between strong players.
///
/// A score in men means little near a draw, where half a man can be nothing or a win. The chances
/// are fitted to the engine's games against itself, and only a proof makes one of them certain.
///
/// ```
/// use checkers_core::Position;
/// use checkers_search::{Chances, Score};
///
/// let level = Chances::new(Score::ZERO, &Position::START);
/// assert!(level.draw() > 0.5 && level.win() == level.loss() && level.expected() == 0.5);
/// assert_eq!(-Chances::WIN, Chances::LOSS);
/// assert_eq!(Chances::DRAW.to_string(), "win 0%, draw 100%, loss 0%");
/// ```
#[doc(alias = "wdl", alias = "probability")]
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Chances {
    win: f64,
    draw: f64,
    loss: f64,
}

/// The chance of a win is a logistic curve in the score, on a scale that is linear near zero and
/// logarithmic beyond `SMALL_LEAD`: a first quarter of a man matters more than a fourth.
///
/// Each number is a straight line in the count of pieces, from none to all 24. `lab chances` fits them.
#[derive(Clone, Copy, Debug)]
pub struct Model {
    /// The lead, in men, that wins half of the games.
    pub midpoint: [f64; 2],
    /// The step on that scale that multiplies the odds by e.
    pub spread: [f64; 2],
}

const FITTED: Model = Model { midpoint: [1.3, 0.262], spread: [0.256, 0.713] };
const SMALL_LEAD: f64 = 0.15;
/// What is left of an estimate's certainty, however large its lead.
const LEAST_DOUBT: f64 = 0.001;

impl Model {
    /// The chances with this lead, and this many pieces on the board.
    pub fn chances(&self, men: f64, pieces: usize) -> Chances {
        let at = |[empty, full]: [f64; 2]| empty + (full - empty) * pieces as f64 / 24.0;
        let scaled = |men: f64| (men / SMALL_LEAD).asinh();
        let (midpoint, spread) = (scaled(at(self.midpoint)), at(self.spread));
        let of_win = |men| 1.0 / (1.0 + ((midpoint - scaled(men)) / spread).exp());
        let [win, loss] = [men, -men].map(|men| of_win(men) * (1.0 - LEAST_DOUBT));
        Chances { win, draw: 1.0 - (win + loss), loss }
    }
}

impl Chances {
    /// A proved win.
    pub const WIN: Self = Self { win: 1.0, draw: 0.0, loss: 0.0 };
    /// A proved draw.
    pub const DRAW: Self = Self { win: 0.0, draw: 1.0, loss: 0.0 };
    /// A proved loss.
    pub const LOSS: Self = Self { win: 0.0, draw: 0.0, loss: 1.0 };

    /// The chances that go with `expert`'s score for a position.
    pub fn new(score: Score, position: &Position) -> Self {
        match score.proved_plies() {
            Some(_) if score > Score::ZERO => Self::WIN,
            Some(_) => Self::LOSS,
            None => FITTED.chances(score.men(), position.occupied().len()),
        }
    }

    /// The chance of a win, from 0 to 1.
    pub const fn win(self) -> f64 {
        self.win
    }

    /// The chance of a draw.
    pub const fn draw(self) -> f64 {
        self.draw
    }

    /// The chance of a loss.
    pub const fn loss(self) -> f64 {
        self.loss
    }

    /// The points to expect, where a win is 1 and a draw a half.
    pub const fn expected(self) -> f64 {
        0.5 + (self.win - self.loss) / 2.0
    }
}

/// The other side's chances.
impl ops::Neg for Chances {
    type Output = Self;

    fn neg(self) -> Self {
        Self { win: self.loss, loss: self.win, ..self }
    }
}

/// Whole percentages that add up to 100, and show a win or a loss as certain only if it is.
impl fmt::Display for Chances {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let percent = |chance: f64| ((100.0 * chance).round() as i32).min(99 + chance as i32);
        let (win, loss) = (percent(self.win), percent(self.loss));
        write!(f, "win {win}%, draw {}%, loss {loss}%", 100 - win - loss)
    }
}
