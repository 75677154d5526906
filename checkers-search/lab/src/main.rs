//! The lab: self-play, training, the book and matches. Its README gives the recipe.

mod book;
mod chances;
mod matches;
mod openings;
mod player;
mod record;
mod selfplay;
mod train;
mod tune;

use clap::Parser;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// Makes and measures the engine's strength.
#[derive(Parser)]
enum Command {
    /// Print uneven openings, one FEN a line
    Openings(openings::Args),
    /// Play one shard of training games, or go on with it
    Selfplay(selfplay::Args),
    /// Fit the network to games
    Train(train::Args),
    /// Fit the solver's estimates to its own searches
    Proofs(train::proofs::Args),
    /// Fit the chances of a win, a draw and a loss to games
    Chances(chances::Args),
    /// Grow the opening book, or audit it
    Book(book::Args),
    /// Play game pairs until a sequential test tells two players apart
    Match(Box<matches::Args>),
    /// Tune search constants by playing them against each other
    Tune(tune::Args),
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Openings(args) => openings::run(&args),
        Command::Selfplay(args) => selfplay::run(&args),
        Command::Train(args) => train::run(&args),
        Command::Proofs(args) => train::proofs::run(&args),
        Command::Chances(args) => chances::run(&args),
        Command::Book(args) => book::run(&args),
        Command::Match(args) => matches::run(&args),
        Command::Tune(args) => tune::run(&args),
    }
}

/// A generator whose numbers are the same on every machine.
type Random = Xoshiro256PlusPlus;

/// The numbers for one item of one seed's run, which depend on no other item.
fn random(seed: u32, item: u32) -> Random {
    Random::seed_from_u64(u64::from(seed) << 32 | u64::from(item))
}
