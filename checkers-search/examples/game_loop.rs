//! A game in the terminal, with the engine on its own thread so that it can be hurried:
//! `cargo run --release --example game_loop`.

use std::{
    io,
    sync::mpsc::{self, Receiver, Sender},
    thread,
    time::Duration,
};

use checkers_core::{Color, Game};
use checkers_search::{Engine, Limits, Options, Report, Stop};

enum Event {
    Typed(String),
    InputEnded,
    Decided(Report),
}

fn listen(events: &Sender<Event>) {
    let typed = io::stdin().lines().map_while(Result::ok).map(Event::Typed);
    let _ = typed.chain([Event::InputEnded]).try_for_each(|event| events.send(event));
}

fn think(jobs: Receiver<(Game, Stop)>, events: &Sender<Event>) {
    let mut engine = Engine::new(Options::default().variety(true));
    for (game, stop) in jobs {
        let report = engine.search(&game, Limits::move_time(Duration::from_secs(3)), &stop, |_| {});
        let _ = events.send(Event::Decided(report));
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let ((typed, events), (engine, jobs)) = (mpsc::channel(), mpsc::channel());
    let decided = typed.clone();
    thread::spawn(move || listen(&typed));
    thread::spawn(move || think(jobs, &decided));

    let (mut game, mut stop) = (Game::new(), Stop::new());
    println!(
        "{}\nType a move, such as 11-15. Enter hurries the engine.",
        game.position().diagram()
    );
    for event in events {
        match event {
            Event::InputEnded => break,
            Event::Typed(_) if game.position().turn() == Color::White => stop.stop(),
            Event::Typed(text) => match game.play_text(&text) {
                Ok(_) if game.outcome().is_none() => {
                    stop = Stop::new();
                    engine.send((game.clone(), stop.clone()))?;
                }
                Ok(_) => {}
                Err(why) => println!("{why}"),
            },
            Event::Decided(report) => {
                let best = report.best().ok_or("the engine had no move")?;
                println!(
                    "The engine plays {} ({}).",
                    game.position().notation(best),
                    report.forecast()
                );
                game.play(best)?;
                println!("{}", game.position().diagram());
            }
        }
        if let Some(outcome) = game.outcome() {
            println!("{outcome}.");
            break;
        }
    }
    Ok(())
}
