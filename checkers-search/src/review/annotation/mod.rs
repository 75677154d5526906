//! Writes the engine's verdicts into a game's record, in place of those of an earlier run.

mod checksums;
mod words;
mod writer;

use checkers_core::Game;
use checkers_core::pdn::{Line, Record};

use self::checksums::Checksums;
use self::writer::Writer;
use super::{Review, Verdict};
use crate::{Engine, Limits, Stop};

impl Engine {
    /// Gives each move of the main line its score, marks the mistakes and shows better lines. A
    /// problem with no moves gets its score and its best line. The limits are for each position.
    ///
    /// The notes of an earlier run are replaced, and everyone else's are kept. The engine first
    /// forgets its earlier searches, so that the notes do not depend on them.
    ///
    /// ```
    /// use checkers_core::pdn;
    /// use checkers_search::{Engine, Limits};
    ///
    /// let mut record = pdn::parse("[FEN \"B:W14:B1\"] 1. 1-5 14-10").next().unwrap()?;
    /// Engine::default().annotate(&mut record, Limits::nodes(10_000));
    /// assert!(record.to_string().contains("{This throws away the win.} (1. 1-6"));
    /// # Ok::<(), pdn::Error>(())
    /// ```
    pub fn annotate(&mut self, record: &mut Record, limits: Limits) {
        self.annotate_with(record, limits, &Stop::new(), || {});
    }

    /// Like [`annotate`](Self::annotate), with `progress` called once for each of the main line's
    /// [`positions`](Line::positions). If it is stopped it gives `false`, and changes nothing.
    pub fn annotate_with(
        &mut self,
        record: &mut Record,
        limits: Limits,
        stop: &Stop,
        mut progress: impl FnMut(),
    ) -> bool {
        self.new_game();
        let game = record.to_game();
        let is_problem = record.main_line().steps().is_empty();
        let solution = is_problem.then(|| self.search(&game, limits.analysis(), stop, |_| {}));
        let verdicts = self.verdicts(record.main_line(), limits, stop, &mut progress);
        if stop.is_stopped() {
            return false;
        }
        progress();

        let earlier = record.tag(checksums::TAG).map(Checksums::read);
        if let Some(Some(checksums)) = &earlier {
            checksums.remove_from(record.main_line_mut());
        }
        let mut writer = Writer::new(record.main_line_mut());
        match solution {
            Some(report) => writer.problem(&report),
            None => writer.game(&verdicts),
        }
        let checksums = writer.finish();

        if record.tag("Opening").is_none_or(is_blank)
            && let Some(name) = game.opening_name()
        {
            record.set_tag("Opening", name);
        }
        // A tag that somebody else wrote stays, like any other note.
        let effort = words::effort(limits, self.options().threads);
        for (tag, value) in [("Annotator", words::ENGINE), ("AnalysisEngine", &effort)] {
            if record.tag(tag).is_none_or(|old| is_blank(old) || words::is_engine(old)) {
                record.set_tag(tag, value);
            }
        }
        if !matches!(earlier, Some(None)) {
            record.set_tag(checksums::TAG, &checksums.to_string());
        }
        true
    }

    /// One for each of the line's moves, unless it is stopped.
    fn verdicts(
        &mut self,
        line: &Line,
        limits: Limits,
        stop: &Stop,
        progress: &mut dyn FnMut(),
    ) -> Vec<Verdict> {
        let (mut verdicts, mut start) = (Vec::new(), Some(line.game_before(0)));
        // A set-up position in mid-game says nothing of the moves before it.
        for steps in line.steps().chunk_by(|step, next| step.after() == next.before()) {
            let mut game = start.take().unwrap_or_else(|| Game::from_position(steps[0].before()));
            for step in steps {
                game.play(step.played()).expect("a step holds a legal move");
            }
            let mut review = Review::new(&game, limits);
            while review.step(self, stop) {
                if review.remaining() > 0 {
                    progress();
                }
            }
            verdicts.extend(review.verdicts());
        }
        verdicts
    }
}

fn is_blank(value: &str) -> bool {
    matches!(value.trim(), "" | "?")
}
