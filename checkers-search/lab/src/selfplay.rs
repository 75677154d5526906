//! Training games. Each depends only on the seed and its number, so shards can run anywhere, in any
//! order, and go on after being killed.

use std::{
    fs::{self, File},
    io::{Read, Write},
    path::PathBuf,
};

use anyhow::{Context, Result};
use checkers_core::{Game, Position};
use checkers_search::{Report, unstable::points};
use rand::RngExt;

use crate::{
    Random, openings,
    player::{self, Player, Seated},
    random,
    record::{Ply, Record},
};

/// The share of games that start from scattered pieces, such as a search meets and a game does not.
const SCATTERED_SHARE: f64 = 0.3;
const RANDOM_MOVE_CHANCE: f64 = 0.02;
/// It is higher with a score within `LEVEL`, since uneven positions teach most.
const RANDOM_WHEN_LEVEL: f64 = 0.1;
const LEVEL: i32 = 8;
/// A game ends after this many plies with no capture and no man moved, at half its score.
const STALLED_PLIES: usize = 24;
/// It also ends when the score has stayed within `DEAD_LEVEL` of zero for this many plies.
const DEAD_PLIES: usize = 16;
const DEAD_LEVEL: i16 = 3;
/// It ends when the result is proved, or the score has been beyond this for `DECIDED_PLIES`.
/// Otherwise half of all moves would be spent on games that are over.
const DECIDED: i32 = 125;
const DECIDED_PLIES: usize = 3;
/// This share of games goes on until it is beyond `WON`, so that the network learns to finish.
const PLAYED_ON_SHARE: f64 = 0.12;
const WON: i32 = 350;

#[derive(clap::Args)]
#[command(after_help = player::SYNTAX)]
pub struct Args {
    /// Who plays both sides
    player: Player,
    /// The folder of shards
    #[arg(long)]
    out: PathBuf,
    /// Which shard: it is written to SEED.games
    #[arg(long)]
    seed: u32,
    /// How many games the shard is to hold
    #[arg(long)]
    games: u32,
    /// End each game at its score once only so many pieces are left
    #[arg(long, default_value_t = 0, value_name = "PIECES")]
    until: usize,
}

pub fn run(args: &Args) -> Result<()> {
    fs::create_dir_all(&args.out)?;
    let path = args.out.join(format!("{}.games", args.seed));
    let opened = File::options().read(true).append(true).create(true).open(&path);
    let mut shard = opened.with_context(|| format!("cannot open {}", path.display()))?;
    let played = keep_whole_games(&mut shard)?;

    let mut player = args.player.clone();
    // The network does not see the count of quiet plies, so its labels must not depend on it.
    *player.constant("fading_plies")? = i32::MAX;
    let mut seated = player.seat(args.seed);
    for number in played..args.games {
        let record = play(&mut seated, args.until, &mut random(args.seed, number));
        shard.write_all(&record.to_bytes())?;
    }
    eprintln!("{} holds {} games", path.display(), played.max(args.games));
    Ok(())
}

/// Cuts off a game that was only partly written, and counts the rest.
fn keep_whole_games(shard: &mut File) -> Result<u32> {
    let mut bytes = Vec::new();
    shard.read_to_end(&mut bytes)?;
    let mut rest = &bytes[..];
    let games = std::iter::from_fn(|| Record::take(&mut rest)).count();
    shard.set_len((bytes.len() - rest.len()) as u64)?;
    Ok(games as u32)
}

fn start(rng: &mut Random) -> Position {
    if !rng.random_bool(SCATTERED_SHARE) {
        return openings::opening(rng);
    }
    let black = rng.random_range(3..=9usize);
    let white = black + rng.random_range(0..=2usize) - 1;
    let king_chance = rng.random_range(0.0..2.4 / black as f64);
    openings::scattered(rng, [black, white], king_chance)
}

fn play(player: &mut Seated, until: usize, rng: &mut Random) -> Record {
    player.new_game();
    let (mut game, mut plies) = (Game::from_position(start(rng)), Vec::new());
    let decided = if rng.random_bool(PLAYED_ON_SHARE) { WON } else { DECIDED };
    let ending = loop {
        let (position, report) = (game.position(), player.think(&game));
        let score = points(report.score());
        // A forced move is hardly searched, so no game stops at its score.
        let is_far_enough = position.occupied().len() <= until && position.count_moves() > 1;
        let ending = ending(&game, &report, &plies, decided).or(is_far_enough.then_some(score));
        let (None, Some(best)) = (ending, report.best()) else { break ending.unwrap_or_default() };
        let chance = if score.abs() <= LEVEL { RANDOM_WHEN_LEVEL } else { RANDOM_MOVE_CHANCE };
        let played = position.random_move(rng).filter(|_| rng.random_bool(chance)).unwrap_or(best);
        plies.push(Ply { position, score: score as i16, played, is_random: played != best });
        game.play(played).expect("the move is legal");
    };
    Record { start: game.start(), plies, ending: ending as i16 }
}

/// The game's last score, once playing on would teach little.
fn ending(game: &Game, report: &Report, plies: &[Ply], decided: i32) -> Option<i32> {
    let score = points(report.score());
    let level_plies = plies.iter().rev().take_while(|ply| ply.score.abs() <= DEAD_LEVEL).count();
    let leading = plies.iter().rev().take_while(|ply| i32::from(ply.score).abs() > decided);
    let is_decided = score.abs() > decided
        && leading.count() >= DECIDED_PLIES
        && game.position().count_moves() > 1;
    if is_decided || !report.forecast().is_opinion() {
        Some(score)
    } else if game.outcome().is_some() || level_plies >= DEAD_PLIES {
        Some(0)
    } else {
        (game.quiet_plies() >= STALLED_PLIES).then_some(score / 2)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shard_cut_in_mid_game_goes_on_to_the_same_bytes() {
        let folder = tempfile::tempdir().unwrap();
        let args = Args {
            player: "nodes=200".parse().unwrap(),
            out: folder.path().into(),
            seed: 3,
            games: 6,
            until: 8,
        };
        let path = folder.path().join("3.games");
        run(&args).unwrap();
        let whole = fs::read(&path).unwrap();
        let mut rest = &whole[..];
        assert_eq!(std::iter::from_fn(|| Record::take(&mut rest)).count(), 6);

        fs::write(&path, &whole[..whole.len() / 2]).unwrap();
        run(&args).unwrap();
        assert_eq!(fs::read(&path).unwrap(), whole);
    }
}
