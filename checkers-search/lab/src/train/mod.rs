//! Fitting the network to self-play games.

mod adam;
mod backprop;
mod endings;
mod model;
pub mod proofs;
mod samples;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use checkers_core::Position;
use checkers_search::{
    Network, Tablebase,
    unstable::{
        self,
        parts::{self, PARTS},
    },
};
use fearless_simd::{Level, dispatch};
use rand::seq::SliceRandom;

use self::{
    adam::Adam,
    backprop::{Block, Pass},
    model::Model,
    samples::Sample,
};
use crate::{Random, random};

const BATCH: usize = 2048;
/// One sample in this many, the last ones, is kept back to measure the fit.
const KEPT_BACK: usize = 100;
/// The part of the run over which the learning rate rises, before it falls evenly to nothing.
const WARM_UP: f32 = 0.02;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// Eight pieces and fewer
    Endings,
    /// Nine and more, with a king among them
    Kings,
    /// Nine and more, all men
    Men,
}

impl From<Kind> for parts::Kind {
    fn from(kind: Kind) -> Self {
        match kind {
            Kind::Endings => Self::Endings,
            Kind::Kings => Self::Kings,
            Kind::Men => Self::Men,
        }
    }
}

#[derive(clap::Args)]
pub struct Args {
    /// The positions whose parts of the network are fitted. The others stay as they are
    kind: Kind,
    /// Shards, or folders of them
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// The weights file to write
    #[arg(long)]
    out: PathBuf,
    /// Weights to start from [default: random ones]
    #[arg(long)]
    from: Option<PathBuf>,
    /// A folder of endgame tables, from which to add endings
    #[arg(long)]
    tables: Option<PathBuf>,
    /// How many of those
    #[arg(long, default_value_t = 1_000_000, requires = "tables")]
    endings: usize,
    /// Passes over the positions
    #[arg(long, default_value_t = 4)]
    epochs: u32,
    /// The highest learning rate
    #[arg(long, default_value_t = 0.003)]
    rate: f32,
    /// How much of a position's value comes from the next one's, and not from its own score
    #[arg(long, default_value_t = 0.8)]
    lambda: f32,
    /// The penalty on the first layer's output. The more of it is zero, the faster the engine
    #[arg(long, default_value_t = 0.0001)]
    sparsity: f32,
    /// Sets the first weights and the order of the positions
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(args: &Args) -> Result<()> {
    let (kind, mut rng) = (args.kind.into(), random(args.seed, 0));
    let start = match &args.from {
        Some(path) => Network::open(path).with_context(|| path.display().to_string())?,
        None => unstable::network(
            PARTS.map(|part| Model::random(part.phases.len(), &mut rng).to_network()),
        ),
    };
    let mut weights = unstable::weights_of(&start);
    let samples = gather(args, kind, start, &mut rng)?;
    for ((part, weights), samples) in PARTS.iter().zip(&mut weights).zip(samples) {
        if part.kind == kind {
            let name = format!("the part from {} pieces", part.phases[0]);
            ensure!(samples.len() >= KEPT_BACK, "{name} has only {} positions", samples.len());
            eprintln!("{name}");
            let mut model = Model::from_network(weights.clone());
            train(args, &mut model, samples, &mut rng);
            if kind == parts::Kind::Men {
                model.forget_kings();
            }
            *weights = model.to_network();
        }
    }
    std::fs::write(&args.out, unstable::network(weights).to_bytes())
        .with_context(|| format!("cannot write {}", args.out.display()))
}

/// The samples of this kind, part by part.
fn gather(
    args: &Args,
    kind: parts::Kind,
    start: Network,
    rng: &mut Random,
) -> Result<[Vec<Sample>; PARTS.len()]> {
    let (mut samples, mut roots) = (PARTS.map(|_| Vec::new()), Vec::new());
    let mut add = |position: &Position, value| {
        let (part, _) = parts::part_and_phase(position);
        if PARTS[part].kind == kind {
            samples[part].push(Sample::new(position, value));
        }
    };
    for path in &args.games {
        samples::read_games(path, args.lambda, &mut |position, value| {
            add(position, value);
            if args.tables.is_some() && position.occupied().len() <= endings::ROOT_PIECES {
                roots.push(*position);
            }
        })?;
    }
    if let Some(folder) = &args.tables {
        ensure!(kind == parts::Kind::Endings, "the tables teach only the endings");
        let tables = Tablebase::open(folder)?;
        endings::read_endings(&tables, start, &roots, args.endings, rng, &mut add)?;
    }
    Ok(samples)
}

/// Fits one part, and says how well.
fn train(args: &Args, model: &mut Model, mut samples: Vec<Sample>, rng: &mut Random) {
    let unseen = samples.split_off(samples.len() - samples.len() / KEPT_BACK);
    eprintln!("{} positions; error on unseen games {:.5}", samples.len(), error(model, &unseen));
    fit(model, &mut samples, args.epochs, args.rate, args.sparsity, rng, |model, seen| {
        let seen = &seen[..unseen.len()];
        eprintln!("error {:.5}; on unseen games {:.5}", error(model, seen), error(model, &unseen));
    });
    let rounded = Model::from_network(model.to_network());
    eprintln!(
        "rounded {:.5}; density {:.2}",
        error(&rounded, &unseen),
        mean(&rounded, &unseen, |pass, _| pass.density())
    );
}

fn fit(
    model: &mut Model,
    samples: &mut [Sample],
    epochs: u32,
    rate: f32,
    sparsity: f32,
    rng: &mut Random,
    after_epoch: impl Fn(&Model, &[Sample]),
) {
    let mut trainer = Trainer::new(model.heads.len(), sparsity);
    let (mut step, steps) = (0.0, epochs as f32 * samples.len().div_ceil(BATCH) as f32);
    for _ in 0..epochs {
        samples.shuffle(rng);
        for batch in samples.chunks_mut(BATCH) {
            step += 1.0;
            trainer.step(model, batch, rate * schedule(step / steps));
        }
        after_epoch(model, samples);
    }
}

/// The part of the highest learning rate to use, this far through a run.
fn schedule(progress: f32) -> f32 {
    (progress / WARM_UP).min(1.0 - progress)
}

struct Trainer {
    adam: Adam,
    gradient: Model,
    block: Block,
    sparsity: f32,
}

impl Trainer {
    fn new(phases: usize, sparsity: f32) -> Self {
        let (adam, gradient) = (Adam::new(phases), Model::zeroed(phases));
        Self { adam, gradient, block: Block::new(), sparsity }
    }

