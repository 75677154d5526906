//! A game's review, a little at a time, so that the page can show it growing and can stop it.

use checkers_core::Game;
use checkers_search::review::{Review, Verdict};
use checkers_search::{Limits, Options};
use serde_json::{Value, json};

use super::call::{Answer, Call};
use super::describe;
use super::line::Line;

/// For each position. A count and not a time, so that a slow phone is no less careful.
const NODES: u64 = 200_000;

/// Judges one more position, from the end of the game towards its start.
pub fn step(call: &Call) -> Answer {
    let game = call.json::<Line>()?.replay()?;
    let review = call.engines.lend(Options::default(), |engine| {
        let begun = call.engines.take_review(&game);
        let mut review = begun.unwrap_or_else(|| Review::new(&game, Limits::nodes(NODES)));
        review.step(engine, &call.stop);
        review
    })?;
    let judgements: Value = review.verdicts().iter().map(|each| judgement(&game, each)).collect();
    let remaining = review.remaining();
    if remaining > 0 {
        call.engines.keep_review(game, review);
    }
    Ok(json!({ "remaining": remaining, "judgements": judgements }))
}

fn judgement(game: &Game, verdict: &Verdict) -> Value {
    let position = game.positions()[verdict.ply()];
    let error = verdict.mistake().zip(verdict.better()).map(|(mistake, better)| {
        let better = describe::line(position, better.moves());
        json!({ "text": mistake.to_string(), "mark": mistake.mark(), "better": better })
    });
    json!({
        "ply": verdict.ply(),
        "before": describe::share(position.turn(), verdict.chances_before().expected()),
        "after": describe::share(position.turn(), verdict.chances().expected()),
        "error": error,
    })
}
