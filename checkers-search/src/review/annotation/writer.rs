//! Adds the engine's notes to a line, and keeps account of them.

use checkers_core::Position;
use checkers_core::pdn::{Line, Note};

use super::{checksums::Checksums, words};
use crate::review::Verdict;
use crate::{Report, Score};

/// How many plies of a better line are shown. Its far end is the least sure part of a search.
const LINE_PLIES: usize = 12;

pub(super) struct Writer<'a> {
    line: &'a mut Line,
    checksums: Checksums,
}

impl<'a> Writer<'a> {
    pub(super) fn new(line: &'a mut Line) -> Self {
        Self { line, checksums: Checksums::default() }
    }

    pub(super) fn finish(self) -> Checksums {
        self.checksums
    }

    pub(super) fn problem(&mut self, report: &Report) {
        let position = self.line.end();
        let score = words::score(report.score(), position.turn());
        self.add_at_end(Note::Comment(format!("Best play: {score}")));
        if let Some(best) = report.lines().first() {
            self.add_at_end(Note::Variation(variation(position, best)));
        }
    }

    pub(super) fn game(&mut self, verdicts: &[Verdict]) {
        for (ply, verdict) in verdicts.iter().enumerate() {
            self.judge(ply, verdict);
            // Where the kings go on repeating, once is enough.
            let said = ply.checked_sub(1).and_then(|last| verdicts[last].draw_in_words());
            if let Some(draw) = verdict.draw_in_words().filter(|&draw| said != Some(draw)) {
                self.checksums.add_note(ply + 1, &Note::Comment(draw.into()));
                self.line.steps_mut()[ply].add_comment(draw);
            }
        }
        let summary = words::summary(self.line, verdicts);
        self.add_at_end(Note::Comment(summary));
    }

    fn judge(&mut self, ply: usize, verdict: &Verdict) {
        let step = &mut self.line.steps_mut()[ply];
        let before = step.before();
        let text = |score: Score| words::score(score, before.turn());
        step.add_comment(text(verdict.score()));
        self.checksums.add_score(&text(verdict.score()));
        let Some((mistake, better)) = verdict.mistake().zip(verdict.better()) else { return };
        if step.mark().is_empty() {
            step.set_mark(mistake.mark());
            self.checksums.add_mark(ply + 1, mistake.mark());
        }
        let mut line = variation(before, better);
        line.add(Note::Comment(text(better.score())));
        let earlier = step.notes().len();
        step.add_comment(mistake.to_string());
        step.add_variation(line);
        step.notes()[earlier..].iter().for_each(|note| self.checksums.add_note(ply + 1, note));
    }

    fn add_at_end(&mut self, note: Note) {
        self.checksums.add_note(self.line.steps().len(), &note);
        self.line.add(note);
    }
}

fn variation(start: Position, best: &crate::Line) -> Line {
    let mut line = Line::new(start);
    for &m in best.moves().iter().take(LINE_PLIES) {
        line.play(m).expect("the engine's lines are legal");
    }
    line
}
