//! Running the engine while keeping in touch with the GUI.

use std::{
    io,
    sync::mpsc::{self, RecvTimeoutError},
    time::Duration,
};

use checkers_core::Game;
use checkers_search::{Background, Engine, Event, Limits, Report, Stop};

/// How often play-now is looked at.
const POLL: Duration = Duration::from_millis(10);

/// The program that asked for a move.
pub trait Host {
    fn show(&self, status: &str);
    fn wants_move_now(&self) -> bool;
}

/// Searches on a thread of our own, while the caller's serves the GUI. That thread has ended when
/// this returns, since the GUI may then unload us.
pub fn search(
    engine: Engine,
    game: Game,
    limits: Limits,
    host: &impl Host,
    status: impl Fn(&Report) -> String,
) -> io::Result<(Engine, Report)> {
    let mut background = Background::new(engine)?;
    let (stop, (sender, events)) = (Stop::new(), mpsc::channel());
    background.search(game, limits, &stop, move |event| _ = sender.send(event));
    let report = loop {
        match events.recv_timeout(POLL) {
            Ok(Event::Progress(report)) => host.show(&status(&report)),
            Ok(Event::Done(report)) => break Some(report),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break None,
        }
        if host.wants_move_now() {
            stop.stop();
        }
    };
    let engine = background.into_engine();
    let report = report.expect("a search ends with a report, or with a panic that was passed on");
    host.show(&status(&report));
    Ok((engine, report))
}
