//! A review as plain data.

use checkers_core::{Color, PdnMove};

use super::Verdict;
use crate::Chances;

/// A [`Review`](super::Review) with its moves as PDN, to print, store or send.
///
/// ```
/// use checkers_core::Game;
/// use checkers_search::{Engine, Limits};
///
/// let mut game: Game = "B:W14:B1".parse()?;
/// game.play_text("1-5")?;
/// let review = Engine::default().review(&game, Limits::nodes(10_000)).summary();
/// let json = &serde_json::to_value(&review)?["judgements"][0];
/// assert_eq!((&json["move"], &json["error"]["mark"]), (&"1-5".into(), &"?".into()));
/// assert_eq!(json["error"]["better"][0], "1-6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct ReviewSummary {
    /// How many positions are still to be judged.
    pub remaining: usize,
    /// The moves judged so far, in the order of the game.
    pub judgements: Vec<Judgement>,
}

/// What a [`ReviewSummary`] says of one move. Every figure is for Black, the first player.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Judgement {
    /// The move's place in the game, from 0.
    pub ply: usize,
    /// The move.
    #[cfg_attr(feature = "serde", serde(rename = "move"))]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub played: PdnMove,
    /// The score after it, in men.
    pub score: f64,
    /// The share of the point that was to be expected before it, from 0 to 1.
    pub before: f64,
    /// The share after it.
    pub after: f64,
    /// What the move threw away, if anything.
    pub error: Option<Correction>,
    /// That it draws by rule though the game goes on, as a sentence.
    pub draw: Option<&'static str>,
}

/// The mistake in a [`Judgement`], and what was better.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Correction {
    /// What was thrown away, as a sentence.
    pub text: String,
    /// `??` for a move that loses, and `?` for one that only lets a win go.
    pub mark: &'static str,
    /// The better move, and the play expected after it.
    #[cfg_attr(feature = "typescript", ts(type = "string[]"))]
    pub better: Vec<PdnMove>,
}

impl From<&Verdict> for Judgement {
    fn from(verdict: &Verdict) -> Self {
        let is_black = verdict.position.turn() == Color::Black;
        let share = |chances: Chances| if is_black { chances } else { -chances }.expected();
        let error = verdict.mistake().zip(verdict.better()).map(|(mistake, better)| Correction {
            text: mistake.to_string(),
            mark: mistake.mark(),
            better: better.notation().collect(),
        });
        Self {
            ply: verdict.ply(),
            played: verdict.position.notation(verdict.m),
            score: if is_black { verdict.score() } else { -verdict.score() }.men(),
            before: share(verdict.chances_before()),
            after: share(verdict.chances()),
            error,
            draw: verdict.draw_in_words(),
        }
    }
}
