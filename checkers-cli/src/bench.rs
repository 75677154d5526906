//! `checkers bench`

use std::{
    io::{self, Write},
    time::Duration,
};

use checkers_search::{Engine, Limits, Options, Skill};

/// Openings, middle games and endings.
const POSITIONS: [&str; 8] = [
    "B:W21-32:B1-12",
    "B:W17,21,23,24,25,26,27,28,29,31,32:B1,2,3,4,5,6,7,9,11,12,16",
    "W:W18,19,21,23,24,26,29,30,31,32:B1,2,3,4,6,7,9,10,11,12",
    "B:W13,20,21,22,23,26,27,30,32:B1,2,3,6,7,11,12,14,15",
    "W:W17,20,21,22,27,28,30:B1,3,6,10,11,12,15",
    "B:WK3,13,21,24,28,30:B1,5,10,15,16,K31",
    "W:WK7,K10,20,21,29:B5,12,13,K23,K26",
    "B:WK5,K13:BK17,K19,K28",
];
const DEPTH: u32 = 19;
const HASH_MIB: usize = 16;

#[derive(clap::Args)]
#[command(after_help = "\
At expert, the count of nodes is the same on every machine.

Examples:
  checkers bench
  checkers bench --skill hard")]
pub struct Args {
    /// The level to measure; hard uses the hand-written evaluation
    #[arg(long, default_value_t = Skill::Expert)]
    skill: Skill,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    let mut engine = Engine::new(Options::default().skill(args.skill).hash_mib(HASH_MIB).seed(0));
    let (mut nodes, mut elapsed) = (0, Duration::ZERO);
    for fen in POSITIONS {
        engine.new_game();
        let report = engine.play(&fen.parse()?, Limits::depth(DEPTH));
        writeln!(out, "{:>10} nodes {:>10}  {fen}", report.nodes(), report.score())?;
        nodes += report.nodes();
        elapsed += report.elapsed();
    }
    Ok(writeln!(out, "{nodes} nodes {:.0} nps", nodes as f64 / elapsed.as_secs_f64())?)
}
