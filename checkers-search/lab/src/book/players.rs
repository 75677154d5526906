//! How likely each move is to be played: by the book, and against it.

use checkers_core::{Game, Position};
use checkers_search::{
    Engine, Limits, Options, Strength,
    unstable::{
        book::{Entry, sorted_moves},
        points,
    },
};

/// The book's best move is played without variety, and most often with it.
const WITHOUT_VARIETY: f64 = 0.7;
/// A move that the values prefer and no search has approved is followed too, to find out which is right.
const DISPUTED: f64 = 0.3;
/// Opponents, each a step of the ladder, its nodes, and its share of the games. The hand-written
/// evaluation judges as people and the older engines do, and the network as the newer.
const PANEL: [(u8, u64, f64); 3] = [(11, 1500, 0.1), (11, 80_000, 0.45), (12, 8000, 0.1)];
/// The rest go by the book's values.
const BY_VALUES: f64 = 0.35;
/// A move that seems to give up this much, in hundredths of a man, is e times less likely.
const CARE: f64 = 4.0;

/// For each move in their sorted order, the chance that the book plays it.
pub fn by_the_book(entry: &Entry) -> Vec<f64> {
    let mut chances = vec![0.0; entry.values.len()];
    for (variety, share) in [(false, WITHOUT_VARIETY), (true, 1.0 - WITHOUT_VARIETY)] {
        let choices = entry.choices(variety);
        choices.iter().for_each(|&place| chances[place] += share / choices.len() as f64);
    }
    if dispute(entry) > 0 {
        chances[best_place(entry)] = DISPUTED;
    }
    chances
}

/// The place of the first move with the best value.
pub fn best_place(entry: &Entry) -> usize {
    let best = entry.best();
    entry.values.iter().position(|value| value.points() == best).expect("it has a move")
}

/// How much better the best value is than that of the move which the book plays.
pub fn dispute(entry: &Entry) -> i32 {
    entry.best() - entry.values[entry.choices(false)[0]].points()
}

/// For each move, the chance that the opponent is of the panel, and plays it.
pub fn by_the_panel(position: &Position, most_nodes: u64) -> Vec<f64> {
    let (game, moves) = (Game::from(*position), sorted_moves(position));
    let mut chances = vec![0.0; moves.len()];
    for (step, nodes, share) in PANEL {
        let strength = Strength::new(step).expect("it is on the ladder");
        let options = Options::default().strength(strength).lines(usize::MAX).seed(0);
        let report = Engine::new(options).play(&game, Limits::nodes(nodes.min(most_nodes)));
        let score = |m| report.lines().iter().find(|line| line.moves()[0] == m);
        let scores = moves.iter().map(|&m| points(score(m).expect("each has a line").score()));
        spread(share, scores.collect(), &mut chances);
    }
    chances
}

/// For each move, the chance that an opponent plays it.
pub fn against_the_book(entry: &Entry, by_the_panel: &[f64]) -> Vec<f64> {
    let mut chances = by_the_panel.to_vec();
    spread(BY_VALUES, entry.values.iter().map(|value| value.points()).collect(), &mut chances);
    chances
}

fn spread(share: f64, scores: Vec<i32>, chances: &mut [f64]) {
    let best = scores.iter().copied().max().unwrap_or(0);
    let weights = scores.iter().map(|score| (f64::from(score - best) / CARE).exp());
    let total: f64 = weights.clone().sum();
    chances.iter_mut().zip(weights).for_each(|(chance, weight)| *chance += share * weight / total);
}
