//! Plays a game of random moves: `cargo run --example random_game --features rand`.

use checkers_core::{Game, IllegalMove};

fn main() -> Result<(), IllegalMove> {
    let mut game = Game::new();
    let outcome = loop {
        if let Some(outcome) = game.outcome() {
            break outcome;
        }
        let position = game.position();
        let m = position.random_move(&mut rand::rng()).expect("the game is not over");
        print!("{} ", position.notation(m));
        game.play(m)?;
    };
    println!("\n\n{}\n{outcome}", game.position().diagram());
    Ok(())
}
