//! A match between two players: each opening once with either colour.

use anyhow::{Context, Result, ensure};
use checkers_core::{Color, Game, Move, Position, pdn::GameResult};
use checkers_search::matches::{self, Pair, Sprt, Tally};
use checkers_search::unstable::points;

use crate::{
    openings,
    player::{self, Player, Seated},
    random,
};

/// A player calls a game won when it has seen this lead for `AGREED_MOVES`.
const WINNING_LEAD: i32 = 170;
const AGREED_MOVES: usize = 3;
/// It calls it drawn when, in the endgame, it has seen no more than this for `LEVEL_MOVES`.
const LEVEL: i32 = 6;
const LEVEL_MOVES: usize = 5;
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
    // With equal bounds there is nothing to test, and every pair is played.
    let sprt = Sprt::new(args.elo0, args.elo1);
    ensure!(args.elo0 <= args.elo1, "--elo0 must not be above --elo1");
    let report = |tally: &Tally| {
        let test = sprt.map_or(String::new(), |sprt| format!(" {}", sprt.summary(tally)));
        format!("pairs={} {:?} {tally}{test}", tally.pairs(), tally.pentanomial())
    };
    let mut tally = Tally::default();
    while tally.pairs() < args.pairs && sprt.and_then(|sprt| sprt.verdict(&tally)).is_none() {
        let start = openings::uneven(&mut random(args.seed, tally.pairs()));
        tally.add(play_pair(start, &mut first, &mut second, args.play_out)?);
        if tally.pairs() % PAIRS_BETWEEN_REPORTS == 0 {
            eprintln!("{}", report(&tally));
        }
    }
    println!("{}", report(&tally));
    Ok(())
}

/// The first player's half points from each game of an opening.
pub fn play_pair(
    start: Position,
    first: &mut Seated,
    second: &mut Seated,
    play_out: bool,
) -> Result<[u8; 2]> {
    let [mut first, mut second] =
        [first, second].map(|seated| Contestant { seated, play_out, for_black: Vec::new() });
    let pair = Pair::play(&start.into(), &mut first, &mut second);
    for played in pair.games() {
        // That would be a fault of the engine's, and must not pass for a loss.
        ensure!(played.ending().forfeiter().is_none(), "from {start}: {}", played.ending());
    }
    Ok(pair.half_points())
}

struct Contestant<'a> {
    seated: &'a mut Seated,
    play_out: bool,
    /// Its score at each of its moves.
    for_black: Vec<i32>,
}

impl matches::Player for Contestant<'_> {
    type Error = anyhow::Error;

    fn new_game(&mut self) -> Result<()> {
        self.seated.new_game();
        self.for_black.clear();
        Ok(())
    }

    fn choose(&mut self, game: &Game) -> Result<Move> {
        let report = self.seated.think(game);
        let is_black = game.position().turn() == Color::Black;
        self.for_black.push(points(if is_black { report.score() } else { -report.score() }));
        report.best().context("it found no move")
    }

    fn agrees_to(&self, game: &Game) -> Option<GameResult> {
        let lasted = |moves, holds: fn(&&i32) -> bool| {
            self.for_black.iter().rev().take_while(holds).count() >= moves
        };
        if self.play_out {
            None
        } else if lasted(AGREED_MOVES, |&&score| score >= WINNING_LEAD) {
            Some(GameResult::Won(Color::Black))
        } else if lasted(AGREED_MOVES, |&&score| score <= -WINNING_LEAD) {
            Some(GameResult::Won(Color::White))
        } else {
            let is_dead = game.position().occupied().len() <= ENDGAME_PIECES
                && lasted(LEVEL_MOVES, |score| score.abs() <= LEVEL);
            is_dead.then_some(GameResult::Drawn)
        }
    }
}
