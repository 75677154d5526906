//! The engine's notes in a game without checksums, such as release 0.1.0 wrote.
//!
//! They are known by their exact words and their places. Whatever a person could as well have
//! written stays: every mark, and both of two scores on one move.

use checkers_core::pdn::{Line, Note};
use checkers_search::review::Mistake;

use super::words::{self, BEST_PLAY, LINE_PLIES};
use super::{comment, plain, remove};

pub fn remove_from(line: &mut Line) {
    let mistakes: Vec<_> = line.steps().iter().map(|step| mistake(step.notes())).collect();
    let summary = words::summary(line, mistakes.iter().map(|found| Some(found.as_ref()?.1)));
    let is_summary = |note: &Note| comment(note) == Some(&summary);
    // Moves after the summary were added later, so their notes are a person's.
    let annotated = line.steps().iter().rposition(|step| step.notes().iter().any(is_summary));
    let annotated = annotated.map_or_else(|| scored_plies(line), |last| last + 1);
    remove(line, |plies, notes| {
        let Some(ply) = plies.checked_sub(1) else { return solution(notes) };
        let mut ours = Vec::new();
        if plies <= annotated {
            ours.extend(score(notes));
            if let Some((place, _)) = mistakes[ply]
                && notes.get(place + 1).is_some_and(is_better_line)
            {
                ours.extend([place, place + 1]);
            }
        }
        if plies == annotated {
            ours.extend(notes.iter().rposition(is_summary));
        }
        ours
    });
}

fn is_score(note: &Note) -> bool {
    comment(note).is_some_and(words::is_score)
}

/// The engine scored every move, so its notes end before the first that has no score.
fn scored_plies(line: &Line) -> usize {
    line.steps().iter().take_while(|step| step.notes().iter().any(is_score)).count()
}

fn score(notes: &[Note]) -> Option<usize> {
    let last = notes.iter().rposition(is_score)?;
    notes.iter().filter(|note| is_score(note)).all(|note| *note == notes[last]).then_some(last)
}

/// The comment on a mistake, which comes straight after the score.
fn mistake(notes: &[Note]) -> Option<(usize, Mistake)> {
    (1..notes.len()).rev().filter(|&place| is_score(&notes[place - 1])).find_map(|place| {
        let text = comment(&notes[place])?;
        let mut kinds = [Mistake::WinToDraw, Mistake::DrawToLoss, Mistake::WinToLoss].into_iter();
        Some((place, kinds.find(|kind| kind.to_string() == text)?))
    })
}

fn is_better_line(note: &Note) -> bool {
    plain(note).is_some_and(|(line, text)| {
        line.steps().len() <= LINE_PLIES && text.is_some_and(words::is_score)
    })
}

/// A problem's score, and its line if that stops where the engine's would.
fn solution(notes: &[Note]) -> Vec<usize> {
    let is_heading = |text: &str| text.strip_prefix(BEST_PLAY).is_some_and(words::is_score);
    let Some(place) = notes.iter().rposition(|note| comment(note).is_some_and(is_heading)) else {
        return Vec::new();
    };
    let is_whole = |line: &Line| {
        let plies = line.steps().len();
        plies == LINE_PLIES || plies < LINE_PLIES && !line.end().has_move()
    };
    match notes.get(place + 1).and_then(plain) {
        Some((line, None)) if is_whole(line) => vec![place, place + 1],
        _ => vec![place],
    }
}
