//! Writes the engine's verdicts into a game, in place of those of an earlier run.

mod checksums;
mod unsigned;
mod words;

use checkers_core::Position;
use checkers_core::pdn::{Line, Note, Record, Step};
use checkers_search::review::Verdict;
use checkers_search::{Report, Score};

use self::checksums::Checksums;
use self::words::{BEST_PLAY, LINE_PLIES};

/// The tag that names the engine and its limits.
const ENGINE_TAG: &str = "AnalysisEngine";

/// What the engine has to say of a game.
pub enum Findings {
    /// One for each move.
    Game(Vec<Verdict>),
    /// A problem has no moves to judge, so it gets its score and its best line.
    Problem(Report),
}

/// `effort` is what a position was given, such as `0.2 s`.
pub fn annotate(record: &mut Record, findings: &Findings, effort: &str) {
    let is_our_tag = record.tag(ENGINE_TAG).map(words::is_engine);
    let earlier = record.tag(checksums::TAG).map(Checksums::read);
    match &earlier {
        Some(Some(checksums)) => checksums.remove_from(record.main_line_mut()),
        None if is_our_tag == Some(true) => unsigned::remove_from(record.main_line_mut()),
        _ => {}
    }

    let mut writer = Writer { line: record.main_line_mut(), checksums: Checksums::default() };
    match findings {
        Findings::Game(verdicts) => writer.game(verdicts),
        Findings::Problem(report) => writer.problem(report),
    }
    let checksums = writer.checksums.to_string();
    // A tag that somebody else wrote stays, like any other note.
    if is_our_tag != Some(false) {
        record.set_tag(ENGINE_TAG, &words::engine(effort));
    }
    if !matches!(earlier, Some(None)) {
        record.set_tag(checksums::TAG, &checksums);
    }
}

/// Adds notes, and keeps account of them.
struct Writer<'a> {
    line: &'a mut Line,
    checksums: Checksums,
}

impl Writer<'_> {
    fn problem(&mut self, report: &Report) {
        let position = self.line.end();
        let score = words::score(report.score().men(), position.turn());
        self.add_at_end(Note::Comment(format!("{BEST_PLAY}{score}")));
        if let Some(best) = report.lines().first() {
            self.add_at_end(Note::Variation(variation(position, best)));
        }
    }

    fn game(&mut self, verdicts: &[Verdict]) {
        for (ply, verdict) in verdicts.iter().enumerate() {
            self.judge(ply, verdict);
        }
        let summary = words::summary(self.line, verdicts.iter().map(Verdict::mistake));
        self.add_at_end(Note::Comment(summary));
    }

    fn judge(&mut self, ply: usize, verdict: &Verdict) {
        let step = &mut self.line.steps_mut()[ply];
        let before = step.before();
        let text = |score: Score| words::score(score.men(), before.turn());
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

fn variation(start: Position, best: &checkers_search::Line) -> Line {
    let mut line = Line::new(start);
    for &m in best.moves().iter().take(LINE_PLIES) {
        line.play(m).expect("the engine's lines are legal");
    }
    line
}

/// Takes notes out of a line. `choose` is given the notes that stand after so many plies, and
/// answers with the places of those that are to go.
fn remove(line: &mut Line, mut choose: impl FnMut(usize, &[Note]) -> Vec<usize>) {
    let mut kept = Vec::new();
    let groups = [line.intro()].into_iter().chain(line.steps().iter().map(Step::notes));
    for (plies, notes) in groups.enumerate() {
        let chosen = choose(plies, notes);
        // `retain_notes` does not ask about a set-up position.
        let asked = (0..notes.len()).filter(|&place| !matches!(notes[place], Note::Setup(_)));
        kept.extend(asked.map(|place| !chosen.contains(&place)));
    }
    let mut kept = kept.into_iter();
    line.retain_notes(|_| kept.next().unwrap_or(true));
}

fn comment(note: &Note) -> Option<&str> {
    if let Note::Comment(text) = note { Some(text) } else { None }
}

/// A variation's moves and the comment after the last, if it has no other note and no mark.
fn plain(note: &Note) -> Option<(&Line, Option<&str>)> {
    let Note::Variation(line) = note else { return None };
    let (last, earlier) = line.steps().split_last()?;
    let is_plain = line.intro().is_empty()
        && earlier.iter().all(|step| step.notes().is_empty())
        && line.steps().iter().all(|step| step.mark().is_empty());
    match last.notes() {
        [] if is_plain => Some((line, None)),
        [Note::Comment(text)] if is_plain => Some((line, Some(text))),
        _ => None,
    }
}
