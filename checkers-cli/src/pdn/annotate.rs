//! `checkers pdn annotate`

use std::collections::VecDeque;
use std::io::{self, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{iter, thread};

use anyhow::{Context, Result, ensure};
use checkers_search::{Engine, Limits, Options, Stop, Tables};
use indicatif::{ProgressBar, ProgressStyle};

use super::analysis::{Analyst, positions};
use super::input::{Entry, Input, Reading};
use super::output::{Output, Writing};

/// So many games for each thread are read ahead, so that none waits while a long game is finished.
const GAMES_AHEAD: usize = 4;
const HASH_MIB: usize = 16;
/// The address space that a thread can take: its engine's table, its stack and its own heap.
const MIB_PER_THREAD: usize = HASH_MIB + 136;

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

/// A game, and where to send it once it is annotated.
type Job = (Entry, Sender<Entry>);

pub fn run(args: &Args) -> Result<()> {
    let mut input = Input::open(&args.file, args.reading)?;
    let mut output = Output::new(&input.name, args.writing);
    let cores = || thread::available_parallelism().map_or(1, NonZero::get);
    let threads =
        crate::memory::affordable(args.threads.unwrap_or_else(cores), MIB_PER_THREAD << 20);
    let mut entries = iter::from_fn(|| input.next_entry().transpose());
    let first = entries.by_ref().take(threads).collect::<Result<Vec<_>>>()?;
    // A game is reviewed in order, so threads beyond one for each game share its searches. Only a
    // search on one thread is repeatable.
    let workers = first.len().max(1);
    let sharing = if args.nodes.is_some() { 1 } else { threads / workers };
    let (limits, effort) = match args.nodes {
        Some(nodes) => (Limits::nodes(nodes), format!("{nodes} nodes")),
        None => (
            Limits::move_time(args.time / sharing as u32),
            format!("{} s", args.time.as_secs_f64()),
        ),
    };
    let mut tables = Tables::in_default_folder();
    let options = tables.add_to(Options::default().hash_mib(HASH_MIB * sharing).threads(sharing));
    let analyst = Analyst { limits, effort, stop: Stop::new(), bar: progress_bar(args)? };

    let entries = first.into_iter().map(Ok).chain(entries);
    let written = annotate_all(&analyst, &options, workers, entries, |entry| {
        analyst.bar.suspend(|| {
            for warning in tables.new_warnings() {
                writeln!(io::stderr(), "warning: {warning}")?;
            }
            output.write(entry)?;
            output.flush()
        })
    });
    analyst.bar.finish_and_clear();
    written.and_then(|()| output.finish())
}

/// Annotates a game on each worker, and writes the games in their order.
fn annotate_all(
    analyst: &Analyst,
    options: &Options,
    workers: usize,
    entries: impl Iterator<Item = Result<Entry>>,
    write: impl FnMut(&Entry) -> io::Result<()>,
) -> Result<()> {
    let (jobs, queue) = mpsc::channel::<Job>();
    let queue = Mutex::new(queue);
    let work = || {
        let mut engine = Engine::new(options.clone());
        while let Some((mut entry, done)) = queue.lock().ok().and_then(|queue| queue.recv().ok()) {
            if let Ok(record) = &mut entry.game {
                analyst.annotate(&mut engine, record);
            }
            // Nobody waits for it if the output has failed.
            let _ = done.send(entry);
        }
    };
    thread::scope(|scope| {
        let start = |_| thread::Builder::new().spawn_scoped(scope, work).ok();
        let started = (0..workers).map_while(start).count();
        ensure!(started > 0, "the system has no room for another thread");
        let written = hand_out(entries, jobs, GAMES_AHEAD * started, write);
        analyst.stop.stop();
        written
    })
}

fn hand_out(
    entries: impl Iterator<Item = Result<Entry>>,
    jobs: Sender<Job>,
    most_ahead: usize,
    mut write: impl FnMut(&Entry) -> io::Result<()>,
) -> Result<()> {
    let mut pending = VecDeque::<Receiver<Entry>>::new();
    let mut finish =
        |game: Receiver<Entry>| Ok(write(&game.recv().context("a thread has failed")?)?);
    for entry in entries {
        let entry = match entry {
            Ok(entry) => entry,
            Err(error) => return pending.into_iter().try_for_each(finish).and(Err(error)),
        };
        let (done, game) = mpsc::channel();
        jobs.send((entry, done)).expect("the queue outlives the jobs");
        pending.push_back(game);
        pending.drain(..pending.len().saturating_sub(most_ahead)).try_for_each(&mut finish)?;
    }
    pending.into_iter().try_for_each(finish)
}

/// The bar has an end if the input is a plain file, which can be read twice.
fn progress_bar(Args { file, reading, .. }: &Args) -> Result<ProgressBar> {
    let bar = ProgressBar::no_length();
    let template = if !bar.is_hidden() && file != Path::new("-") && file.is_file() {
        let mut input = Input::open(file, *reading)?;
        let records =
            iter::from_fn(|| input.next_entry().ok()?).filter_map(|entry| entry.game.ok());
        bar.set_length(records.map(|record| positions(&record)).sum());
        "{wide_bar} {human_pos}/{human_len} positions, {eta} left"
    } else {
        "{spinner} {human_pos} positions in {elapsed}"
    };
    Ok(bar.with_style(ProgressStyle::with_template(template)?))
}
