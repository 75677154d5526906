//! A match between two players: each opening once with either colour.

use anyhow::Result;
use checkers_core::{Color, Game, Position};
use checkers_search::unstable::points;

use crate::{
    openings,
    player::{self, Player, Seated},
    random,
    sprt::{DECISIVE_RATIO, Tally},
};

/// A game is called won when both players have seen this lead for `AGREED_PLIES`.
const WINNING_LEAD: i32 = 170;
const AGREED_PLIES: usize = 6;
/// It is called drawn when, in the endgame, both have seen no more than this for `LEVEL_PLIES`.
const LEVEL: i32 = 6;
const LEVEL_PLIES: usize = 10;
const ENDGAME_PIECES: usize = 14;
const PAIRS_BETWEEN_REPORTS: u32 = 100;

#[derive(clap::Args)]
#[command(after_help = player::SYNTAX)]
pub struct Args {
    /// The player under test
    first: Player,
    /// The player to beat
    second: Player,
    /// The most pairs to play
    #[arg(long, default_value_t = 5000)]
    pairs: u32,
    /// Which set of openings
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// The gain, in Elo, that is to be rejected
    #[arg(long, default_value_t = 0.0, allow_negative_numbers = true)]
    elo0: f64,
    /// The gain that is to be accepted
    #[arg(long, default_value_t = 10.0, allow_negative_numbers = true)]
    elo1: f64,
    /// Play every game to its end, also where both players agree on the result
    #[arg(long)]
    play_out: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let (mut first, mut second) = (args.first.seat(args.seed), args.second.seat(args.seed));
    let (mut tally, mut ratio) = (Tally::default(), 0.0f64);
    while tally.pairs() < args.pairs && ratio.abs() < DECISIVE_RATIO {
        let start = openings::uneven(&mut random(args.seed, tally.pairs()));
        tally.0[play_pair(start, &mut first, &mut second, args.play_out)?] += 1;
        ratio = tally.ratio(args.elo0, args.elo1);
        if tally.pairs() % PAIRS_BETWEEN_REPORTS == 0 {
            eprintln!("{tally} llr={ratio:+.2}");
        }
    }
    let verdict = match ratio {
        DECISIVE_RATIO.. => "accepted",
        ratio if ratio <= -DECISIVE_RATIO => "rejected",
        _ => "undecided",
    };
    println!("{tally} llr={ratio:+.2} {verdict}");
    Ok(())
}

/// The first player's half points from the two games of an opening.
pub fn play_pair(
    start: Position,
    first: &mut Seated,
    second: &mut Seated,
    play_out: bool,
) -> Result<usize> {
    Ok(play(start, [first, second], play_out)? + 2 - play(start, [second, first], play_out)?)
}

/// Black's half points.
fn play(start: Position, mut players: [&mut Seated; 2], play_out: bool) -> Result<usize> {
    players.iter_mut().for_each(|player| player.new_game());
    let (mut game, mut for_black) = (Game::from_position(start), Vec::new());
    let winner = loop {
        let agreed = || agreed_winner(&game.position(), &for_black).filter(|_| !play_out);
        if let Some(winner) = game.outcome().map(|outcome| outcome.winner()).or_else(agreed) {
            break winner;
        }
        let turn = game.position().turn();
        let report = players[turn as usize].think(&game);
        for_black.push(points(if turn == Color::Black { report.score() } else { -report.score() }));
        game.play(report.best().expect("the game is not over"))?;
    };
    Ok(winner.map_or(1, |winner| if winner == Color::Black { 2 } else { 0 }))
}

fn agreed_winner(position: &Position, for_black: &[i32]) -> Option<Option<Color>> {
    let lasted =
        |plies, holds: fn(&&i32) -> bool| for_black.iter().rev().take_while(holds).count() >= plies;
    if lasted(AGREED_PLIES, |&&score| score >= WINNING_LEAD) {
        Some(Some(Color::Black))
    } else if lasted(AGREED_PLIES, |&&score| score <= -WINNING_LEAD) {
        Some(Some(Color::White))
    } else {
        let is_dead = position.occupied().len() <= ENDGAME_PIECES
            && lasted(LEVEL_PLIES, |score| score.abs() <= LEVEL);
        is_dead.then_some(None)
    }
}
