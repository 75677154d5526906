//! `checkers pdn annotate`

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::Duration;

use anyhow::Result;
use checkers_core::pdn::{Reader, Record};
use checkers_search::{Engine, Options};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use super::analysis::{Analyst, Opinion};
use super::input::{Entry, Input, Reading};
use super::notes;
use super::output::{Output, Writing};
use checkers_search::Tables;

/// Games are taken in batches of about this many positions a thread, so that no core waits long.
const BATCH_POSITIONS: u64 = 64;
const HASH_MIB: usize = 16;

/// Write the same games with scores, marked mistakes and better lines
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Scores are in men, for Black. A move marked ? threw away a win, and one marked ?? lost the game.

Examples:
  checkers pdn annotate mine.pdn > annotated.pdn
  checkers pdn annotate mine.pdn --time 2 --threads 4")]
pub struct Args {
    /// A PDN file, or - for standard input
    file: PathBuf,
    /// Seconds to think about each position
    #[arg(long, value_name = "S", default_value = "0.2", value_parser = crate::input::seconds)]
    time: Duration,
    /// Positions to think about at once, up to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = crate::input::count_up_to(Options::MAX_THREADS))]
    threads: Option<usize>,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    writing: Writing,
}

pub fn run(args: &Args) -> Result<()> {
    let mut input = Input::open(&args.file, args.reading)?;
    let mut output = Output::new(&input.name, args.writing);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0)).build()?;
    let threads = pool.current_num_threads();
    let mut tables = Tables::in_default_folder();
    let options = tables.add_to(Options::default().hash_mib(HASH_MIB));
    let crew = Crew {
        engines: (0..threads).map(|_| Mutex::new(Engine::new(options.clone()))).collect(),
        time: args.time,
        bar: progress_bar(&args.file)?,
    };
    loop {
        let mut batch = next_batch(&mut input, BATCH_POSITIONS * threads as u64)?;
        if batch.is_empty() {
            crew.bar.finish_and_clear();
            return output.finish();
        }
        let records = batch.par_iter_mut().filter_map(|entry| entry.game.as_mut().ok());
        pool.install(|| records.for_each(|record| crew.annotate(record)));
        crew.bar.suspend(|| {
            for warning in tables.new_warnings() {
                writeln!(io::stderr(), "warning: {warning}")?;
            }
            batch.iter().try_for_each(|entry| output.write(entry))?;
            output.flush()
        })?;
    }
}

fn positions(record: &Record) -> u64 {
    record.main_line().steps().len() as u64 + 1
}

fn next_batch(input: &mut Input, wanted: u64) -> Result<Vec<Entry>> {
    let (mut batch, mut size) = (Vec::new(), 0);
    while size < wanted
        && let Some(entry) = input.next_entry()?
    {
        size += entry.game.as_ref().map_or(1, positions);
        batch.push(entry);
    }
    Ok(batch)
}

/// The bar has an end if the input is a plain file, which can be read twice.
fn progress_bar(path: &Path) -> Result<ProgressBar> {
    let bar = ProgressBar::no_length();
    let template = if !bar.is_hidden() && path != Path::new("-") && path.is_file() {
        let records = Reader::new(File::open(path)?).flatten();
        bar.set_length(records.map(|record| positions(&record)).sum());
        "{wide_bar} {human_pos}/{human_len} positions, {eta} left"
    } else {
        "{spinner} {human_pos} positions in {elapsed}"
    };
    Ok(bar.with_style(ProgressStyle::with_template(template)?))
}

/// One engine for each thread of the pool.
struct Crew {
    engines: Vec<Mutex<Engine>>,
    time: Duration,
    bar: ProgressBar,
}

impl Crew {
    fn annotate(&self, record: &mut Record) {
        let line = record.main_line();
        // Last position first: what an engine learns there helps it with the earlier ones.
        let plies = (0..line.steps().len() + 1).into_par_iter().rev().with_max_len(1);
        let mut opinions: Vec<Opinion> = plies
            .map(|ply| self.with_analyst(|analyst| analyst.first_look(line, ply)))
            .inspect(|_| self.bar.inc(1))
            .collect();
        opinions.reverse();
        let verdicts = self.with_analyst(|analyst| analyst.verdicts(line, &opinions));
        let (version, seconds) = (env!("CARGO_PKG_VERSION"), self.time.as_secs_f64());
        let engine = format!("checkers {version}, {seconds} s a position");
        notes::annotate(record, &verdicts, &opinions[verdicts.len()], &engine);
    }

    fn with_analyst<T>(&self, work: impl FnOnce(&mut Analyst) -> T) -> T {
        let engine = &self.engines[rayon::current_thread_index().unwrap_or(0)];
        let mut engine = engine.lock().expect("no search panics");
        work(&mut Analyst { engine: &mut engine, time: self.time })
    }
}
