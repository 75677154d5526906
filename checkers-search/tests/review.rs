//! Reviewing games, through the public API.

use checkers_core::{Game, Position};
use checkers_search::{
    Chances, Engine, Limits, Options, Stop,
    review::{Mistake, Review, Verdict},
};

const LIMITS: Limits = Limits::nodes(20_000);

fn game(fen: &str, moves: &str) -> Game {
    let mut game = Game::from_position(fen.parse().unwrap());
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

fn engine() -> Engine {
    Engine::new(Options::default().hash_mib(2))
}

fn verdicts(game: &Game) -> Vec<Verdict> {
    let (mut review, mut engine) = (Review::new(game, LIMITS), engine());
    while review.step(&mut engine, &Stop::new()) {}
    assert_eq!(review.remaining(), 0);
    review.verdicts()
}

fn mistakes(game: &Game) -> Vec<(usize, Mistake)> {
    verdicts(game).iter().filter_map(|verdict| Some((verdict.ply(), verdict.mistake()?))).collect()
}

#[test]
fn each_kind_of_mistake_is_named() {
    let lost_draw = game("B:WK23,K27:BK1,K14", "14-18 23x14 1-5");
    assert_eq!(mistakes(&lost_draw), [(0, Mistake::DrawToLoss)]);
    let lost_win = game("B:WK23:BK1,K14", "14-18 23x14");
    assert_eq!(mistakes(&lost_win), [(0, Mistake::WinToDraw)]);
    let two_for_none = game("B:WK27:BK15,K18", "18-23 27x11");
    assert_eq!(mistakes(&two_for_none), [(0, Mistake::WinToLoss)]);
}

#[test]
fn a_blunder_is_marked_even_if_it_goes_unpunished() {
    // 1-6 would leave White's man no safe move.
    let spared = game("W:W18:B1", "18-14 1-5");
    assert_eq!(mistakes(&spared), [(0, Mistake::DrawToLoss), (1, Mistake::WinToDraw)]);
}

#[test]
fn a_sound_opening_has_no_mistake_and_no_better_line() {
    let sound = game(&Position::START.to_string(), "11-15 23-19 8-11 22-17 4-8 17-13 15-18 24-20");
    let verdicts = verdicts(&sound);
    assert_eq!(verdicts.iter().map(Verdict::ply).collect::<Vec<_>>(), Vec::from_iter(0..8));
    assert!(
        verdicts.iter().all(|verdict| verdict.mistake().is_none() && verdict.better().is_none())
    );
    for pair in verdicts.windows(2) {
        assert_eq!(pair[0].chances(), -pair[1].chances_before());
    }
}

#[test]
fn a_game_that_stops_at_a_repetition_is_drawn() {
    let shuffled = verdicts(&game("B:WK32:BK1,K2", &"1-5 32-28 5-1 28-32 ".repeat(2)));
    assert_eq!(shuffled[7].chances(), Chances::DRAW);
    assert_eq!(shuffled[6].mistake(), Some(Mistake::WinToDraw));
}

#[test]
fn a_stopped_review_can_go_on() {
    let (game, mut engine) = (game("B:WK23,K27:BK1,K14", "14-18 23x14 1-5"), engine());
    let (mut review, stopped) = (Review::new(&game, LIMITS), Stop::new());
    stopped.stop();
    for remaining in (1..=4).rev() {
        assert!(!review.step(&mut engine, &stopped));
        assert_eq!(review.remaining(), remaining);
        assert!(review.step(&mut engine, &Stop::new()));
        assert_eq!(review.verdicts().len(), 4 - remaining);
    }
    assert!(!review.step(&mut engine, &Stop::new()));
    assert_eq!(review.verdicts()[0].mistake(), Some(Mistake::DrawToLoss));
}

#[test]
fn a_game_with_no_moves_has_no_verdicts() {
    assert_eq!(verdicts(&Game::new()), []);
}
