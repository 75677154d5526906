//! Fitting the solver's estimates to its own searches, by value iteration: each round searches with
//! the network as it stands, and then teaches it the sizes that the searches backed up.

use std::{fs, path::PathBuf, sync::Arc};

use anyhow::{Context, Result, ensure};
use checkers_core::Position;
use checkers_search::{
    Network, Options, Tablebase,
    unstable::{
        self,
        parts::{Kind, PARTS},
        solve::{BITS, CLAIMS, Lesson, lessons},
        weights::Weights,
    },
};
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom, SliceRandom},
};
use rayon::prelude::*;

use super::{BATCH, Trainer, error, model::Model, samples, samples::Sample, schedule};
use crate::{Random, random};

const MOST_PIECES: usize = 17;
/// The walks of one round. Each begins in a game, and goes on from a node of each of its searches.
const WALKS: u32 = 400;
const SEARCHES_PER_WALK: usize = 12;
/// A search has from 2 to the first power of nodes to 2 to the second.
const SEARCH_BITS: std::ops::Range<f32> = 3.0..11.0;
/// Most nodes of a search are next to its leaves, so one with less effort than this may be passed over.
const FULL_EFFORT: u32 = 40;
/// A walk seldom begins with a claim whose side's value, from −1 to 1, is below: for a win, and a hold.
const HOPELESS: [f32; 2] = [0.15, -0.6];
/// Nor does it go on to a claim with more bits than this.
const OUT_OF_REACH: f32 = 29.0;
/// The last rounds' samples are shuffled together, and each is learned this many times.
const ROUNDS_KEPT: usize = 8;
const REPEATS: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Shards, or folders of them, from whose positions the searches begin
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// A folder of the largest endgame tables
    #[arg(long)]
    tables: PathBuf,
    /// The weights file to write, after each round
    #[arg(long)]
    out: PathBuf,
    /// Weights to start from [default: the evaluation's]
    #[arg(long)]
    from: Option<PathBuf>,
    /// Rounds of searching and learning
    #[arg(long, default_value_t = 100)]
    rounds: u32,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// The penalty on the first layer's output
    #[arg(long, default_value_t = 0.00002)]
    sparsity: f32,
    /// Sets the walks
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let tables = Tablebase::open(&args.tables)?;
    let (pieces, mut roots) = (tables.max_pieces() + 1..=MOST_PIECES, Vec::new());
    for path in &args.games {
        samples::read_games(path, 0.0, &mut |position, value| {
            roots.extend(pieces.contains(&position.occupied().len()).then_some((*position, value)));
        })?;
    }
    ensure!(!roots.is_empty(), "the games have no position a little beyond the tables");
    let options = Options::default().tablebase(tables).hash_mib(4);

    let mut weights = args.from.as_ref().map(read).transpose()?.map(Arc::new);
    let mut model = Model::from_network(weights.as_deref().cloned().unwrap_or_else(evaluation));
    let (mut trainer, mut kept) = (Trainer::new(CLAIMS, args.sparsity), Vec::new());
    for round in 0..args.rounds {
        let walk = |n| walk(&options, &weights, &roots, &mut random(args.seed, round * WALKS + n));
        let new: Vec<_> = (0..WALKS).into_par_iter().flat_map_iter(walk).collect();
        let miss = error(&model, &new[..new.len() / 4]) as f32 * (BITS[1] - BITS[0]);
        eprintln!("round {round}: {} samples, missed by {miss:.2} bits", new.len());

        let steps = REPEATS * new.len() / BATCH;
        kept.truncate(ROUNDS_KEPT - 1);
        kept.insert(0, new);
        let mut pool = kept.concat();
        pool.shuffle(&mut random(!args.seed, round));
        let rate = args.rate * schedule((round as f32 + 0.5) / args.rounds as f32);
        pool.chunks_mut(BATCH).take(steps).for_each(|batch| trainer.step(&mut model, batch, rate));

        let mut file = Vec::new();
        weights.insert(Arc::new(model.to_network())).write(&mut file);
        fs::write(&args.out, file)
            .with_context(|| format!("cannot write {}", args.out.display()))?;
    }
    Ok(())
}

fn read(path: &PathBuf) -> Result<Weights> {
    let file = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    Weights::read(CLAIMS, &mut &file[..])
        .with_context(|| format!("{} is too short", path.display()))
}

/// The evaluation's part for kings, which already knows a good position. A claim is easier as its side leads.
fn evaluation() -> Weights {
    let part = PARTS.iter().position(|part| part.kind == Kind::Kings).expect("there is one");
    let weights = unstable::weights_of(&Network::embedded())[part].clone();
    let head = |claim| {
        let (mut head, slope) = (weights.heads[0].clone(), if claim < 2 { -0.3 } else { 0.3 });
        head.output.iter_mut().chain([&mut head.output_bias]).for_each(|weight| *weight *= slope);
        head
    };
    Weights { heads: (0..CLAIMS).map(head).collect(), ..weights.clone() }
}

fn walk(
    options: &Options,
    weights: &Option<Arc<Weights>>,
    roots: &[(Position, f32)],
    rng: &mut Random,
) -> Vec<Sample> {
    let (mut start, mut samples) = (beginning(roots, rng), Vec::new());
    for _ in 0..SEARCHES_PER_WALK {
        let nodes = rng.random_range(SEARCH_BITS).exp2() as u64;
        let met = lessons(options, weights.clone(), start, nodes);
        let learned = met.iter().filter(|lesson| {
            rng.random_range(0..FULL_EFFORT) < lesson.effort
                || lesson.effort > 0 && lesson.position == start.0
        });
        samples.extend(learned.map(sample));
        // A move that the search passed over may be better than it looks.
        let least_effort = u32::from(rng.random_bool(0.5));
        let next = met.iter().filter(|next| next.is_open && next.effort >= least_effort);
        let next = next.filter(|next| next.bits < OUT_OF_REACH).choose(rng);
        start = next.map_or_else(|| beginning(roots, rng), |next| (next.position, next.claim));
    }
    samples
}

/// A position from a game, and a claim that is worth asking of it.
fn beginning(roots: &[(Position, f32)], rng: &mut Random) -> (Position, usize) {
    loop {
        let &(position, value) = roots.choose(rng).expect("there are some");
        let claim = rng.random_range(0..CLAIMS);
        let value = if claim < 2 { value } else { -value };
        if value > HOPELESS[claim % 2] || rng.random_bool(0.1) {
            return (position, claim);
        }
    }
}

fn sample(lesson: &Lesson) -> Sample {
    let target = (lesson.bits - BITS[0]) / (BITS[1] - BITS[0]);
    Sample { phase: lesson.claim as u8, target, ..Sample::new(&lesson.position, 0.0) }
}
