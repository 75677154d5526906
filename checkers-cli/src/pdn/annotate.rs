//! `checkers pdn annotate`

use std::io::{self, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use checkers_core::unstable::{cores, map_in_order, room_for};
use checkers_search::{Engine, Limits, Options, Stop, Tables};
use indicatif::{ProgressBar, ProgressStyle};

use super::input::{Entry, Input, Reading};
use super::output::{Output, Writing};

/// So many games for each thread are read ahead, so that none waits while a long game is finished.
const GAMES_AHEAD: usize = 4;
const HASH_MIB: usize = 16;

/// Write the same games with scores, marked mistakes and better lines
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Scores are in men, for Black. A move marked ? threw away a win, and one marked ?? lost the game.
Annotating again replaces the engine's notes, and keeps everyone else's.

Examples:
  checkers pdn annotate mine.pdn > annotated.pdn
  checkers pdn annotate mine.pdn --time 2 --threads 4
  checkers pdn annotate mine.pdn --nodes 500000")]
pub struct Args {
    /// A PDN file, or - for standard input
    file: PathBuf,
    /// Seconds of one core for each position
    #[arg(long, value_name = "S", default_value = "0.2", value_parser = crate::input::seconds)]
    time: Duration,
    /// Nodes for each position, in place of a time: every run then writes the same file
    #[arg(long, value_name = "N", conflicts_with = "time", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Threads to think with, up to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = crate::input::count_up_to(Options::MAX_THREADS))]
    threads: Option<usize>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

pub fn run(args: &Args) -> Result<()> {
    crate::files::refuse_stdout(&[&args.file])?;
    let input = Input::open(&args.file, args.reading)?;
    let mut output = Output::new(&input.name, args.writing);
    let threads = room_for(args.threads.unwrap_or_else(cores), HASH_MIB << 20).max(1);
    // A game is reviewed in order, so threads beyond one for each game share its searches. Only a
    // search on one thread is repeatable.
    let workers = input.entries().take(threads).count();
    let sharing = if args.nodes.is_some() { 1 } else { threads / workers };
    let limits = args.nodes.map_or(Limits::move_time(args.time / sharing as u32), Limits::nodes);
    let mut tables = Tables::in_default_folder();
    let options = tables.add_to(Options::default().hash_mib(HASH_MIB * sharing).threads(sharing));
    let mut engines: Vec<_> = (0..workers).map(|_| Engine::new(options.clone())).collect();

    let (stop, bar) = (Stop::new(), progress_bar(&input)?);
    let annotate = |engine: &mut Engine, mut entry: Result<Entry>| {
        if let Ok(Entry { game: Ok(record), .. }) = &mut entry {
            engine.annotate_with(record, limits, &stop, || bar.inc(1));
        }
        entry
    };
    let mut write = |entry: Result<Entry>| -> Result<()> {
        for warning in tables.new_warnings() {
            writeln!(io::stderr(), "warning: {warning}")?;
        }
        output.write(&entry?)?;
        Ok(output.flush()?)
    };
    let flow =
        map_in_order(&mut engines, GAMES_AHEAD * workers, input.entries(), annotate, |entry| {
            let Err(error) = bar.suspend(|| write(entry)) else { return ControlFlow::Continue(()) };
            stop.stop();
            ControlFlow::Break(error)
        });
    bar.finish_and_clear();
    flow.break_value().map_or_else(|| output.finish(), Err)
}

fn progress_bar(input: &Input) -> Result<ProgressBar> {
    let bar = ProgressBar::no_length();
    if !bar.is_hidden() {
        let records = input.entries().filter_map(|entry| entry.ok()?.game.ok());
        bar.set_length(records.map(|record| record.main_line().positions().count() as u64).sum());
    }
    let template = "{wide_bar} {human_pos}/{human_len} positions, {eta} left";
    Ok(bar.with_style(ProgressStyle::with_template(template)?))
}
