//! A bot in thirty lines, playing itself: `cargo run --release --example bot`.

use checkers_core::{Game, IllegalMove, Position};

/// The worth of a position to the side to move, looking `depth` plies ahead.
fn search(position: &Position, depth: i32, mut alpha: i32, beta: i32) -> i32 {
    if depth <= 0 && !position.has_capture() && position.has_move() {
        let material =
            |side| (2 * position.men(side).len() + 3 * position.kings(side).len()) as i32;
        return material(position.turn()) - material(!position.turn());
    }
    alpha = alpha.max(-1000 - depth); // With no move the game is lost, and the sooner the worse.
    for (_, next) in position.successors() {
        if alpha < beta {
            alpha = alpha.max(-search(&next, depth - 1, -beta, -alpha));
        }
    }
    alpha
}

fn main() -> Result<(), IllegalMove> {
    let mut game = Game::new();
    while game.outcome().is_none() {
        let choices = game.position().successors();
        let (best, _) = choices.min_by_key(|(_, next)| search(next, 8, -2000, 2000)).unwrap();
        print!("{} ", game.position().notation(best));
        game.play(best)?;
    }
    println!("\n{}", game.outcome().unwrap());
    Ok(())
}
