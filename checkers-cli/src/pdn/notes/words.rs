//! The wording of the engine's notes.

use checkers_core::Color;
use checkers_core::pdn::Line;
use checkers_search::review::Mistake;

use crate::pdn::input::counted;

pub const BEST_PLAY: &str = "Best play: ";
/// How many plies of a better line are shown. Its far end is the least sure part of a search.
pub const LINE_PLIES: usize = 12;
/// Scores past these many men are wins: proved ones, and ones that a draw rule may take away.
const WINS: [(f64, &str); 2] = [(85.0, "won"), (50.0, "winning")];

pub fn engine(effort: &str) -> String {
    format!("checkers {}, {effort} a position", env!("CARGO_PKG_VERSION"))
}

pub fn is_engine(text: &str) -> bool {
    let is_number = |word: &str| word.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.'));
    matches!(
        text.split(' ').collect::<Vec<_>>()[..],
        ["checkers", version, effort, "s" | "nodes", "a", "position"]
            if version.strip_suffix(',').is_some_and(is_number) && is_number(effort)
    )
}

/// In men for Black, given the score for `side`.
pub fn score(men: f64, side: Color) -> String {
    if let Some((_, word)) = WINS.iter().find(|(least, _)| men.abs() > *least) {
        return format!("{word} for {}", if men > 0.0 { side } else { !side });
    }
    let for_black = if side == Color::Black { men } else { -men };
    if for_black.abs() < 0.005 { "0.00".into() } else { format!("{for_black:+.2}") }
}

pub fn is_score(text: &str) -> bool {
    let is_win = |word| WINS.iter().any(|&(_, known)| known == word);
    matches!(text.split_once(" for "), Some((word, "Black" | "White")) if is_win(word))
        || text.parse().is_ok_and(|men: f64| men.is_finite() && score(men, Color::Black) == text)
}

/// `Mistakes. Black: 1 win and 2 draws thrown away, at moves 9, 14, 20. White: none.`
pub fn summary(line: &Line, mistakes: impl Iterator<Item = Option<Mistake>> + Clone) -> String {
    let [black, white] = Color::ALL.map(|side| sum_up(side, line, mistakes.clone()));
    format!("Mistakes. {black}. {white}.")
}

fn sum_up(side: Color, line: &Line, mistakes: impl Iterator<Item = Option<Mistake>>) -> String {
    let (mut number, mut wins, mut draws, mut places) = (1, 0, 0, Vec::new());
    // The moves are counted as PDN numbers them, also past a set-up position.
    for (step, mistake) in line.steps().iter().zip(mistakes) {
        let mover = step.before().turn();
        if let Some(mistake) = mistake.filter(|_| mover == side) {
            *(if mistake == Mistake::DrawToLoss { &mut draws } else { &mut wins }) += 1;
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
