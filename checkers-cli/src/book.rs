//! `checkers book`

use std::{
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, ensure};
use checkers_core::{Ballot, Color, Game, PdnMove};
use checkers_search::{Book, BookMoves};
use serde_json::json;

use crate::{analyze::PLIES_SHOWN, input::GameArgs};

#[derive(clap::Args)]
#[command(after_help = "\
Scores are estimates in men, for the side to move. The text shows ten plies of a line, and the JSON all.
A star marks an only move. The engine plays a move at once only if a search of so many nodes has approved it.

Examples:
  checkers book --moves \"11-15 23-19 8-11\" --json
  checkers book --opening \"White Doctor\"
  checkers book --opening 68 --pdn > white-doctor.pdn
  checkers book --ballots")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Start from this opening: a ballot's number, or a name
    #[arg(long, value_name = "NAME", conflicts_with_all = ["fen", "moves"])]
    opening: Option<String>,
    /// List the 174 three-move ballots, with their values for White
    #[arg(long, conflicts_with_all = ["fen", "moves", "opening", "pdn"])]
    ballots: bool,
    /// Write the book's lines from here as PDN with variations, to study or print
    #[arg(long, conflicts_with = "json")]
    pdn: bool,
    /// With --pdn, the most that the moves leading to a variation may give up, from 0 to 1
    #[arg(long, value_name = "MEN", default_value_t = 0.15, requires = "pdn", value_parser = margin)]
    margin: f64,
    /// A book's file, to use in place of the embedded one
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Print one JSON object, or one for each ballot
    #[arg(long)]
    json: bool,
}

fn margin(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|men| (0.0..=1.0).contains(men)).ok_or("expected men, from 0 to 1")
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = match &args.opening {
        Some(name) => Game::from_opening(name)?,
        None => args.game.game()?,
    };
    let open = |file: &PathBuf| Book::open(file).with_context(|| file.display().to_string());
    let book = args.file.as_ref().map_or_else(|| Ok(Book::embedded()), open)?;
    let out = &mut io::stdout().lock();
    if args.ballots {
        return Ok(write_ballots(out, &book, args.json)?);
    }
    let opening = book.summary(&game);
    if args.pdn {
        ensure!(!opening.moves.is_empty(), "the position is not in the book");
        write!(out, "{}", book.tree(&game, args.margin))?;
    } else if args.json {
        writeln!(out, "{}", serde_json::to_string(&opening)?)?;
    } else {
        write_text(out, &opening, game.position().turn())?;
    }
    Ok(())
}

fn write_ballots(out: &mut dyn Write, book: &Book, is_json: bool) -> io::Result<()> {
    if !is_json {
        writeln!(out, "ballot  {:19}{:20}value  deck", "moves", "name")?;
    }
    Ballot::all().try_for_each(|ballot| {
        let (number, moves, name) = (ballot.number(), ballot.to_string(), ballot.name());
        let value = book.lines(&ballot.position()).first().map(|line| line.score().men());
        let deck = ballot.is_in_deck();
        if is_json {
            let moves: Vec<_> = moves.split(' ').collect();
            let row = json!({ "number": number, "moves": moves, "name": name, "value": value, "deck": deck });
            return writeln!(out, "{row}");
        }
        let value = value.map_or("-".to_owned(), |men| format!("{men:+.2}"));
        let (name, deck) = (name.unwrap_or(""), if deck { "yes" } else { "barred" });
        writeln!(out, "{number:6}  {moves:19}{name:20}{value:>5}  {deck}")
    })
}

fn write_text(out: &mut dyn Write, opening: &BookMoves, mover: Color) -> io::Result<()> {
    if let Some(name) = opening.name {
        writeln!(out, "Opening: {name}")?;
    }
    if let Some(ballot) = opening.ballot.and_then(Ballot::new) {
        let barred = if ballot.is_in_deck() { "" } else { ", which tournaments bar" };
        writeln!(out, "Ballot: {}{barred}", ballot.number())?;
    }
    if opening.moves.is_empty() {
        return writeln!(out, "The position is not in the book.");
    }
    writeln!(out, "{mover} to move.\n\nmove    score    nodes  main line")?;
    opening.moves.iter().try_for_each(|m| {
        let replies: Vec<_> =
            m.line.iter().skip(1).take(PLIES_SHOWN).map(PdnMove::to_string).collect();
        let first = format!("{}{}", m.first, if m.only { "*" } else { "" });
        let nodes = if m.nodes == 0 { "-".to_owned() } else { format!("{}k", m.nodes / 1000) };
        let row = format!("{first:7} {:+5.2} {nodes:>8}  {}", m.score, replies.join(" "));
        writeln!(out, "{}", row.trim_end())
    })
}
