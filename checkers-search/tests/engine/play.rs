use checkers_core::{Color, Game};
use checkers_search::{Engine, Limits, Options, Skill, Strength};

use crate::{best, game, options, think};

#[test]
fn short_wins_and_losses_are_found_with_their_exact_length() {
    let cases = include_str!("../../tablebase/tests/tables/endgames.tsv")
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>());
    let short: Vec<_> =
        cases.filter(|row| row[2].parse().is_ok_and(|plies: u32| plies <= 13)).collect();
    assert!(short.len() >= 20);
    for row in short {
        for (skill, threads) in [(Skill::Hard, 1), (Skill::Expert, 1), (Skill::Expert, 3)] {
            let limits = Limits::depth(24).analysis();
            let score = think(options(skill).threads(threads), &game(row[0], ""), limits).score();
            let found = if row[1] == "win" { score.win_in() } else { score.loss_in() };
            assert_eq!(found, row[2].parse().ok(), "{skill} on {threads} in {}", row[0]);
        }
    }
}

/// A position with Black ahead, its like with Black behind, and the even trade on offer in both.
const TRADES: [(&str, &str, &str); 4] = [
    ("B:W23,30,32:B1,7,10,14", "B:W23,29,30,31,32:B1,7,10,14", "14-18"),
    ("B:W21,24,29,30,31:B1,2,3,6,10,15", "B:W21,24,29,30,31,32,25:B1,2,3,6,10,15", "15-19"),
    (
        "B:W15,26,27,28,29,31,32:B1,2,3,4,5,8,13,14",
        "B:W15,26,27,28,29,30,31,32:B1,2,3,4,8,13,14",
        "8-11",
    ),
    ("B:WK23,K32:BK5,K9,K14", "B:WK23,K29,K30,K32:BK5,K9,K14", "14-18"),
];

#[test]
fn the_side_ahead_takes_an_even_trade_and_the_side_behind_declines_it() {
    for (ahead, behind, trade) in TRADES {
        for skill in [Skill::Medium, Skill::Hard] {
            let choice = |fen| best(options(skill), &game(fen, ""), Limits::depth(10));
            assert_eq!(choice(ahead), trade, "{skill} in {ahead}");
            assert_ne!(choice(behind), trade, "{skill} in {behind}");
        }
    }
}

fn hunt(mut game: Game, hunter: Options) -> Option<Color> {
    let mut engines = [hunter, options(Skill::Expert)].map(Engine::new);
    while game.outcome().is_none() {
        let engine = &mut engines[game.position().turn() as usize];
        game.play(engine.play(&game, Limits::nodes(20_000)).best().unwrap()).unwrap();
    }
    game.outcome().unwrap().winner()
}

#[test]
fn kings_are_driven_out_of_the_double_corners() {
    // The quickest win of the last gives two kings away.
    for fen in ["B:WK32:BK1,K30", "B:WK1,K32:BK13,K20,K29,K4", "B:WK32:BK6,K19,K26"] {
        let beginner = options(Skill::Expert).strength(Strength::MIN);
        for hunter in [options(Skill::Hard), options(Skill::Expert), beginner] {
            assert_eq!(
                hunt(game(fen, ""), hunter.clone()),
                Some(Color::Black),
                "{hunter:?} in {fen}"
            );
        }
    }
}
