//! Having one record reviewed, and its notes written.

use checkers_core::Game;
use checkers_core::pdn::{Record, Step};
use checkers_search::review::{Review, Verdict};
use checkers_search::{Engine, Limits, Stop};
use indicatif::ProgressBar;

use super::notes::{self, Findings};

pub struct Analyst {
    pub limits: Limits,
    /// The limits in words, such as `0.2 s`.
    pub effort: String,
    pub stop: Stop,
    pub bar: ProgressBar,
}

/// What a record counts for on the progress bar.
pub fn positions(record: &Record) -> u64 {
    record.main_line().steps().len() as u64 + 1
}

impl Analyst {
    pub fn annotate(&self, engine: &mut Engine, record: &mut Record) {
        // A game's notes must not depend on which games came before it.
        engine.new_game();
        let (steps, game) = (record.main_line().steps(), record.to_game());
        let findings = if steps.is_empty() {
            Findings::Problem(engine.search(&game, self.limits.analysis(), &self.stop, |_| {}))
        } else {
            // A set-up position in mid-game says nothing of the moves before it.
            let stretches = steps.chunk_by(|step, next| step.after() == next.before());
            Findings::Game(stretches.flat_map(|stretch| self.review(engine, stretch)).collect())
        };
        self.bar.inc(1);
        if record.tag("Opening").is_none_or(|name| matches!(name.trim(), "" | "?"))
            && let Some(name) = game.opening_name()
        {
            record.set_tag("Opening", name);
        }
        notes::annotate(record, &findings, &self.effort);
    }

    fn review(&self, engine: &mut Engine, steps: &[Step]) -> Vec<Verdict> {
        let mut game = Game::from_position(steps[0].before());
        steps.iter().for_each(|step| game.play(step.played()).expect("a step holds a legal move"));
        let mut review = Review::new(&game, self.limits);
        while review.step(engine, &self.stop) {
            self.bar.inc(u64::from(review.remaining() > 0));
        }
        review.verdicts()
    }
}
