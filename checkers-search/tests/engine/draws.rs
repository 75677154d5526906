use checkers_core::Game;
use checkers_search::{Limits, Score, Skill};

use crate::{best, game, options, think};

const STRONG: [Skill; 2] = [Skill::Hard, Skill::Expert];

/// Black is two kings up. They shuttle to and fro for this many plies.
fn shuttled(plies: usize) -> Game {
    let moves: Vec<_> = ["1-5", "32-28", "5-1", "28-32"].into_iter().cycle().take(plies).collect();
    game("B:WK32:BK1,K2,K3", &moves.join(" "))
}

#[test]
fn the_side_behind_takes_a_third_occurrence_but_a_second_is_no_draw() {
    for skill in STRONG {
        let third = think(options(skill), &shuttled(7), Limits::depth(6));
        assert_eq!((third.score(), third.pv().len()), (Score::ZERO, 1));
        assert_eq!(best(options(skill), &shuttled(7), Limits::depth(6)), "28-32");
        assert!(think(options(skill), &shuttled(3), Limits::depth(6)).score().men() < -1.0);
    }
}

#[test]
fn the_side_ahead_avoids_the_repetition() {
    for skill in STRONG {
        assert_ne!(best(options(skill), &shuttled(6), Limits::depth(6)), "5-1");
    }
}

#[test]
fn a_lead_is_worth_nothing_just_before_the_forty_move_draw() {
    for skill in STRONG {
        assert_eq!(think(options(skill), &shuttled(76), Limits::depth(8)).score(), Score::ZERO);
    }
}

#[test]
fn a_man_moves_to_reset_the_count() {
    let shuttling = ["1-5 32-28 5-1 28-32"; 19].join(" ");
    let late = game("B:WK32:BK1,K2,4", &format!("{shuttling} 2-6 32-27"));
    for skill in STRONG {
        assert_eq!(best(options(skill), &late, Limits::depth(6)), "4-8");
    }
}

#[test]
fn a_win_on_the_eightieth_ply_outranks_the_draw() {
    let moves: Vec<_> = ["1-6", "7-2", "6-1", "2-7"].into_iter().cycle().take(79).collect();
    let last_chance = game("W:WK1,5:BK7,10,K15", &moves.join(" "));
    assert_eq!(
        think(options(Skill::Expert), &last_chance, Limits::depth(4)).score().win_in(),
        Some(1)
    );
}

#[test]
fn a_game_played_on_past_a_draw_still_gets_moves() {
    for plies in [8, 80, 500] {
        assert!(think(options(Skill::Expert), &shuttled(plies), Limits::depth(6)).best().is_some());
    }
}

#[test]
fn a_fens_count_of_quiet_plies_is_heeded() {
    let score = |fen| think(options(Skill::Expert), &game(fen, ""), Limits::depth(12)).score();
    assert_eq!(score("B:WK5:BK10,K13").win_in(), score("B:WK5:BK10,K13:H60").win_in());
    assert!(score("B:WK32:BK1,K30").men() > 0.5);
    assert_eq!(score("B:WK32:BK1,K30:H79").men(), 0.0);
}