    fn step(&mut self, model: &mut Model, batch: &mut [Sample], rate: f32) {
        // Neighbours then share a head, and their loops have the same length.
        batch.sort_unstable_by_key(|sample| (sample.phase, sample.true_features));
        dispatch!(Level::new(), simd => {
            for samples in batch.chunks(Block::LEN) {
                self.block.forward(simd, model, samples);
                self.block.backward(simd, model, samples, self.sparsity, &mut self.gradient);
            }
            self.adam.step(model, &mut self.gradient, rate);
        });
    }
}

/// The root mean square of the model's misses, in expected result.
fn error(model: &Model, samples: &[Sample]) -> f64 {
    mean(model, samples, |pass, sample| f64::from(pass.prediction() - sample.target).powi(2)).sqrt()
}

fn mean(model: &Model, samples: &[Sample], of: fn(&Pass, &Sample) -> f64) -> f64 {
    let mut block = Block::new();
    let each = |samples: &[Sample]| {
        dispatch!(Level::new(), simd => block.forward(simd, model, samples));
        block.0.iter().zip(samples).map(|(pass, sample)| of(pass, sample)).sum::<f64>()
    };
    samples.chunks(Block::LEN).map(each).sum::<f64>() / samples.len() as f64
}

#[cfg(test)]
mod tests {
    use checkers_core::Color;
    use checkers_search::unstable::{Evaluator, Nnue, POINTS_PER_LOGIT, points, weights::Weights};
    use rand::RngExt;

    use super::*;
    use crate::openings::scattered;

    #[test]
    fn the_model_learns_to_count_and_the_engine_computes_the_same() {
        let rng = &mut random(1, 1);
        let mut any_position = |_| {
            let pieces = [0; 2].map(|_| rng.random_range(2..=10usize));
            scattered(rng, pieces, 0.3)
        };
        let positions: Vec<Position> = (0..4000).map(&mut any_position).collect();
        let lead = |p: &Position| {
            p.pieces(Color::Black).len() as f32 - p.pieces(Color::White).len() as f32
        };
        let mut samples: Vec<_> =
            positions.iter().map(|p| Sample::new(p, (lead(p) / 4.0).tanh())).collect();
        let mut model = Model::random(4, rng);
        let before = error(&model, &samples);
        fit(&mut model, &mut samples, 15, 0.005, 0.0, rng, |_, _| {});
        assert!(error(&model, &samples) < before / 3.0);

        let whole = model.to_network();
        let weights = PARTS.map(|part| Weights {
            heads: whole.heads[..part.phases.len()].into(),
            ..whole.clone()
        });
        let network = Network::from_bytes(&unstable::network(weights).to_bytes()).unwrap();
        let (rounded, mut nnue) = (Model::from_network(whole), Nnue::new(network));
        let mut block = Block::new();
        for position in &positions[..200] {
            dispatch!(Level::new(), simd => block.forward(simd, &rounded, &[Sample::new(position, 0.0)]));
            assert!(
                (block.0[0].logit * POINTS_PER_LOGIT - points(nnue.evaluate(position)) as f32)
                    .abs()
                    < 1.01
            );
        }
    }
}
