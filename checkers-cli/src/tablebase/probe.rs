use std::io::{self, BufRead, Read, Write};

use anyhow::{Context, Result, ensure};
use checkers_core::{Game, text};
use checkers_search::tablebase::{Lookup, Tablebase, Unknown, Value, Wdl};
use serde_json::json;

use super::{Folder, say, warn};
use crate::input;

const EXAMPLES: &str = "\
A win or a loss is cursed if the forty-move rule makes it a draw.

Examples:
  checkers tablebase probe B:WK32:BK1,K30
  checkers tablebase probe B:WK32:BK1,K30 --moves
  checkers tablebase probe B:WK32:BK1,K30:H50 --moves \"1-6 32-28\" --json
  checkers tablebase probe < positions.txt";

/// Far more than any FEN takes.
const MAX_LINE_BYTES: usize = 4096;

/// Say `win N`, `loss N`, `draw` or `unknown` for the side to move, in plies; `win` or `loss` alone
/// where the tables have no distance
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The positions [default: one on each line of standard input]
    #[arg(value_name = "FEN")]
    fens: Vec<String>,
    /// Play these moves, if any, and list every move from there with its result, the best first
    #[arg(long, num_args = 0..=1, default_missing_value = "")]
    moves: Option<String>,
    /// Print a JSON object for each position, with result, plies, cursed, phase and moves
    #[arg(long)]
    json: bool,
}

pub(super) fn run(mut args: Args, folder: &Folder) -> Result<()> {
    // In `--moves FEN`, there are no moves to play.
    if let Some(fen) = args.moves.take_if(|moves| moves.parse::<Game>().is_ok()) {
        args.fens.insert(0, fen);
        args.moves = Some(String::new());
    }
    let mut prober = Prober { tables: folder.find()?, args: &args, warned: 0, lacks: Vec::new() };
    if prober.tables.is_none() {
        say(format!("warning: {}", folder.no_tables()));
    }
    prober.warn();
    if args.fens.is_empty() && args.moves.as_ref().is_some_and(|moves| !moves.is_empty()) {
        return prober.answer(None);
    }
    if args.fens.is_empty() || args.fens == ["-"] {
        let mut input = io::stdin().lock();
        // Each line is answered as it comes, unless lines cannot be told apart by their bytes.
        if text::encoding(input.fill_buf()?).is_ascii_compatible() {
            return prober.answer_lines(input);
        }
        return prober.answer_lines(text::read(input, None)?.0.as_bytes());
    }
    for (number, fen) in (1..).zip(&args.fens) {
        prober.answer(Some(fen)).with_context(|| format!("position {number}"))?;
    }
    Ok(())
}

struct Prober<'a> {
    tables: Option<Tablebase>,
    args: &'a Args,
    /// How many of the tables' warnings have been shown, and which files were said to be missing.
    warned: usize,
    lacks: Vec<Unknown>,
}

impl Prober<'_> {
    fn answer_lines(&mut self, mut input: impl BufRead) -> Result<()> {
        for number in 1_u64.. {
            let mut line = Vec::new();
            if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            ensure!(line.len() <= MAX_LINE_BYTES, "line {number} is over {MAX_LINE_BYTES} bytes");
            for fen in text::decode(&line).split('\r').map(str::trim).filter(|fen| !fen.is_empty())
            {
                self.answer(Some(fen)).with_context(|| format!("line {number}"))?;
            }
        }
        Ok(())
    }

    fn answer(&mut self, fen: Option<&str>) -> Result<()> {
        let game = input::game(fen, self.args.moves.as_deref())?;
        let tables = self.tables.as_ref().ok_or(Unknown::TooManyPieces);
        let answer = tables.and_then(|tables| match self.args {
            Args { json: true, .. } => tables.look_up(&game).map(|found| json!(found).to_string()),
            Args { moves: Some(_), .. } => tables.look_up(&game).map(|found| listing(&found)),
            _ => result(tables, &game),
        });
        self.warn();
        let answer = answer.unwrap_or_else(|unknown| self.unknown(unknown));
        Ok(writeln!(io::stdout(), "{answer}")?)
    }

    fn unknown(&mut self, unknown: Unknown) -> String {
        if matches!(unknown, Unknown::Missing(_)) && !self.lacks.contains(&unknown) {
            say(format_args!("warning: {unknown}"));
            self.lacks.push(unknown);
        }
        let object = json!({
            "result": "unknown", "plies": null, "cursed": null, "phase": null, "moves": [],
            "reason": unknown.to_string(),
        });
        if self.args.json { object.to_string() } else { "unknown".into() }
    }

    fn warn(&mut self) {
        let warnings = self.tables.as_ref().map(Tablebase::warnings).unwrap_or_default();
        warn(&warnings[self.warned..]);
        self.warned = warnings.len();
    }
}

/// Scripts read this line, so a curse is told in a message.
fn result(tables: &Tablebase, game: &Game) -> Result<String, Unknown> {
    let position = game.position();
    let (wdl, text) = match tables.probe(&position) {
        Ok(verdict) => (verdict.wdl(), verdict.to_string()),
        Err(_) => tables.probe_wdl(&position).map(|wdl| (wdl, wdl.to_string()))?,
    };
    if wdl != Wdl::Draw && tables.probe_under_rule(game) == Ok(Wdl::Draw) {
        say(format_args!("note: the forty-move rule makes {position} a draw"));
    }
    Ok(text)
}

fn listing(found: &Lookup) -> String {
    let described = |value: Value| match (value.cursed, value.phase) {
        (None, _) => format!("{value}, unless the forty-move rule makes it a draw"),
        (_, Some(phase @ 1..)) if value.plies.is_none() => {
            format!("{value}, with a capture or a man's move at ply {phase}")
        }
        _ => value.to_string(),
    };
    let width = found.moves.iter().map(|m| m.notation.len()).max().unwrap_or(0);
    let moves =
        found.moves.iter().map(|m| format!("\n  {:width$}  {}", m.notation, described(m.value)));
    described(found.value) + &moves.collect::<String>()
}
