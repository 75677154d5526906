//! `checkers book`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use checkers_core::{Ballot, Game};
use checkers_search::{Book, Line};
use serde_json::{Value, json};

use crate::{
    analyze::{PLIES_SHOWN, notation},
    input::GameArgs,
};

#[derive(clap::Args)]
#[command(after_help = "\
Scores are estimates in men, for the side to move. The text shows ten plies of a line, and the JSON all.

Examples:
  checkers book
  checkers book --moves \"11-15 23-19 8-11\" --json")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// A book's file, to use in place of the embedded one
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = args.game.game()?;
    let open = |file: &PathBuf| Book::open(file).with_context(|| file.display().to_string());
    let book = args.file.as_ref().map_or_else(|| Ok(Book::embedded()), open)?;
    let (lines, out) = (book.lines(&game.position()), &mut io::stdout().lock());
    if args.json {
        return Ok(writeln!(out, "{}", as_json(&game, &book, &lines))?);
    }
    Ok(write_text(out, &game, &lines)?)
}

fn ballot(game: &Game) -> Option<Ballot> {
    game.positions().iter().find_map(Ballot::at)
}

fn as_json(game: &Game, book: &Book, lines: &[Line]) -> Value {
    let describe = |line: &Line| {
        let moves = notation(line);
        json!({ "move": moves[0], "score": line.score().men(), "line": moves })
    };
    json!({
        "name": game.opening_name(),
        "ballot": ballot(game).map(Ballot::number),
        "moves": lines.iter().map(describe).collect::<Value>(),
        "positions": book.positions(),
    })
}

fn write_text(out: &mut dyn Write, game: &Game, lines: &[Line]) -> io::Result<()> {
    if let Some(name) = game.opening_name() {
        writeln!(out, "Opening: {name}")?;
    }
    if let Some(ballot) = ballot(game) {
        let barred = if ballot.is_in_deck() { "" } else { ", which tournaments bar" };
        writeln!(out, "Ballot: {}{barred}", ballot.number())?;
    }
    if lines.is_empty() {
        return writeln!(out, "The position is not in the book.");
    }
    writeln!(out, "{} to move.\n\nmove    score  main line", game.position().turn())?;
    lines.iter().try_for_each(|line| {
        let mut moves = notation(line);
        moves.truncate(PLIES_SHOWN + 1);
        let row = format!("{:7} {:>5}  {}", moves[0], line.score(), moves[1..].join(" "));
        writeln!(out, "{}", row.trim_end())
    })
}
