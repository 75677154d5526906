//! Fitting the chances of a win, a draw and a loss to self-play games.

use anyhow::{Result, ensure};
use checkers_core::{Color, Game, Position};
use checkers_search::unstable::ChanceModel;

use crate::{
    openings,
    player::{self, Player, Seated},
    random,
};

/// A lead of this many men ends the game as won. Such games would otherwise fill the sample.
const WINNING_LEAD: f64 = 2.5;
const FIRST_STEP: f64 = 0.2;
const LAST_STEP: f64 = 0.002;
/// The scores, in men, between which the fit is shown.
const BANDS: [f64; 9] = [0.0, 0.1, 0.2, 0.3, 0.45, 0.6, 0.8, 1.2, 50.0];

#[derive(clap::Args)]
#[command(after_help = player::SYNTAX)]
pub struct Args {
    /// Who plays both sides
    player: Player,
    /// How many games to play
    #[arg(long, default_value_t = 2000)]
    games: u32,
    /// Which set of openings
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

/// A position as its leader sees it.
struct Sample {
    men: f64,
    pieces: usize,
    /// 0 for a win, 1 for a draw and 2 for a loss.
    result: usize,
}

impl Sample {
    fn chances(&self, model: &ChanceModel) -> [f64; 3] {
        let chances = model.chances(self.men, self.pieces);
        [chances.win(), chances.draw(), chances.loss()]
    }
}

pub fn run(args: &Args) -> Result<()> {
    let mut player = args.player.seat(args.seed);
    let start = |number| openings::opening(&mut random(args.seed, number));
    let samples: Vec<_> = (0..args.games).flat_map(|n| play(&mut player, start(n))).collect();
    ensure!(!samples.is_empty(), "the games hold no positions");
    let model = fit(&samples);
    println!("{model:.3?}\n\nscore\tpositions\twon, drawn, lost\tby the model");
    for band in BANDS.windows(2) {
        let within: Vec<_> =
            samples.iter().filter(|s| (band[0]..band[1]).contains(&s.men)).collect();
        let mean = |of: &dyn Fn(&Sample, usize) -> f64| {
            [0, 1, 2].map(|at| within.iter().map(|s| of(s, at)).sum::<f64>() / within.len() as f64)
        };
        let seen = mean(&|sample, result| f64::from(sample.result == result));
        let said = mean(&|sample, result| sample.chances(&model)[result]);
        println!("{}\t{}\t{seen:.3?}\t{said:.3?}", band[0], within.len());
    }
    Ok(())
}

/// The positions of one game, played with no random moves until its result is known.
fn play(player: &mut Seated, start: Position) -> Vec<Sample> {
    player.new_game();
    let (mut game, mut seen) = (Game::from_position(start), Vec::new());
    let winner = loop {
        if let Some(outcome) = game.outcome() {
            break outcome.winner();
        }
        let (position, report) = (game.position(), player.think(&game));
        if !report.forecast().is_opinion() {
            break report.forecast().winner(position.turn());
        }
        let men = report.score().men();
        let leader: Color = if men < 0.0 { !position.turn() } else { position.turn() };
        // A forced move is hardly searched.
        if position.count_moves() > 1 {
            // Kings that shuffle to a draw would count one ending eighty times.
            if game.quiet_plies() == 0 {
                seen.push((leader, men.abs(), position.occupied().len()));
            }
            if men.abs() >= WINNING_LEAD {
                break Some(leader);
            }
        }
        game.play(report.best().expect("the game is not over")).expect("the move is legal");
    };
    let result = |leader| winner.map_or(1, |winner| if winner == leader { 0 } else { 2 });
    let sample = |(leader, men, pieces)| Sample { men, pieces, result: result(leader) };
    seen.into_iter().map(sample).collect()
}

/// The model of greatest likelihood, by moving one number at a time in ever smaller steps.
fn fit(samples: &[Sample]) -> ChanceModel {
    let model = |[a, b, c, d]: [f64; 4]| ChanceModel { midpoint: [a, b], spread: [c, d] };
    let surprise = |numbers| -> f64 {
        samples.iter().map(|sample| -sample.chances(&model(numbers))[sample.result].ln()).sum()
    };
    let mut best = [0.5; 4];
    let (mut least, mut step) = (surprise(best), FIRST_STEP);
    while step >= LAST_STEP {
        let before = best;
        for (at, change) in (0..best.len()).flat_map(|at| [(at, step), (at, -step)]) {
            let mut tried = best;
            tried[at] += change;
            let found = surprise(tried);
            if tried[at] > 0.0 && found < least {
                (best, least) = (tried, found);
            }
        }
        if best == before {
            step /= 2.0;
        }
    }
    model(best)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn the_fit_finds_the_model_that_made_the_results() {
        let truth = ChanceModel { midpoint: [0.9, 0.4], spread: [0.3, 0.5] };
        let rng = &mut crate::random(1, 1);
        let sample = |_| {
            let (men, pieces) = (rng.random_range(0.0..1.5), rng.random_range(2..=24));
            let ([win, draw, _], luck) =
                (Sample { men, pieces, result: 0 }.chances(&truth), rng.random::<f64>());
            Sample { men, pieces, result: usize::from(luck > win) + usize::from(luck > win + draw) }
        };
        let found = fit(&(0..8000).map(sample).collect::<Vec<_>>());
        let numbers = |model: ChanceModel| [model.midpoint, model.spread].concat();
        assert!(
            numbers(found).iter().zip(numbers(truth)).all(|(a, b)| (a - b).abs() < 0.08),
            "{found:?}"
        );
    }
}
