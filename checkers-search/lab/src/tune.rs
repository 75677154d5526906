//! Tuning many search constants at once, by simultaneous perturbation (SPSA): each game pair sets
//! the constants a step one way against the same a step the other way, and moves towards the winner.

use std::str::FromStr;

use anyhow::{Context, Result};
use rand::RngExt;

use crate::{
    matches, openings,
    player::{self, Player},
    random,
};

/// How far one won game moves a constant, in steps, at the start and at the end of the run.
const FIRST_RATE: f64 = 0.03;
const LAST_RATE: f64 = 0.006;
const PAIRS_BETWEEN_REPORTS: u32 = 250;

#[derive(clap::Args)]
#[command(after_help = player::SYNTAX)]
pub struct Args {
    /// The player to start from
    player: Player,
    /// Each constant to tune, as NAME:STEP. A step should be worth a few Elo
    #[arg(required = true)]
    constants: Vec<Constant>,
    /// The game pairs to play
    #[arg(long, default_value_t = 5000)]
    pairs: u32,
    /// Which openings and steps
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

#[derive(Clone)]
struct Constant {
    name: String,
    step: f64,
}

impl FromStr for Constant {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, step) = text.split_once(':').context("expected NAME:STEP")?;
        Ok(Self { name: name.to_owned(), step: step.parse()? })
    }
}

pub fn run(args: &Args) -> Result<()> {
    let mut base = args.player.clone();
    let start = |constant: &Constant| Ok(f64::from(*base.constant(&constant.name)?));
    let mut values = args.constants.iter().map(start).collect::<Result<Vec<_>>>()?;
    for pair in 1..=args.pairs {
        let rng = &mut random(args.seed, pair);
        let signed =
            |constant: &Constant| if rng.random() { constant.step } else { -constant.step };
        let steps: Vec<f64> = args.constants.iter().map(signed).collect();
        let (mut up, mut down) = (base.clone(), base.clone());
        for ((constant, value), step) in args.constants.iter().zip(&values).zip(&steps) {
            // Rounded at random, so that a whole number feels the fraction too.
            let dither: f64 = rng.random();
            *up.constant(&constant.name)? = (value + step + dither).max(0.0) as i32;
            *down.constant(&constant.name)? = (value - step + dither).max(0.0) as i32;
        }
        let [as_black, as_white] =
            matches::play_pair(openings::uneven(rng), &mut up.seat(0), &mut down.seat(0), false)?;
        let rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * f64::from(pair) / f64::from(args.pairs);
        for (value, step) in values.iter_mut().zip(steps) {
            *value = (*value + rate * (f64::from(as_black + as_white) - 2.0) * step).max(0.0);
        }
        if pair % PAIRS_BETWEEN_REPORTS == 0 || pair == args.pairs {
            let settings = args
                .constants
                .iter()
                .zip(&values)
                .map(|(constant, value)| format!("{}={value:.0}", constant.name));
            println!("{pair}: {}", settings.collect::<Vec<_>>().join(","));
        }
    }
    Ok(())
}
