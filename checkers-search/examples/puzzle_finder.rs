//! Finds shots in a PDN file: positions where one move alone wins, and it gives a piece away.
//! The puzzles come out as PDN, with their solutions.
//!
//! ```sh
//! cargo run --release -p checkers-search --example puzzle_finder games.pdn > puzzles.pdn
//! ```

use std::collections::HashSet;
use std::error::Error;
use std::fs::File;
use std::io::{self, Write};

use checkers_core::pdn::{Reader, Record};
use checkers_core::{Game, Move, Position};
use checkers_search::{Engine, Limits, Options};

const DEPTH: u32 = 12;
/// In men: the solution must score at least the first, and every other move less than the second.
const WINNING: f64 = 0.9;
const LEVEL: f64 = 0.3;
const SOLUTION_PLIES: usize = 7;

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("usage: puzzle_finder FILE.pdn")?;
    let mut engine = Engine::new(Options::default().lines(2));
    let mut seen = HashSet::new();
    for game in Reader::new(File::open(path)?) {
        let Ok(source) = game.inspect_err(|error| eprintln!("{error}")) else { continue };
        for position in source.main_line().positions().filter(|&position| seen.insert(position)) {
            if let Some(solution) = find_shot(&mut engine, position) {
                writeln!(io::stdout(), "{}", puzzle(&source, position, &solution)?)?;
            }
        }
    }
    Ok(())
}

fn find_shot(engine: &mut Engine, position: Position) -> Option<Vec<Move>> {
    // Without a choice of quiet moves, one of them a sacrifice, there is nothing to search for.
    if position.has_capture() || !position.successors().any(|(_, next)| next.has_capture()) {
        return None;
    }
    let limits = Limits::depth(DEPTH);
    let report = engine.analyse(&position.into(), limits);
    let [best, second] = report.lines() else { return None };
    let is_sacrifice = best.moves().get(1).is_some_and(|reply| reply.is_capture());
    let wins_alone = best.score().men() >= WINNING && second.score().men() < LEVEL;
    (is_sacrifice && wins_alone).then(|| best.moves().to_vec())
}

fn puzzle(source: &Record, position: Position, moves: &[Move]) -> Result<Record, Box<dyn Error>> {
    let mut solution = Game::from_position(position);
    for &m in moves.iter().take(SOLUTION_PLIES) {
        solution.play(m)?;
    }
    let mut puzzle = Record::from(&solution);
    puzzle.set_tag("Event", &format!("{} to play and win", position.turn()));
    puzzle.set_tag("Source", source.tag("Event").unwrap_or("?"));
    Ok(puzzle)
}
