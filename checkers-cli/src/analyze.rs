//! `checkers analyze`

use std::{
    io::{self, Write},
    time::Duration,
};

use checkers_core::{Color, Position};
use checkers_search::{Engine, Forecast, Limits, Line, Options, Report, Stop};
use serde_json::json;

use crate::{endgames::Tables, input};

const DEFAULT_TIME: Duration = Duration::from_secs(2);
/// No position has more moves.
const MOST_LINES: usize = 42;
/// So that a row fits a terminal.
const PLIES_SHOWN: usize = 10;

#[derive(clap::Args)]
#[command(after_help = "\
Scores are in men, for the side to move.

Examples:
  checkers analyze
  checkers analyze \"B:WK32:BK1,K30\" --time 5
  checkers analyze --depth 20 --lines 3 --json")]
pub struct Args {
    /// The position [default: the start]
    fen: Option<String>,
    /// Seconds to think [default: 2, unless a depth is given]
    #[arg(long, value_name = "S", value_parser = input::seconds)]
    time: Option<Duration>,
    /// Plies to look ahead, up to 120
    #[arg(long, value_name = "N", value_parser = input::count_up_to(Limits::MAX_DEPTH as usize))]
    depth: Option<usize>,
    /// How many of the best moves to show, up to 42
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = input::count_up_to(MOST_LINES))]
    lines: usize,
    /// Threads to search with, up to 256
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = input::count_up_to(Options::MAX_THREADS))]
    threads: usize,
    /// Size of the transposition table, up to 16384
    #[arg(long, value_name = "MIB", default_value_t = Options::DEFAULT_HASH_MIB, value_parser = input::count_up_to(Options::MAX_HASH_MIB))]
    hash: usize,
    /// Print one JSON object a line; the last is the result
    #[arg(long)]
    json: bool,
}

impl Args {
    fn limits(&self) -> Limits {
        let time = self.time.or(self.depth.is_none().then_some(DEFAULT_TIME));
        let by_depth = self.depth.map_or(Limits::infinite(), |depth| Limits::depth(depth as u32));
        time.map_or(by_depth, |time| by_depth.and(Limits::move_time(time))).analysis()
    }
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let position = input::position(args.fen.as_deref())?;
    let options = Options::default().lines(args.lines).threads(args.threads).hash_mib(args.hash);
    let mut tables = Tables::found();
    let options = tables.add_to(options);
    let out = &mut io::stdout().lock();
    if !args.json {
        write_heading(out, &position)?;
    }

    let (stop, mut written) = (Stop::new(), Ok(()));
    let write_progress = if args.json { write_json } else { write_rows };
    let report = Engine::new(options).search(&position.into(), args.limits(), &stop, |progress| {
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
        let (mut score, mut moves) = (line.score().to_string(), notation(line));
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
    writeln!(out, "\n{}", in_words(report.forecast(), position.turn()))?;
    if let Some(advice) = report.tables_advice() {
        writeln!(out, "{advice}")?;
    }
    writeln!(out, "Best move: {}", position.notation(best))
}

fn in_words(forecast: Forecast, mover: Color) -> String {
    let wins = |winner: Color, plies: u32| match plies.div_ceil(2) {
        1 => format!("{winner} wins in 1 move"),
        moves => format!("{winner} wins in {moves} moves"),
    };
    let unproved = "by the endgame tables, but a draw rule may take the win away";
    match forecast {
        Forecast::Win(plies) => format!("{}.", wins(mover, plies)),
        Forecast::Loss(plies) => format!("{}.", wins(!mover, plies)),
        Forecast::WinUnlessDrawn(plies) => format!("{} {unproved}.", wins(mover, plies)),
        Forecast::LossUnlessDrawn(plies) => format!("{} {unproved}.", wins(!mover, plies)),
        Forecast::Draw => "It is a draw, by the endgame tables.".to_owned(),
        estimate => format!("Score for {mover}: {estimate} men."),
    }
}

fn write_json(out: &mut dyn Write, report: &Report) -> io::Result<()> {
    let pv = report.lines().first().map(notation).unwrap_or_default();
    let line_as_json = |line: &Line| {
        let pv = notation(line);
        json!({ "move": pv[0], "score": line.score().men(), "pv": pv })
    };
    let object = json!({
        "move": pv.first(),
        "score": report.score().men(),
        "forecast": report.forecast().to_string(),
        "advice": report.tables_advice(),
        "depth": report.depth(),
        "nodes": report.nodes(),
        "time": report.elapsed().as_secs_f64(),
        "pv": pv,
        "lines": report.lines().iter().map(line_as_json).collect::<Vec<_>>(),
    });
    writeln!(out, "{object}")
}
