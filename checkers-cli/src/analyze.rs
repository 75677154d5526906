//! `checkers analyze`

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::Context;
use checkers_core::Position;
use checkers_search::{Engine, Forecast, Limits, Line, Network, Options, Report, Tables};

use crate::{
    input::{self, GameArgs},
    thinking,
};

const DEFAULT_TIME: Duration = Duration::from_secs(2);
/// So that a row fits a terminal.
pub const PLIES_SHOWN: usize = 10;

#[derive(clap::Args)]
#[command(after_help = "\
Scores are in men, for the side to move. Depths count plies, and \"win in\" counts the winner's moves.
Ctrl-C ends the search, and shows what it has found.

Examples:
  checkers analyze
  checkers analyze \"B:WK32:BK1,K30\" --time 5
  checkers analyze --moves \"11-15 23-19\"
  checkers analyze --depth 20 --lines 3 --json")]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Seconds to think [default: 2, unless a depth or nodes are given]
    #[arg(long, value_name = "S", value_parser = input::seconds)]
    time: Option<Duration>,
    /// Plies to look ahead, up to 120
    #[arg(long, value_name = "N", value_parser = input::count_up_to(Limits::MAX_DEPTH as usize))]
    depth: Option<usize>,
    /// Positions to visit. On one thread, every run then gives the same answer
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How many of the best moves to show, up to 42
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = input::count_up_to(Options::MAX_LINES))]
    lines: usize,
    /// Threads to search with, up to 256
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = input::count_up_to(Options::MAX_THREADS))]
    threads: usize,
    /// Largest size of the transposition table, up to 16384
    #[arg(long, value_name = "MIB", default_value_t = Options::DEFAULT_HASH_MIB, value_parser = input::count_up_to(Options::MAX_HASH_MIB))]
    hash: usize,
    /// A network's file, to use in place of the embedded one
    #[arg(long, value_name = "FILE")]
    network: Option<PathBuf>,
    /// Print one JSON object a line; the last is the result
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let game = args.game.game()?;
    let position = game.position();
    let open = |file: &PathBuf| Network::open(file).with_context(|| file.display().to_string());
    let network = args.network.as_ref().map(open).transpose()?;
    let options = Options::default().lines(args.lines).threads(args.threads).hash_mib(args.hash);
    let mut tables = Tables::in_default_folder();
    let options = tables.add_to(options.network(network));
    let out = &mut io::stdout().lock();
    if !args.json {
        write_heading(out, &position)?;
    }

    let depth = args.depth.map(|depth| Limits::depth(depth as u32));
    let given = [args.time.map(Limits::move_time), depth, args.nodes.map(Limits::nodes)];
    let limits = thinking::limits(given, DEFAULT_TIME).analysis();
    let (stop, mut written) = (thinking::stop_on_ctrl_c(), Ok(()));
    let write_progress = if args.json { write_json } else { write_rows };
    let report = Engine::new(options).search(&game, limits, &stop, |progress| {
        if let Err(error) = write_progress(out, progress) {
            written = Err(error);
            stop.stop();
        }
    });
    written?;
    for warning in tables.new_warnings() {
        writeln!(io::stderr(), "warning: {warning}")?;
    }
    Ok(if args.json { write_json(out, &report) } else { write_result(out, &position, &report) }?)
}

fn write_heading(out: &mut dyn Write, position: &Position) -> io::Result<()> {
    writeln!(out, "{}\n", position.diagram())?;
    if position.has_move() {
        writeln!(out, "depth       score     time       nodes  line")?;
    }
    Ok(())
}

fn notation(line: &Line) -> Vec<String> {
    line.notation().map(|m| m.to_string()).collect()
}

fn write_rows(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let (depth, seconds, nodes) = (report.depth(), report.elapsed().as_secs_f64(), report.nodes());
    report.lines().iter().try_for_each(|line| {
        let is_sure = line.score() == report.score()
            && matches!(report.forecast(), Forecast::SureWin(_) | Forecast::SureLoss(_));
        let forecast = if is_sure { report.forecast() } else { line.score().forecast() };
        let (mut score, mut moves) =
            (forecast.to_string().replace(" or more", "+"), notation(line));
        // The reservation about the draw rules is spelt out once, at the end.
        if let Some(comma) = score.find(',') {
            score.replace_range(comma.., "?");
        }
        moves.truncate(PLIES_SHOWN);
        writeln!(out, "{depth:5} {score:>11} {seconds:7.2}s {nodes:11}  {}", moves.join(" "))
    })
}

fn write_result(out: &mut dyn Write, position: &Position, report: &Report) -> io::Result<()> {
    if let Some(outcome) = position.outcome() {
        writeln!(out, "{outcome}.")?;
    }
    let Some(best) = report.best() else { return Ok(()) };
    if let Some(line) = report.lines().first().filter(|line| line.moves().len() > PLIES_SHOWN) {
        write!(out, "\nBest line: {}", notation(line).join(" "))?;
    }
    let (forecast, mover) = (report.forecast(), position.turn());
    match forecast {
        Forecast::Estimate(_) => {
            writeln!(out, "\nScore for {mover}: {forecast} men.")?;
            writeln!(out, "Chances for {mover}: {}.", report.chances())?;
        }
        _ => writeln!(out, "\n{}.", forecast.in_words(mover, |side| side))?,
    }
    if let Some(advice) = advice(report) {
        writeln!(out, "{advice}")?;
    }
    writeln!(out, "Best move: {}", position.notation(best))
}

fn write_json(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let mut analysis = report.summary();
    analysis.advice = advice(report);
    writeln!(out, "{}", serde_json::to_string(&analysis)?)
}

fn advice(report: &Report) -> Option<String> {
    let command = "checkers tablebase build --pieces";
    report.missing_tables().map(|n| format!("For perfect play in this ending, run: {command} {n}"))
}
