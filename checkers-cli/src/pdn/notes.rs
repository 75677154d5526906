//! Writes the engine's verdicts into a game.

use checkers_core::pdn::{Line, Note, Record, Step};
use checkers_core::{Color, Position};

use super::analysis::{Mistake, Opinion, Verdict};
use super::input::counted;

/// The tag that names the engine. By it a later run knows that notes of ours are in the game.
const ENGINE_TAG: &str = "AnalysisEngine";
const MISTAKE: &str = "This throws away ";
const BEST_PLAY: &str = "Best play: ";
const SUMMARY: &str = "Mistakes. ";

/// How many plies of a better line are shown. Its far end is the least sure part of a search.
const LINE_PLIES: usize = 12;
/// Scores past these many men are wins: proved ones, and ones that a draw rule may take away.
const WINS: [(f64, &str); 2] = [(85.0, "won"), (50.0, "winning")];

pub fn annotate(record: &mut Record, verdicts: &[Verdict], last: &Opinion, engine: &str) {
    if record.tag(ENGINE_TAG).is_some() {
        remove_earlier_notes(record.main_line_mut());
    }
    record.set_tag(ENGINE_TAG, engine);
    let line = record.main_line_mut();
    if verdicts.is_empty() {
        return solve(line, last);
    }
    for (step, verdict) in line.steps_mut().iter_mut().zip(verdicts) {
        judge(step, verdict);
    }
    let [black, white] = Color::ALL.map(|side| sum_up(side, line.steps(), verdicts));
    line.add(Note::Comment(format!("{SUMMARY}{black}. {white}.")));
}

/// A problem has no moves to judge, so it gets its score and its solution.
fn solve(line: &mut Line, opinion: &Opinion) {
    let position = line.end();
    line.add(Note::Comment(format!("{BEST_PLAY}{}", score_text(opinion.score, position.turn()))));
    if !opinion.moves.is_empty() {
        line.add(Note::Variation(variation(position, opinion)));
    }
}

fn judge(step: &mut Step, verdict: &Verdict) {
    let mover = step.before().turn();
    step.add_comment(score_text(verdict.score, mover));
    let Some((mistake, better)) = &verdict.mistake else { return };
    let (mark, what) = match mistake {
        Mistake::WinToDraw => ("?", "the win"),
        Mistake::DrawToLoss => ("??", "the draw"),
        Mistake::WinToLoss => ("??", "the win, and loses"),
    };
    if step.mark().is_empty() {
        step.set_mark(mark);
    }
    step.add_comment(format!("{MISTAKE}{what}."));
    let mut line = variation(step.before(), better);
    line.add(Note::Comment(score_text(better.score, mover)));
    step.add_variation(line);
}

fn variation(start: Position, opinion: &Opinion) -> Line {
    let mut line = Line::new(start);
    for &m in opinion.moves.iter().take(LINE_PLIES) {
        line.play(m).expect("the engine's lines are legal");
    }
    line
}

/// In men for Black, given the score for `side`.
fn score_text(score: f64, side: Color) -> String {
    if let Some((_, word)) = WINS.iter().find(|(least, _)| score.abs() > *least) {
        return format!("{word} for {}", if score > 0.0 { side } else { !side });
    }
    let for_black = if side == Color::Black { score } else { -score };
    if for_black.abs() < 0.005 { "0.00".into() } else { format!("{for_black:+.2}") }
}

fn is_score_text(text: &str) -> bool {
    let is_win = |word| WINS.iter().any(|&(_, known)| known == word);
    matches!(text.split_once(" for "), Some((word, "Black" | "White")) if is_win(word))
        || text.parse().is_ok_and(|score| score_text(score, Color::Black) == text)
}

/// `Black: 1 win and 2 draws thrown away, at moves 9, 14, 20`.
fn sum_up(side: Color, steps: &[Step], verdicts: &[Verdict]) -> String {
    let (mut number, mut wins, mut draws, mut places) = (1, 0, 0, Vec::new());
    for (step, verdict) in steps.iter().zip(verdicts) {
        let mover = step.before().turn();
        if let Some((mistake, _)) = verdict.mistake.as_ref().filter(|_| mover == side) {
            *(if *mistake == Mistake::DrawToLoss { &mut draws } else { &mut wins }) += 1;
            places.push(number.to_string());
        }
        number += u32::from(mover == Color::White);
    }
    let lost = match (counted(wins, "win"), counted(draws, "draw")) {
        _ if places.is_empty() => return format!("{side}: none"),
        (wins, _) if draws == 0 => wins,
        (_, draws) if wins == 0 => draws,
        (wins, draws) => format!("{wins} and {draws}"),
    };
    let moves = if places.len() == 1 { "move" } else { "moves" };
    format!("{side}: {lost} thrown away, at {moves} {}", places.join(", "))
}

/// Takes out what an earlier run wrote, and leaves the players' own notes.
fn remove_earlier_notes(line: &mut Line) {
    for step in line.steps_mut() {
        if step.comments().any(|text| text.starts_with(MISTAKE))
            && matches!(step.mark(), "?" | "??")
        {
            step.set_mark("");
        }
    }
    let mut introduces_line = false;
    line.retain_notes(|note| {
        let follows_ours = std::mem::take(&mut introduces_line);
        match note {
            Note::Comment(text) => {
                introduces_line = text.starts_with(MISTAKE) || text.starts_with(BEST_PLAY);
                !(introduces_line || text.starts_with(SUMMARY) || is_score_text(text))
            }
            Note::Variation(_) => !follows_ours,
            _ => true,
        }
    });
}
