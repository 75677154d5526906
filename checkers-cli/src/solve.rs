//! `checkers solve`

use std::io::{self, Write};
use std::time::Duration;

use checkers_core::{Color, Move, Position};
use checkers_search::solve::{Answer, FortyMoveRule, Play, Progress, Solution, Solver};
use checkers_search::{Limits, Options, Tables};
use indicatif::{HumanCount, ProgressBar};

use crate::input::{self, GameArgs};
use crate::thinking;

const COLUMNS: usize = 80;

#[derive(clap::Args)]
#[command(after_help = "\
The result is proved, or else unknown. Like the problem books, it ignores the forty-move rule,
but the solution wins under the rule, or else the text says so.
Lines are numbered in moves, and a star marks the only move that keeps the result.
Ctrl-C ends the search, and shows what is proved so far.

Examples:
  checkers solve \"W:W19,27,31:B5,12,17\"
  checkers solve --moves \"11-15 22-18\" --time 60 --json")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The most seconds to think [default: 10, unless nodes are given]
    #[arg(long, value_name = "S", value_parser = input::seconds)]
    time: Option<Duration>,
    /// The most positions to visit, for the same answer on every run
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// The most memory for positions, up to 16384
    #[arg(long, value_name = "MIB", default_value_t = Solver::USUAL_HASH_MIB, value_parser = input::count_up_to(Options::MAX_HASH_MIB))]
    hash: usize,
    /// Print one JSON object, with result (for the side to move), keys and line
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = args.game.game()?;
    let (position, mut tables) = (game.position(), Tables::in_default_folder());
    let solver = Solver::new(tables.add_to(Options::default().hash_mib(args.hash)));
    let spinner = ProgressBar::new_spinner();
    let given = [args.time.map(Limits::move_time), args.nodes.map(Limits::nodes)];
    let (limits, stop) = (thinking::limits(given, Solver::USUAL_TIME), thinking::stop_on_ctrl_c());
    let solution = solver.solve(&game, limits, &stop, |progress| {
        spinner.set_message(progress_text(progress, position.turn()));
    });
    spinner.finish_and_clear();
    for warning in tables.new_warnings() {
        writeln!(io::stderr(), "warning: {warning}")?;
    }
    if solution.is_out_of_memory() {
        writeln!(io::stderr(), "warning: the proofs have filled the memory: try a larger --hash")?;
    }
    let out = &mut io::stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&solution.summary())?)?);
    }
    Ok(write_text(out, &position, &solution)?)
}

fn progress_text(progress: &Progress, mover: Color) -> String {
    let (seconds, nodes) = (progress.elapsed().as_secs_f64(), HumanCount(progress.nodes()));
    let task = if progress.answer().is_settled() { " Finding the keys." } else { "" };
    format!("{seconds:.1} s, {nodes} positions. {}{task}", in_words(progress.answer(), mover))
}

fn in_words(answer: Answer, mover: Color) -> String {
    match answer {
        Answer::Win => format!("{mover} wins."),
        Answer::Loss => format!("{mover} loses: {} wins.", !mover),
        Answer::Draw => "It is a draw.".into(),
        Answer::WinOrDraw => format!("The result is unknown, but {mover} can hold it."),
        Answer::DrawOrLoss => format!("The result is unknown, but {} can hold it.", !mover),
        Answer::Unknown => "The result is unknown.".into(),
    }
}

fn written(position: &Position, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|&m| position.notation(m).to_string()).collect()
}

fn write_text(out: &mut dyn Write, position: &Position, solution: &Solution) -> io::Result<()> {
    writeln!(out, "{}\n", position.diagram())?;
    if let Some(outcome) = position.outcome() {
        return writeln!(out, "{outcome}.");
    }
    writeln!(out, "{}", in_words(solution.answer(), position.turn()))?;
    if !solution.answer().is_settled() {
        return writeln!(out, "More time or larger endgame tables may settle it.");
    }
    match solution.forty_move_rule() {
        FortyMoveRule::Draws => writeln!(out, "The forty-move rule would make it a draw.")?,
        FortyMoveRule::MayDraw => writeln!(
            out,
            "The forty-move rule may make it a draw: one defence lasts that long against this win."
        )?,
        FortyMoveRule::ChangesNothing => {}
        _ => {
            writeln!(out, "It could not be told whether the forty-move rule would make it a draw.")?
        }
    }
    if solution.answer() != Answer::Loss {
        let label = if solution.keys().len() == 1 { "Key" } else { "Keys" };
        write_wrapped(out, &format!("{label}: {}", written(position, solution.keys()).join(" ")))?;
    }
    if !solution.undecided().is_empty() {
        let moves = written(position, solution.undecided()).join(" ");
        write_wrapped(out, &format!("Not settled in time, and perhaps as good: {moves}"))?;
    }
    writeln!(out, "\nSolution:")?;
    write_line(out, solution.line())?;
    if solution.answer() != Answer::Draw && solution.line().end().has_move() {
        writeln!(out, "The win is proved, but the rest of it needs more time or a missing table.")?;
    }
    for (line, answer) in solution.tries() {
        let fate = match answer {
            Answer::Draw => "only draws",
            Answer::Loss => "loses",
            _ => "does not win",
        };
        let first = line.notation().next().expect("a try has a move");
        writeln!(out, "\nThe try {first} {fate}:")?;
        write_line(out, line)?;
    }
    Ok(())
}

fn write_line(out: &mut dyn Write, line: &Play) -> io::Result<()> {
    write_wrapped(out, &line.to_string())?;
    line.end().outcome().map_or(Ok(()), |outcome| writeln!(out, "{outcome}."))
}

/// A move's number stays with the move.
fn write_wrapped(out: &mut dyn Write, text: &str) -> io::Result<()> {
    let mut row = String::new();
    for word in text.replace(". ", ".\0").split(' ') {
        if row.len() + word.len() > COLUMNS {
            writeln!(out, "{}", std::mem::take(&mut row).trim_end())?;
        }
        row += &(word.replace('\0', " ") + " ");
    }
    writeln!(out, "{}", row.trim_end())
}
