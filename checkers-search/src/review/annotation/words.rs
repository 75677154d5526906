//! The wording of the engine's notes.

use std::time::Duration;

use checkers_core::Color;
use checkers_core::pdn::Line;

use crate::review::{Mistake, Verdict};
use crate::{Forecast, Limits, Score};

pub(super) const ENGINE: &str = concat!("checkers ", env!("CARGO_PKG_VERSION"));

/// The engine and its limits. The time is that of all its threads together.
pub(super) fn effort(limits: Limits, threads: usize) -> String {
    let seconds = |time: Duration| (time.as_secs_f64() * threads as f64 * 1e6).round() / 1e6;
    let effort = (limits.nodes.map(|nodes| format!("{nodes} nodes")))
        .or(limits.move_time.map(|time| format!("{} s", seconds(time))))
        .or(limits.depth.map(|depth| format!("{depth} plies")));
    effort.map_or(ENGINE.into(), |effort| format!("{ENGINE}, {effort} a position"))
}

/// Whether any release could have written this as [`ENGINE`] or [`effort`].
pub(super) fn is_engine(text: &str) -> bool {
    let is_number = |word: &str| word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.'));
    match text.split(' ').collect::<Vec<_>>()[..] {
        ["checkers", version] => is_number(version),
        ["checkers", version, effort, "s" | "nodes" | "plies", "a", "position"] => {
            version.strip_suffix(',').is_some_and(is_number) && is_number(effort)
        }
        _ => false,
    }
}

/// In men for Black, given the score for `side`. A win that a draw rule may take away is `winning`.
pub(super) fn score(score: Score, side: Color) -> String {
    let for_black = if side == Color::Black { score } else { -score };
    let winner = if for_black > Score::ZERO { Color::Black } else { Color::White };
    match score.forecast() {
        Forecast::Estimate(_) => men(for_black.men()),
        forecast if forecast.is_proved() => format!("won for {winner}"),
        _ => format!("winning for {winner}"),
    }
}

fn men(men: f64) -> String {
    if men == 0.0 { "0.00".into() } else { format!("{men:+.2}") }
}

pub(super) fn is_score(text: &str) -> bool {
    matches!(text.split_once(" for "), Some(("won" | "winning", "Black" | "White")))
        || text.parse().is_ok_and(|number: f64| number.is_finite() && men(number) == text)
}

/// `Mistakes. Black: 1 win and 2 draws thrown away, at moves 9, 14, 20. White: none.`
pub(super) fn summary(line: &Line, verdicts: &[Verdict]) -> String {
    let [black, white] = Color::ALL.map(|side| sum_up(side, line, verdicts));
    format!("Mistakes. {black}. {white}.")
}

fn sum_up(side: Color, line: &Line, verdicts: &[Verdict]) -> String {
    let (mut number, mut wins, mut draws, mut places) = (1, 0, 0, Vec::new());
    // The moves are counted as PDN numbers them, also past a set-up position.
    for (step, verdict) in line.steps().iter().zip(verdicts) {
        let mover = step.before().turn();
        if let Some(mistake) = verdict.mistake().filter(|_| mover == side) {
            *(if mistake == Mistake::DrawToLoss { &mut draws } else { &mut wins }) += 1;
            places.push(number.to_string());
        }
        number += u32::from(mover == Color::White);
    }
    let counted = |count, noun| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    let lost = match (counted(wins, "win"), counted(draws, "draw")) {
        _ if places.is_empty() => return format!("{side}: none"),
        (wins, _) if draws == 0 => wins,
        (_, draws) if wins == 0 => draws,
        (wins, draws) => format!("{wins} and {draws}"),
    };
    let moves = if places.len() == 1 { "move" } else { "moves" };
    format!("{side}: {lost} thrown away, at {moves} {}", places.join(", "))
}
