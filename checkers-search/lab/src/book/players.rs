//! How likely each move is to be played: by the book, and against it.

use checkers_core::{Game, Position};
use checkers_search::{
    Engine, Limits, Options, Strength,
    unstable::book::{Entry, sorted_moves},
};

/// The book's best move is played without variety, and most often with it.
const WITHOUT_VARIETY: f64 = 0.7;
/// A move that the values prefer and no search has approved is followed too, to find out which is right.
const DISPUTED: f64 = 0.2;
/// Opponents, each a step of the ladder and its most nodes: some judge as people do, and some as
/// engines. Half of the chance goes to their moves.
const PANEL: [(u8, u64); 6] = [(6, 540), (8, 1700), (10, 800), (12, 1500), (12, 3000), (12, 9000)];
/// The other half goes by the values. A move that gives up this much, in hundredths of a man, is e
/// times less likely.
const CARE: f64 = 5.0;

/// For each move in their sorted order, the chance that the book plays it.
pub fn by_the_book(entry: &Entry) -> Vec<f64> {
    let mut chances = vec![0.0; entry.values.len()];
    for (variety, share) in [(false, WITHOUT_VARIETY), (true, 1.0 - WITHOUT_VARIETY)] {
        let choices = entry.choices(variety);
        choices.iter().for_each(|&place| chances[place] += share / choices.len() as f64);
    }
    let best = entry.values.iter().position(|value| value.points() == entry.best());
    if let Some(best) = best.filter(|&best| chances[best] == 0.0) {
        chances[best] = DISPUTED;
    }
    chances
}

/// The places of the moves that the panel plays.
pub fn votes(position: &Position) -> Vec<usize> {
    let (game, moves) = (Game::from(*position), sorted_moves(position));
    let vote = |(step, nodes)| {
        let options = Options::default().strength(Strength::new(step)?).seed(0);
        let best = Engine::new(options).play(&game, Limits::nodes(nodes)).best();
        moves.iter().position(|&m| Some(m) == best)
    };
    PANEL.into_iter().filter_map(vote).collect()
}

/// For each move, the chance that an opponent plays it.
pub fn against_the_book(entry: &Entry, votes: &[usize]) -> Vec<f64> {
    let weight = |points: i32| (f64::from(points - entry.best()) / CARE).exp();
    let weights = entry.values.iter().map(|value| weight(value.points()));
    let total: f64 = weights.clone().sum();
    let mut chances: Vec<_> = weights.map(|weight| weight / total / 2.0).collect();
    votes.iter().for_each(|&place| chances[place] += 0.5 / votes.len() as f64);
    chances
}
