//! Reviewing games, through the public API.

use checkers_core::{DrawReason, Game, Position, pdn};
use checkers_search::{
    Chances, Engine, Limits, Options, Stop,
    review::{Mistake, Review, Verdict},
};

const LIMITS: Limits = Limits::nodes(20_000);

fn game(fen: &str, moves: &str) -> Game {
    let mut game: Game = fen.parse().unwrap();
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

fn engine() -> Engine {
    Engine::new(Options::default().hash_mib(2))
}

fn verdicts(game: &Game) -> Vec<Verdict> {
    let review = engine().review(game, LIMITS);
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

fn unclaimed_draws(game: &Game) -> Vec<(usize, DrawReason)> {
    verdicts(game).iter().filter_map(|each| Some((each.ply(), each.unclaimed_draw()?))).collect()
}

#[test]
fn a_game_that_goes_on_past_a_repetition_is_judged_as_it_was_played() {
    // Black is winning throughout, and White lost nothing by not repeating once more.
    let shuffled = game("B:WK32:BK1,K2", &("1-5 32-28 5-1 28-32 ".repeat(2) + "1-5 32-27 2-6"));
    assert_eq!(mistakes(&shuffled), []);
    assert_eq!(unclaimed_draws(&shuffled), [7, 8].map(|ply| (ply, DrawReason::Repetition)));
    assert!(verdicts(&shuffled)[8].chances().win() > 0.5);
}

#[test]
fn a_game_that_goes_on_past_forty_moves_is_judged_as_it_was_played() {
    let late = game("B:WK23,K27:BK1,K14:H79", "1-5 27-32 14-18 23x14");
    assert_eq!(unclaimed_draws(&late), [(0, DrawReason::FortyMoves)]);
    assert_eq!(mistakes(&late), [(2, Mistake::DrawToLoss)]);
}

#[test]
fn a_move_that_draws_is_not_blamed_for_what_follows() {
    assert_eq!(mistakes(&game("B:WK23,K27:BK1,K14:H79", "14-18 23x14")), []);
}

#[test]
fn a_game_that_stops_at_the_fortieth_move_is_drawn() {
    let ended = game("B:WK32:BK1,K2:H78", "1-5 32-28");
    assert_eq!((verdicts(&ended)[1].chances(), unclaimed_draws(&ended)), (Chances::DRAW, vec![]));
}

#[test]
fn a_summary_speaks_for_black() {
    let review = engine().review(&game("W:W18:B1", "18-14 1-6"), LIMITS).summary();
    let json = serde_json::to_value(&review).unwrap();
    assert_eq!(json["remaining"], 0);
    let blunder = &json["judgements"][0];
    assert!(blunder["move"] == "18-14" && blunder["error"]["mark"] == "??", "{blunder}");
    assert!(blunder["after"] == 1.0 && review.judgements[0].before < 0.9, "{blunder}");
    assert!(review.judgements[0].score > 90.0 && json["judgements"][1]["error"].is_null());
}

#[test]
fn annotating_counts_each_position_and_can_be_stopped() {
    let text = "1. 11-15 23-19 /FEN \"B:WK23,K27:BK1,K14\"/ 14-18";
    let bare = pdn::parse(text).next().unwrap().unwrap();
    let (mut record, mut positions, stop) = (bare.clone(), 0, Stop::new());
    assert!(engine().annotate_with(&mut record, LIMITS, &stop, || positions += 1));
    assert!(positions == 4 && record != bare);
    record = bare.clone();
    assert!(!engine().annotate_with(&mut record, LIMITS, &stop, || stop.stop()));
    assert_eq!(record, bare);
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
