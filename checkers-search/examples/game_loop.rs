//! A game in the terminal, with the engine on its own thread so that it can be hurried:
//! `cargo run --release --example game_loop`.

use std::{
    io,
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

use checkers_core::{Color, Game};
use checkers_search::{Background, Engine, Event, Limits, Options, Stop};

const LIMITS: Limits = Limits::move_time(Duration::from_secs(3));

enum Message {
    Typed(String),
    InputEnded,
    Engine(Event),
}

fn listen(messages: &Sender<Message>) {
    let typed = io::stdin().lines().map_while(Result::ok).map(Message::Typed);
    let _ = typed.chain([Message::InputEnded]).try_for_each(|message| messages.send(message));
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut engine = Background::new(Engine::new(Options::default().variety(true)))?;
    let (sender, messages) = mpsc::channel();
    let typed = sender.clone();
    thread::spawn(move || listen(&typed));

    let (mut game, mut stop) = (Game::new(), Stop::new());
    println!(
        "{}\nType a move, such as 11-15. Enter hurries the engine.",
        game.position().diagram()
    );
    for message in messages {
        match message {
            Message::InputEnded => break,
            Message::Typed(_) if game.position().turn() == Color::White => stop.stop(),
            Message::Typed(text) => match game.play_text(&text) {
                Ok(_) if game.outcome().is_none() => {
                    stop = Stop::new();
                    let sender = sender.clone();
                    let listener = move |event| _ = sender.send(Message::Engine(event));
                    engine.search(game.clone(), LIMITS, &stop, listener);
                }
                Ok(_) => {}
                Err(why) => println!("{why}"),
            },
            Message::Engine(Event::Progress(_)) => {}
            Message::Engine(Event::Done(report)) => {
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
