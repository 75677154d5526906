//! The `checkers` program: thin adapters over the rules and the search.

mod analyze;
mod bench;
#[cfg(feature = "board")]
mod board;
#[cfg(feature = "book")]
mod book;
mod diagram;
#[cfg(any(feature = "match", feature = "pdn"))]
mod files;
mod hub;
mod input;
#[cfg(feature = "match")]
mod matches;
mod moves;
#[cfg(feature = "pdn")]
mod pdn;
mod perft;
#[cfg(feature = "solve")]
mod solve;
#[cfg(feature = "tablebase")]
mod tablebase;
mod thinking;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use clap::{Parser, Subcommand};

/// An English checkers (8×8 draughts) engine. With no command, it speaks the Hub protocol.
#[derive(Parser)]
#[command(name = "checkers", version, after_help = examples())]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

fn examples() -> String {
    let play = if cfg!(feature = "board") { "\n  checkers play" } else { "" };
    format!(
        "\
Examples:{play}
  checkers analyze --time 5
  checkers moves \"B:W18,K29:B14,K1\"
  checkers perft 12

Black starts on squares 1-12 and moves first. A FEN gives the side to move, then each side's
squares, with K before a king's."
    )
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Play in the browser, against the computer or a friend
    #[cfg(feature = "board")]
    Play(board::Args),
    /// Search a position, and show the best lines
    Analyze(analyze::Args),
    /// Prove a position won, drawn or lost, and show how
    #[cfg(feature = "solve")]
    Solve(solve::Args),
    /// Name an opening, and show the book's moves
    #[cfg(feature = "book")]
    Book(book::Args),
    /// List the legal moves of a position
    Moves(moves::Args),
    /// Draw a position, as text or as a picture
    Diagram(diagram::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Check, clean, annotate or search files of games
    #[cfg(feature = "pdn")]
    Pdn(pdn::Args),
    /// Build and query the endgame tables
    #[cfg(feature = "tablebase")]
    Tablebase(tablebase::Args),
    /// Play two engines against each other, and measure the difference
    #[cfg(feature = "match")]
    Match(Box<matches::Args>),
    #[cfg(feature = "match")]
    #[command(name = matches::host::COMMAND, hide = true)]
    PlugInHost(matches::host::Args),
    /// Speak the Hub protocol, for a GUI or a bot
    Hub(hub::Args),
    /// Search fixed positions, for the engine's speed and fingerprint
    Bench(bench::Args),
}

fn main() -> ExitCode {
    let result = match Cli::parse().command.unwrap_or(Command::Hub(hub::Args {})) {
        #[cfg(feature = "board")]
        Command::Play(args) => board::run(args),
        Command::Analyze(args) => analyze::run(args),
        #[cfg(feature = "solve")]
        Command::Solve(args) => solve::run(args),
        #[cfg(feature = "book")]
        Command::Book(args) => book::run(args),
        Command::Moves(args) => moves::run(args),
        Command::Diagram(args) => diagram::run(args),
        Command::Perft(args) => perft::run(args),
        #[cfg(feature = "pdn")]
        Command::Pdn(args) => pdn::run(args),
        #[cfg(feature = "tablebase")]
        Command::Tablebase(args) => tablebase::run(args),
        #[cfg(feature = "match")]
        Command::Match(args) => matches::run(*args),
        #[cfg(feature = "match")]
        Command::PlugInHost(args) => matches::host::run(args),
        Command::Hub(args) => hub::run(args),
        Command::Bench(args) => bench::run(args),
    };
    match result {
        Err(error) if !is_closed_pipe(&error) => {
            let _ = writeln!(io::stderr(), "error: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
