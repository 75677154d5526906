//! How well the engine plays: one ladder of [`Strength`], on which each [`Skill`] is a step.

mod handicap;
mod skill;
mod strength;

pub(crate) use self::handicap::Handicap;
pub use self::{
    skill::{ParseSkillError, Skill},
    strength::{ParseStrengthError, Strength},
};
