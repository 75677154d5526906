//! `checkers perft`

use std::{
    io::{self, Write},
    time::Instant,
};

use checkers_core::fast_perft::{InstructionSet, Perft};
use checkers_core::{Path, Position, unstable::cores};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::input::{self, GameArgs};

const BAR_STEPS: u64 = 1_000_000;
/// A plain count reports its progress through this many plies.
const PLAIN_PROGRESS_PLIES: u8 = 4;

#[derive(clap::Args)]
#[command(mut_arg("fen", |fen| fen.long("fen")), after_help = "\
The last line of the output is the count alone. Draw rules are ignored. Counts are exact up to
2^128; a larger one is an error.

Examples:
  checkers perft 12
  checkers perft 18 --hash 1024
  checkers perft 6 --divide --fen \"B:W18,K29:B14,K1\"
  checkers perft 10 --moves \"11-15 23-19\"
  checkers perft 13 --threads 1 --simd avx2")]
pub struct Args {
    /// Plies to count, from 0 to 128
    #[arg(allow_negative_numbers = true, value_parser = clap::value_parser!(u8).range(..=i64::from(Perft::MAX_DEPTH)))]
    depth: u8,
    #[command(flatten)]
    game: GameArgs,
    /// Threads, up to 256 [default: one for each core]
    #[arg(long, value_name = "N", value_parser = input::count_up_to(Perft::MAX_THREADS))]
    threads: Option<usize>,
    /// MiB for a table that merges equal positions, up to 1048576; with 0, none are merged
    #[arg(long, value_name = "MIB", default_value_t = 0, value_parser = clap::value_parser!(u32).range(..=Perft::MAX_HASH_MIB as i64))]
    hash: u32,
    /// Count paths with the same effect as one move
    #[arg(long)]
    distinct: bool,
    /// First list the count under each move
    #[arg(long)]
    divide: bool,
    /// Use the ordinary recursion over the library: one thread, no table, no vectors
    #[arg(long)]
    plain: bool,
    /// The vector instructions: portable, avx2 or avx512 [default: the fastest here]
    #[arg(long, value_name = "SET")]
    simd: Option<InstructionSet>,
}

pub fn run(mut args: Args) -> anyhow::Result<()> {
    let position = args.game.game()?.position();
    if args.plain && (args.threads > Some(1) || args.hash > 0 || args.simd.is_some()) {
        writeln!(io::stderr(), "note: --plain ignores --threads, --hash and --simd")?;
    }
    let (first_moves, roots, depth) = match args.depth.checked_sub(1) {
        Some(depth) if args.divide => {
            let (paths, children) = args.branches(&position).into_iter().unzip();
            (paths, children, depth)
        }
        _ => (Vec::new(), vec![position], args.depth),
    };

    if !args.plain {
        let (wanted, usable) = (args.threads(), args.perft().usable_threads(depth)?);
        if usable < wanted {
            writeln!(io::stderr(), "note: there is memory for only {usable} of {wanted} threads")?;
            args.threads = Some(usable);
        }
    }

    let started = Instant::now();
    let counts = args.count_each(&roots, depth)?;
    let total = counts.iter().try_fold(0, |sum: u128, &count| sum.checked_add(count));
    let total = total.ok_or(checkers_core::fast_perft::PerftError::Overflow)?;
    let seconds = started.elapsed().as_secs_f64();
    // Only a courtesy: the count is still wanted if this cannot be written.
    let _ = writeln!(io::stderr(), "{seconds:.3} s, {}", args.method());

    let mut out = io::stdout().lock();
    for (path, count) in first_moves.iter().zip(counts) {
        writeln!(out, "{path} {count}")?;
    }
    Ok(writeln!(out, "{total}")?)
}

impl Args {
    /// What counts as a move here, in the order of `checkers moves`, and where each leads.
    fn branches(&self, position: &Position) -> Vec<(Path, Position)> {
        let mut paths = position.legal_paths();
        paths.sort_by(|a, b| a.squares().cmp(b.squares()));
        let mut branches: Vec<(Path, Position)> = Vec::new();
        for path in paths {
            let m = path.to_move();
            if !(self.distinct && branches.iter().any(|(earlier, _)| earlier.to_move() == m)) {
                branches.push((path, position.play_unchecked(m)));
            }
        }
        branches
    }

    fn count_each(&self, roots: &[Position], depth: u8) -> anyhow::Result<Vec<u128>> {
        let bar = progress_bar()?;
        if self.plain {
            let steps = BAR_STEPS / roots.len().max(1) as u64;
            let count = |root| self.count_plainly(root, depth, PLAIN_PROGRESS_PLIES, steps, &bar);
            return Ok(roots.iter().map(count).collect());
        }
        let show = |done| bar.set_position((done * BAR_STEPS as f64) as u64);
        Ok(self.perft().count_each(roots, depth, show)?)
    }

    fn perft(&self) -> Perft {
        Perft::new()
            .threads(self.threads())
            .hash_mib(self.hash as usize)
            .distinct(self.distinct)
            .instruction_set(self.instruction_set())
    }

    /// Moves the bar on by `steps`, which are shared among the branches of the first `plies`.
    fn count_plainly(
        &self,
        position: &Position,
        depth: u8,
        plies: u8,
        steps: u64,
        bar: &ProgressBar,
    ) -> u128 {
        if plies == 0 || depth <= plies {
            let count =
                if self.distinct { position.perft_distinct(depth) } else { position.perft(depth) };
            bar.inc(steps);
            return count;
        }
        let branches = self.branches(position);
        let steps = steps / branches.len().max(1) as u64;
        branches
            .iter()
            .map(|(_, next)| self.count_plainly(next, depth - 1, plies - 1, steps, bar))
            .sum()
    }

    fn threads(&self) -> usize {
        self.threads.unwrap_or_else(|| cores().min(Perft::MAX_THREADS))
    }

    fn instruction_set(&self) -> InstructionSet {
        self.simd.unwrap_or_else(InstructionSet::fastest)
    }

    fn method(&self) -> String {
        match self.threads() {
            _ if self.plain => "plain".to_owned(),
            1 => format!("{}, 1 thread", self.instruction_set()),
            threads => format!("{}, {threads} threads", self.instruction_set()),
        }
    }
}

/// Drawn on standard error only if that is a terminal, and cleared when dropped. It has no thread
/// of its own, which the system could refuse.
fn progress_bar() -> anyhow::Result<ProgressBar> {
    let style =
        ProgressStyle::with_template("{wide_bar} {percent:>3}%  {elapsed}, about {eta} left")?;
    Ok(ProgressBar::new(BAR_STEPS).with_style(style).with_finish(ProgressFinish::AndClear))
}
