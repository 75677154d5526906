use checkers_core::{Color, DrawReason, Game, Outcome, Position, WinReason};

use crate::position;

/// Shuffles kings for `plies` without a capture on offer or a third occurrence.
fn shuffle(game: &mut Game, plies: usize, ending: &dyn Fn(&Position) -> bool) -> bool {
    if plies == 0 {
        return ending(&game.position());
    }
    game.position().legal_moves().into_iter().any(|m| {
        let reversible = game.position().is_reversible(m);
        game.play(m).unwrap();
        let done = reversible && game.repetitions() < 3 && shuffle(game, plies - 1, ending);
        if !done {
            game.undo();
        }
        done
    })
}

#[test]
fn the_eightieth_quiet_ply_draws_and_a_man_resets_the_count() {
    let mut game = Game::from_position(position("B:WK32,K31:BK1,K2,12"));
    let man_can_move =
        |p: &Position| p.legal_moves().iter().any(|&m| !p.is_reversible(m) && !m.is_capture());
    assert!(shuffle(&mut game, 80, &man_can_move));
    assert_eq!(game.outcome(), Some(Outcome::Draw(DrawReason::FortyMoves)));

    let mut earlier = game.clone();
    earlier.undo();
    assert_eq!((earlier.quiet_plies(), earlier.outcome()), (79, None));

    game.play_text("12-16").unwrap();
    assert_eq!((game.quiet_plies(), game.outcome()), (0, None));
}

#[test]
fn a_win_outranks_a_draw_on_the_same_move() {
    // Two kings shuttle, playing on past the repetition, until the eightieth ply shuts one in.
    let mut game = Game::from_position(position("W:WK1,5:BK7,10,K15"));
    for text in ["1-6", "7-2", "6-1", "2-7"].iter().cycle().take(79).chain(&["2-6"]) {
        game.play_text(text).unwrap();
    }
    assert_eq!(game.quiet_plies(), 80);
    assert_eq!(game.outcome(), Some(Outcome::Win(Color::Black, WinReason::NoMoves)));
}

#[test]
fn a_fens_count_runs_on_and_outlasts_undoing() {
    let mut game: Game = "B:WK32:BK1,9:H78:F60".parse().unwrap();
    let start = game.clone();
    for (text, quiet) in [("1-5", 79), ("32-28", 80), ("9-13", 0), ("28-32", 1)] {
        game.play_text(text).unwrap();
        assert_eq!((game.quiet_plies(), game.outcome().is_some()), (quiet, quiet == 80));
    }
    let undone = std::iter::from_fn(|| game.undo().map(|_| game.quiet_plies()));
    assert_eq!(undone.collect::<Vec<_>>(), [0, 80, 79, 78]);
    assert_eq!(game, start);
    assert_eq!(serde_json::from_value::<Game>(serde_json::json!(game)).unwrap(), start);
    assert!("B:WK32:BK1:H70000".parse::<Game>().unwrap_err().to_string().contains("at most"));
}
