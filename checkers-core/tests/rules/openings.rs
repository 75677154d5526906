use std::collections::BTreeSet;

use checkers_core::{Ballot, Game, Position};
use rand::{SeedableRng, rngs::StdRng};

use crate::position;

fn rows(text: &str) -> Vec<Vec<&str>> {
    text.lines().skip(1).map(|line| line.split('\t').collect()).collect()
}

fn game(moves: &str) -> Game {
    let mut game = Game::new();
    for text in moves.split(' ') {
        game.play_text(text).unwrap();
    }
    game
}

#[test]
fn the_ballots_are_the_federations() {
    let rows = rows(include_str!("../cases/ballots.tsv"));
    assert_eq!(Ballot::all().len(), rows.len());
    for row in rows {
        let ballot = Ballot::new(row[0].parse().unwrap()).unwrap();
        assert_eq!((ballot.to_string().as_str(), ballot.game()), (row[1], game(row[1])));
        assert_eq!(ballot.is_in_deck(), row[2] == "yes");
        assert!(row[3] == "-" || ballot.name() == Some(row[3]), "{row:?}");
        assert_eq!(Ballot::at(&position(row[4])), Some(ballot));
    }
    assert_eq!([Ballot::new(0), Ballot::new(175), Ballot::at(&Position::START)], [None; 3]);
    assert_eq!(Ballot::new(1).unwrap().name(), None);
}

#[test]
fn the_draw_gives_the_whole_deck_and_nothing_else() {
    let mut rng = StdRng::seed_from_u64(1);
    let drawn: BTreeSet<_> = (0..3000).map(|_| Ballot::random(&mut rng)).collect();
    assert!(drawn.into_iter().eq(Ballot::deck()));
}

#[test]
fn a_name_is_found_by_any_order_of_moves() {
    for row in rows(include_str!("../cases/opening-names.tsv")) {
        assert_eq!(game(row[1]).position().opening_name(), Some(row[0]));
    }
    assert_eq!(game("9-13 23-19 11-15").opening_name(), Some("Will o' the Wisp"));
    assert_eq!(Ballot::at(&game("11-15 23-19 9-13").position()), Ballot::new(127));
    assert_eq!(game("11-15 22-18 15x22 25x18").opening_name(), Some("Single Corner"));
    assert_eq!(Game::from_position(position("B:WK32:BK1")).opening_name(), None);
}
