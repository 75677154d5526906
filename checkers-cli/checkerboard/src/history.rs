//! The game behind a board, which the draw rules need.
//!
//! Newer CheckerBoards tell it before each search. Older ones only ever show boards, so the
//! plug-in also follows the game by itself.

use checkers_core::{Game, Position};

/// Brings a game that ends with our last move up to the board now shown, if the two are related.
pub fn follow(mut game: Game, board: Position) -> Option<Game> {
    // Our move was played, or it was only analysis, or the user took back the move before it.
    for _ in 0..3 {
        if game.position() == board {
            return Some(game);
        }
        if let Some((reply, _)) = game.position().successors().find(|&(_, next)| next == board) {
            return game.play(reply).is_ok().then_some(game);
        }
        game.undo()?;
    }
    None
}

/// The best account of how the board came about.
pub fn choose(told: Option<Game>, followed: Option<Game>, board: Position) -> Game {
    match (told.filter(|told| told.position() == board), followed) {
        // Some hosts cut the history to fit 256 bytes.
        (Some(told), Some(followed)) if is_tail(&told, &followed) => followed,
        (told, followed) => told.or(followed).unwrap_or_else(|| Game::from_position(board)),
    }
}

/// The game as the search must see it. CheckerBoard calls the forty-move draw after 79 plies, and
/// not 80, so the count starts at one.
pub fn as_counted(game: &Game) -> Game {
    // Without a king the next move ends the count, and the book serves only while there is none.
    let position = game.position();
    if position.kings(position.turn()).is_empty() {
        return game.clone();
    }
    let run = game.quiet_run();
    let moves = &game.moves()[game.positions().len() - run.len()..];
    let before = u16::try_from(game.quiet_plies() - moves.len() + 1).unwrap_or(u16::MAX);
    let mut counted = Game::with_quiet_plies(run[0], before);
    moves.iter().for_each(|&m| counted.play(m).expect("it has been played before"));
    counted
}

fn is_tail(tail: &Game, whole: &Game) -> bool {
    !tail.moves().is_empty() && whole.positions().ends_with(tail.positions())
}

#[cfg(test)]
mod tests {
    use checkers_checkerboard_abi::history::parse;

    use super::*;

    fn kings(moves: &str) -> Game {
        parse(&format!("B:WK32:BK1 {moves}")).unwrap()
    }

    #[test]
    fn the_game_is_followed_through_every_mode_of_the_gui() {
        for (mode, moves) in [
            ("play", "1-5 32-28 5-9 28-24"),
            ("autoplay", "1-5 32-28 5-9"),
            ("the same analysis again", "1-5 32-28"),
            ("analysis of another move", "1-5 32-28 5-1"),
            ("analysis of a game, backwards", "1-5"),
        ] {
            let now = kings(moves);
            assert_eq!(follow(kings("1-5 32-28 5-9"), now.position()), Some(now), "{mode}");
        }
        assert_eq!(follow(kings("1-5 32-28 5-9"), Position::START), None);
    }

    #[test]
    fn a_told_history_counts_only_if_it_ends_at_the_board() {
        let told = kings("1-5 32-28");
        assert_eq!(choose(Some(told.clone()), None, told.position()), told);
        assert_eq!(choose(Some(told), None, Position::START), Game::new());
    }

    #[test]
    fn a_told_history_outranks_a_followed_one_unless_it_is_its_tail() {
        let followed = kings("1-5 32-28 5-9 28-24");
        let chosen =
            |told: &Game| choose(Some(told.clone()), Some(followed.clone()), followed.position());
        for told in [kings("1-6 32-27 6-9 27-24"), Game::from_position(followed.position())] {
            assert_eq!(chosen(&told), told);
        }
        assert_eq!(chosen(&parse("B:WK28:BK5 5-9 28-24").unwrap()), followed);
    }
}
