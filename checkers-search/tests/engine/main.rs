//! The engine, through its public API.

#[cfg(feature = "book")]
mod book;
mod conventions;
mod draws;
mod levels;
mod library;
mod limits;
mod play;
#[cfg(feature = "tablebase")]
mod proofs;
#[cfg(feature = "tablebase")]
mod tables;

use checkers_core::Game;
use checkers_search::{Engine, Limits, Options, Report, Skill, Stop};

fn game(fen: &str, moves: &str) -> Game {
    let mut game = fen.parse::<Game>().unwrap();
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

fn options(skill: Skill) -> Options {
    Options::default().skill(skill).hash_mib(2).seed(1)
}

fn think(options: Options, game: &Game, limits: Limits) -> Report {
    Engine::new(options).search(game, limits, &Stop::new(), |_| {})
}

fn best(options: Options, game: &Game, limits: Limits) -> String {
    game.position().notation(think(options, game, limits).best().unwrap()).to_string()
}
