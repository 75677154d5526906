//! `checkers solve`

#[cfg(feature = "pdn")]
mod collection;
mod text;

use std::io::{self, Write};
use std::time::Duration;

use checkers_core::{Game, unstable::cores};
use checkers_search::solve::{Progress, Solution, Solver};
use checkers_search::{Limits, Options, Stop, Tables};
use indicatif::ProgressBar;

use crate::input::{self, GameArgs};
use crate::thinking;

#[derive(clap::Args)]
#[command(
    mut_arg("fen", input::or_file),
    after_help = "\
The result is proved, or else unknown. Like the problem books, it ignores the forty-move rule,
but the solution wins under the rule, or else the text says so.
Lines are numbered in moves, and a star marks the only move that keeps the result.
Ctrl-C ends the search, and shows what is proved so far.
With a file, the limits are for each problem, and the status is 1 if a published result is wrong.

Examples:
  checkers solve \"W:W19,27,31:B5,12,17\"
  checkers solve --moves \"11-15 22-18\" --time 60 --json
  checkers solve problems.pdn --time 2"
)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// The most seconds to think [default: 10, unless nodes are given]
    #[arg(long, value_name = "S", value_parser = input::seconds)]
    time: Option<Duration>,
    /// The most positions to visit, on one thread, for the same answer on every run
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Threads to search with, up to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = input::count_up_to(Options::MAX_THREADS))]
    threads: Option<usize>,
    /// The most memory for positions, up to 16384
    #[arg(long, value_name = "MIB", default_value_t = Solver::USUAL_HASH_MIB, value_parser = input::count_up_to(Options::MAX_HASH_MIB))]
    hash: usize,
    #[cfg(feature = "pdn")]
    #[command(flatten)]
    reading: crate::pdn::Reading,
    /// Print one JSON object for each problem, with result (for the side to move), keys and line
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    #[cfg(feature = "pdn")]
    if let Some(file) = args.game.file()? {
        return collection::run(file, &args);
    }
    let game = args.game.game()?;
    let mut session = Session::new(&args)?;
    let solution = session.solve(&game, &session.ctrl_c.clone(), |_| false)?;
    let out = &mut io::stdout().lock();
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&solution.summary())?)?);
    }
    Ok(text::write(out, &game.position(), &solution)?)
}

/// The solver, with its progress and warnings shown.
struct Session {
    solver: Solver,
    tables: Tables,
    limits: Limits,
    ctrl_c: Stop,
}

impl Session {
    fn new(args: &Args) -> io::Result<Self> {
        if args.nodes.is_some() && args.threads > Some(1) {
            writeln!(io::stderr(), "note: --nodes uses one thread")?;
        }
        let threads = args.threads.unwrap_or_else(cores);
        let mut tables = Tables::in_default_folder();
        let options = tables.add_to(Options::default().hash_mib(args.hash).threads(threads));
        let given = [args.time.map(Limits::move_time), args.nodes.map(Limits::nodes)];
        let limits = thinking::limits(given, Solver::USUAL_TIME);
        Ok(Self {
            solver: Solver::new(options),
            tables,
            limits,
            ctrl_c: thinking::stop_on_ctrl_c(),
        })
    }

    /// Solves to the limits, or until it has found enough.
    fn solve(
        &mut self,
        game: &Game,
        stop: &Stop,
        mut is_enough: impl FnMut(&Progress) -> bool,
    ) -> io::Result<Solution> {
        let spinner = ProgressBar::new_spinner();
        let solution = self.solver.solve(game, self.limits, stop, |progress| {
            spinner.set_message(text::progress(progress, game.position().turn()));
            if self.ctrl_c.is_stopped() || is_enough(progress) {
                stop.stop();
            }
        });
        spinner.finish_and_clear();
        for warning in self.tables.new_warnings() {
            writeln!(io::stderr(), "warning: {warning}")?;
        }
        if solution.is_out_of_memory() {
            writeln!(
                io::stderr(),
                "warning: the proofs have filled the memory: try a larger --hash"
            )?;
        }
        Ok(solution)
    }
}
