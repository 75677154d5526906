//! A game's review, a little at a time, so that the page can show it growing and can stop it.

use checkers_core::Game;
use checkers_search::review::{self, Mistake, Review, Verdict};
use checkers_search::{Limits, Options};
use serde::Serialize;

use crate::call::{Answer, Call};
use crate::describe::{self, Move};
use crate::line::Line;
use crate::practise::Goal;

/// For each position. A count and not a time, so that a slow phone is no less careful.
const NODES: u64 = 200_000;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewSoFar {
    /// The positions that are still to be judged.
    remaining: usize,
    judgements: Vec<Judgement>,
}

/// The library's judgement of one move, with the better line as the page can play it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Judgement {
    /// The move's index in its line.
    ply: usize,
    /// Dark's expected score before the move, from 0 to 1.
    before: f64,
    after: f64,
    error: Option<Blame>,
    /// That the move draws by rule though the game goes on, as a sentence.
    draw: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Blame {
    text: String,
    mark: &'static str,
    /// The result that the move threw away.
    goal: Goal,
    better: Vec<Move>,
}

/// Judges one more position, from the end of the game towards its start.
pub fn step(call: &Call, line: Line) -> Answer<ReviewSoFar> {
    let game = line.replay()?;
    let review = call.engines.lend(Options::default(), |engine| {
        let begun = call.engines.take_review(&game);
        let mut review = begun.unwrap_or_else(|| Review::new(&game, Limits::nodes(NODES)));
        review.step(engine, &call.stop);
        review
    })?;
    let judgements = review.verdicts().iter().map(|each| judgement(&game, each)).collect();
    let remaining = review.remaining();
    if remaining > 0 {
        call.engines.keep_review(game, review);
    }
    Ok(ReviewSoFar { remaining, judgements })
}

fn judgement(game: &Game, verdict: &Verdict) -> Judgement {
    let review::Judgement { ply, before, after, error, draw, .. } = verdict.into();
    let error = error.map(|correction| Blame {
        text: correction.text,
        mark: correction.mark,
        goal: if verdict.mistake() == Some(Mistake::DrawToLoss) { Goal::Draw } else { Goal::Win },
        better: describe::written(game.positions()[ply], &correction.better),
    });
    Judgement { ply, before, after, error, draw }
}
