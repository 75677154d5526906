//! Starts of our own. Level ones are nearly all drawn, and teach and measure little.

use std::{
    io::{self, Write},
    ops::RangeInclusive,
};

use checkers_core::{Bitboard, Color, Piece, Position, Role, Setup};
use checkers_search::{Engine, Limits, Options, Skill, unstable::points};
use rand::{RngExt, seq::IteratorRandom};

use crate::{Random, random};

/// How many men each side may start without: mostly few.
const MEN_REMOVED: [usize; 8] = [0, 0, 1, 1, 1, 2, 2, 3];
const RANDOM_PLIES: RangeInclusive<u32> = 4..=12;
/// For matches: one side has real chances, and the other is not yet a man down.
const UNEVEN: RangeInclusive<i32> = 18..=60;
/// The hand-written evaluation judges them, so that they stay the same as the network changes.
const JUDGE_NODES: u64 = 4000;

#[derive(clap::Args)]
pub struct Args {
    /// How many to print
    #[arg(long)]
    count: u32,
    /// Which set of them
    #[arg(long, default_value_t = 0)]
    seed: u32,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut out = io::stdout().lock();
    Ok((0..args.count)
        .try_for_each(|item| writeln!(out, "{}", uneven(&mut random(args.seed, item))))?)
}

/// An opening for a match.
pub fn uneven(rng: &mut Random) -> Position {
    let mut judge = Engine::new(Options::default().skill(Skill::Hard).hash_mib(1));
    loop {
        let start = opening(rng);
        let mut is_uneven = |nodes| {
            let report = judge.analyse(&start.into(), Limits::nodes(nodes));
            UNEVEN.contains(&points(report.score()).abs())
        };
        if is_uneven(JUDGE_NODES / 8) && is_uneven(JUDGE_NODES) {
            return start;
        }
    }
}

/// A few men taken off each side, and a few random moves that leave the sides equal in number.
pub fn opening(rng: &mut Random) -> Position {
    loop {
        let mut setup = Setup::from(Position::START);
        let removed = MEN_REMOVED[rng.random_range(..MEN_REMOVED.len())];
        for color in Color::ALL.repeat(removed) {
            setup.pieces(color).iter().choose(rng).map(|square| setup.remove(square));
        }
        let mut position = Position::try_from(setup).expect("it has only lost men");
        let mut plies_left = rng.random_range(RANDOM_PLIES);
        while let Some(m) = position.random_move(rng).filter(|m| plies_left > 0 || m.is_capture()) {
            (position, plies_left) = (position.play_unchecked(m), plies_left.saturating_sub(1));
        }
        if position.has_move()
            && position.pieces(Color::Black).len() == position.pieces(Color::White).len()
        {
            return position;
        }
    }
}

/// These many pieces of each side, anywhere, with Black to move. Each is a king by this chance.
pub fn scattered(rng: &mut Random, pieces: [usize; 2], king_chance: f64) -> Position {
    let mut setup = Setup::empty(Color::Black);
    for (color, count) in Color::ALL.into_iter().zip(pieces) {
        for _ in 0..count {
            let role = if rng.random_bool(king_chance) { Role::King } else { Role::Man };
            let barred =
                if role == Role::Man { Bitboard::crowning_row(color) } else { Bitboard::EMPTY };
            let free = !(setup.pieces(Color::Black) | setup.pieces(Color::White) | barred);
            free.iter().choose(rng).map(|square| setup.put(square, Piece::new(color, role)));
        }
    }
    setup.try_into().expect("no side has over twelve pieces, and no man is due a crown")
}
