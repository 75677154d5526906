//! How well the engine plays: a named [`Skill`], or a step of [`Strength`].

mod skill;
mod strength;

use checkers_core::{Move, Position};
use rand::{Rng, RngExt};

pub use self::{
    skill::{ParseSkillError, Skill},
    strength::{ParseStrengthError, Strength},
};
use crate::{Limits, tactics::Offer, tuning::Tuning};

/// In hundredths of a man.
const TRADE_NOW: i32 = 20;

/// The top step is always held as [`Skill::Expert`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Level {
    Named(Skill),
    Step(Strength),
}

/// What a level does to one search.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Handicap {
    /// The caller's limits, tightened.
    pub(crate) limits: Limits,
    /// How much worse than the best a move may look, in hundredths of a man, and still be played.
    pub(crate) tolerance: i32,
    /// The chance that it looks for threats and shots beyond the horizon.
    alertness: f64,
    /// If it does not, the chance that it does not even ask what can be taken.
    oversight: f64,
}

impl Level {
    pub(crate) const FULL: Self = Self::Named(Skill::Expert);

    /// Whether it has the tables and every thread.
    pub(crate) fn is_full_strength(self) -> bool {
        self == Self::FULL
    }

    pub(crate) fn has_network(self) -> bool {
        match self {
            Self::Named(skill) => skill == Skill::Expert,
            Self::Step(strength) => strength.has_network(),
        }
    }

    pub(crate) fn handicap(
        self,
        position: &Position,
        mut asked: Limits,
        variety: bool,
        saw_win: bool,
    ) -> Handicap {
        asked.pondering &= self.is_full_strength();
        match self {
            Self::Named(skill) => skill.handicap(position, asked, variety),
            Self::Step(strength) => strength.handicap(position, asked, saw_win),
        }
    }

    /// The hand-written evaluation likes a trade when ahead, but as much later as now, and so would
    /// put it off for ever. This favours making it now, and when behind, leaving it.
    pub(crate) fn favour_for_trade(self, position: &Position, m: Move) -> i32 {
        let (mover, next) = (position.turn(), position.play_unchecked(m));
        if self.has_network()
            || m.is_capture()
            || Offer::made_in(&next, next.has_capture()) != Offer::Exchange
        {
            return 0;
        }
        TRADE_NOW * position.pieces(mover).len().cmp(&position.pieces(!mover).len()) as i32
    }
}

impl Handicap {
    const fn new(limits: Limits, tolerance: i32) -> Self {
        Self { limits, tolerance, alertness: 1.0, oversight: 0.0 }
    }

    /// The search's constants for one move.
    pub(crate) fn tuning(&self, tuning: Tuning, rng: &mut impl Rng) -> Tuning {
        if self.alertness > 0.0 && rng.random_bool(self.alertness) {
            return tuning;
        }
        Tuning { quiescence_moves: -i32::from(rng.random_bool(self.oversight)), ..tuning }
    }
}
