//! The tasks of `main.py` in Rust, which is the yardstick. It prints the seconds for one run.

use std::{env, fs, hint::black_box, time::Instant};

use checkers_core::{Game, pdn};
use checkers_search::{Engine, Limits, Options, Stop, solve::Solver};

fn club_player() -> Engine {
    Engine::new(Options::default().strength("6".parse().expect("it is a step")))
}

fn main() -> anyhow::Result<()> {
    let [_, task, file, nodes, runs] = &env::args().collect::<Vec<_>>()[..] else {
        anyhow::bail!("usage: TASK FILE NODES RUNS");
    };
    let (text, runs) = (fs::read_to_string(file)?, runs.parse::<u32>()?);
    let limits = Limits::nodes(nodes.parse()?);
    let games = || text.lines().map(|fen| fen.parse::<Game>().expect("it is a FEN"));
    let replayed = || {
        let mut game = Game::new();
        for m in text.split(' ') {
            black_box(game.position().legal_moves());
            game.play_text(m).expect("it is legal");
        }
        game
    };
    let (mut engine, mut kept) = (club_player(), Vec::new());
    let start = Instant::now();
    for _ in 0..runs {
        match task.as_str() {
            "replay" => drop(replayed()),
            "move" => games().for_each(|game| drop(engine.play(&game, limits))),
            "engines" => kept.extend(games().map(|game| {
                let mut engine = club_player();
                engine.play(&game, limits);
                (engine, game)
            })),
            "search" => games().for_each(|game| drop(Engine::default().play(&game, limits))),
            "read" => pdn::read(&fs::read(file)?).for_each(|game| drop(black_box(game))),
            "review" => drop(Engine::default().review(&replayed(), limits)),
            "solve" => games().for_each(|game| {
                Solver::default().solve(&game, limits, &Stop::new(), |_| {});
            }),
            _ => anyhow::bail!("there is no task {task}"),
        }
    }
    println!("{}", start.elapsed().as_secs_f64() / f64::from(runs));
    Ok(())
}
