//! `checkers match`

mod clock;
mod engine;
mod family;
pub mod host;
mod jobs;
mod journal;
mod openings;
mod process;
mod report;
mod seat;

use std::{
    io::{self, Write},
    path::PathBuf,
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use checkers_search::matches::Sprt;

use crate::{files, input};
use clock::{Clock, Control};
use engine::{Engine, Setting};
use report::Report;
use seat::Seat;

const DEFAULT_PAIRS: usize = 50;
const MOST_JOBS: usize = 256;

#[derive(clap::Args)]
#[command(after_help = "\
Each opening is played once with either colour, to the end. An engine that crashes, hangs or plays
an illegal move loses that game, and is started again. The last line is the first engine's result:
games won, lost and drawn, its lead in Elo with the 95% interval, and each engine's time a move.

Examples:
  checkers match checkers checkers --second-set skill=hard --pairs 10
  checkers match ./new ./old --clock 1+0.01 --sprt 0,10 --jobs 4
  checkers match checkers ./cake.so --time 0.01 --odds 10 --pdn games.pdn")]
pub struct Args {
    /// A command that speaks Hub, or a CheckerBoard plug-in (.so, .dll, .dylib)
    first: String,
    /// Its opponent, likewise
    second: String,
    /// Settings for the first engine
    #[arg(long, value_name = "NAME=VALUE", num_args = 0..)]
    first_set: Vec<Setting>,
    /// Settings for the second engine
    #[arg(long, value_name = "NAME=VALUE", num_args = 0..)]
    second_set: Vec<Setting>,
    /// three-move, eleven-man, a file with moves or a FEN on each line, or a PDN file
    /// [default: three-move; with --sprt, eleven-man]
    #[arg(long, value_name = "DECK")]
    openings: Option<PathBuf>,
    /// Openings to play, two games each [default: 50; with --sprt, all]
    #[arg(long, value_name = "N", value_parser = input::count_up_to(u32::MAX as usize))]
    pairs: Option<usize>,
    /// Which openings are drawn, and in what order
    #[arg(long, value_name = "N", default_value_t = 1, allow_negative_numbers = true)]
    seed: i64,
    /// Seconds a move, on average: an engine that overruns pays it back
    #[arg(long, value_name = "S", group = "limit", default_value = "0.02", value_parser = input::seconds)]
    time: Duration,
    /// Seconds for the game, and seconds added for each move. An engine can lose on time
    #[arg(long, value_name = "S+S", group = "limit", value_parser = Control::parse_fischer)]
    clock: Option<Control>,
    /// Nodes a move, for Hub engines only
    #[arg(long, value_name = "N", group = "limit", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// How many times the time, or the nodes, the second engine gets
    #[arg(long, value_name = "X", default_value = "1", value_parser = parse_odds)]
    odds: f64,
    /// Seconds that an engine may be late before it counts as hung
    #[arg(long, value_name = "S", default_value = "5", value_parser = input::seconds)]
    timeout: Duration,
    /// Games to play at once, up to 256
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = input::count_up_to(MOST_JOBS))]
    jobs: usize,
    /// Stop once it is clear whether the first engine leads by ELO1, or only by ELO0 (logistic Elo)
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true, value_parser = parse_sprt)]
    sprt: Option<Sprt>,
    /// Append each game to this file, as PDN
    #[arg(long, value_name = "FILE")]
    pdn: Option<PathBuf>,
    /// Append a line for each game: opening, first's colour, first's score, moves
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<()> {
    let outputs: Vec<_> = args.pdn.iter().chain(&args.log).collect();
    files::refuse_stdout(args.openings.as_slice())?;
    outputs.iter().try_for_each(|path| files::refuse_output(path, args.openings.as_slice()))?;
    // Few sequential tests are settled in the 156 pairs of the three-move deck.
    let usual = if args.sprt.is_some() { openings::ELEVEN_MAN } else { openings::THREE_MOVE };
    let deck = openings::read(args.openings.as_deref().unwrap_or(usual.as_ref()))?;
    let pairs = args.pairs.unwrap_or(if args.sprt.is_some() { deck.len() } else { DEFAULT_PAIRS });
    if args.pairs > Some(deck.len()) {
        note(&format!("each opening is played once, which makes {} of {pairs} pairs", deck.len()));
    }
    let drawn = openings::sample(deck.len(), pairs.min(deck.len()), args.seed);
    let openings: Vec<_> = drawn.into_iter().map(|index| &deck[index]).collect();

    let control = args.nodes.map(Control::Nodes).or(args.clock);
    let control = control.unwrap_or(Control::Average(args.time.as_secs_f64()));
    let entrants = [
        (Engine::new(&args.first, &args.first_set, args.timeout)?, control),
        (Engine::new(&args.second, &args.second_set, args.timeout)?, control.times(args.odds)),
    ];
    let mut seats = entrants.map(|(engine, control)| Seat::new(engine, Clock::new(control)));
    let mut names = [String::new(), String::new()];
    for (seat, name) in seats.iter_mut().zip(&mut names) {
        let engine = seat.engine();
        ensure!(
            args.nodes.is_none() || !engine.is_plug_in(),
            "{engine} is a plug-in, whose interface has no limit of nodes: give --time or --clock"
        );
        *name = seat.introduce()?;
    }

    let mut report = Report::new(names, args.sprt, args.pdn.as_deref(), args.log.as_deref())?;
    // Only now are they sure to exist.
    files::refuse_stdout(&outputs)?;
    if let [pdn, log] = outputs[..] {
        files::refuse_output(pdn, &[log]).context("--pdn and --log name one file")?;
    }
    jobs::play(&openings, seats, args.jobs, |opening, finished| report.add(opening, &finished))?;
    if let Some(wanted) = report.pairs_wanted() {
        let remedy = if wanted as usize <= deck.len() - openings.len() {
            "raise --pairs"
        } else {
            "play more openings (eleven-man has 2,500), or widen the bounds"
        };
        note(&format!(
            "the test is undecided. About {wanted} more pairs would settle it: {remedy}"
        ));
    }
    Ok(())
}

/// Only a courtesy: the match goes on if it cannot be written.
fn note(text: &str) {
    let _ = writeln!(io::stderr(), "note: {text}");
}

fn parse_odds(text: &str) -> Result<f64, &'static str> {
    let odds = text.trim().trim_end_matches(['x', '×']).replace(',', ".").parse().ok();
    odds.filter(|odds| (0.001..=1000.0).contains(odds))
        .ok_or("expected a number from 0.001 to 1000")
}

fn parse_sprt(text: &str) -> Result<Sprt, &'static str> {
    let number = |text: &str| text.trim().parse().ok();
    let bounds = text.trim().trim_matches(['[', ']']).split_once(',');
    let sprt = bounds.and_then(|(elo0, elo1)| Sprt::new(number(elo0)?, number(elo1)?));
    sprt.ok_or("expected two leads in Elo, the smaller first, such as 0,10")
}
