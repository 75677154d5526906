//! A Monte Carlo bot against random moves: `cargo run --release --example monte_carlo --features rand`.

use checkers_core::{Color, Game, IllegalMove, Move, Position};
use rand::Rng;

const PLAYOUTS: usize = 200;
/// A playout that lasts longer than this is counted as a draw.
const LONGEST_PLAYOUT: usize = 200;

/// The winner of a game of random moves from here.
fn playout(mut position: Position, rng: &mut impl Rng) -> Option<Color> {
    for _ in 0..LONGEST_PLAYOUT {
        match position.random_move(rng) {
            Some(m) => position = position.play_unchecked(m),
            None => return Some(!position.turn()),
        }
    }
    None
}

/// The move after which random games go best.
fn choose(position: &Position, rng: &mut impl Rng) -> Option<Move> {
    let points = |winner: Option<Color>| {
        winner.map_or(1, |winner| if winner == position.turn() { 2 } else { 0 })
    };
    let mut worth = |next| (0..PLAYOUTS).map(|_| points(playout(next, rng))).sum::<u32>();
    position.successors().max_by_key(|&(_, next)| worth(next)).map(|(m, _)| m)
}

fn main() -> Result<(), IllegalMove> {
    let (mut game, rng) = (Game::new(), &mut rand::rng());
    loop {
        let position = game.position();
        let choice = match position.turn() {
            Color::Black => choose(&position, rng),
            Color::White => position.random_move(rng),
        };
        game.play(choice.expect("the game is not over"))?;
        if let Some(outcome) = game.outcome() {
            println!("{}\n{outcome}", game.position().diagram());
            return Ok(());
        }
    }
}
