use std::collections::HashSet;

use checkers_core::{
    Bitboard, Color, Move, Path, PdnMove, Piece, Position, Progress, Role, Setup, Square,
};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

use crate::{reference, sorted};

fn any_square() -> impl Strategy<Value = Square> {
    (1..=32u8).prop_map(|number| Square::new(number).unwrap())
}

fn any_position() -> impl Strategy<Value = Position> {
    let side = || vec((any_square(), any::<bool>()), 0..=12);
    (side(), side(), any::<bool>()).prop_map(|(black, white, black_moves)| {
        let mut setup = Setup::empty(if black_moves { Color::Black } else { Color::White });
        for (color, pieces) in [(Color::Black, black), (Color::White, white)] {
            for (square, king) in pieces {
                let crowned = king || Bitboard::crowning_row(color).contains(square);
                setup.put(square, Piece::new(color, if crowned { Role::King } else { Role::Man }));
            }
        }
        setup.try_into().unwrap()
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn paths_and_results_match_the_reference(position in any_position()) {
        let expected = reference::paths(&position);
        let played = |path: Path| (path.squares().to_vec(), position.play(path.to_move()).unwrap().to_string());
        prop_assert_eq!(
            sorted(position.legal_paths().into_iter().map(played)),
            sorted(expected.iter().map(|(squares, after)| (squares.clone(), after.to_string())))
        );
        prop_assert_eq!(position.count_paths(), expected.len());
        prop_assert_eq!(position.has_move(), !expected.is_empty());

        let results: HashSet<Setup> = position.successors().map(|(_, next)| next.into()).collect();
        prop_assert_eq!(results, expected.iter().map(|(_, after)| *after).collect());
        prop_assert_eq!(position.count_moves(), position.legal_moves().len());
    }

    #[test]
    fn only_listed_moves_are_played(position in any_position(), from in any_square()) {
        for to in Bitboard::ALL {
            let step = Move::new(from, to, Bitboard::EMPTY);
            prop_assert_eq!(position.play(step).is_ok(), position.legal_moves().contains(&step));
        }
    }

    #[test]
    fn flipping_mirrors_the_moves(position in any_position()) {
        let mirrored = position.legal_moves().into_iter().map(Move::flipped);
        prop_assert_eq!(sorted(position.flipped().legal_moves()), sorted(mirrored));
        prop_assert_eq!(position.flipped().flipped(), position);
    }

    #[test]
    fn text_round_trips(position in any_position()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        for path in position.legal_paths() {
            let m = path.to_move();
            for text in [path.to_string(), position.notation(m).to_string()] {
                prop_assert_eq!(text.parse::<PdnMove>().unwrap().resolve(&position), Ok(m));
            }
        }
    }

    #[test]
    fn every_path_can_be_followed(position in any_position()) {
        for path in position.legal_paths() {
            let squares = path.squares();
            for (taken, &square) in squares.iter().enumerate() {
                let offered = position.follow(&squares[..taken]);
                prop_assert!(matches!(offered, Ok(Progress::Next(next)) if next.contains(square)));
            }
            prop_assert_eq!(position.follow(squares), Ok(Progress::Finished(path.to_move())));
            prop_assert_eq!(path.captures().collect::<Bitboard>(), path.to_move().captured());
        }
    }

    #[test]
    fn any_squares_are_followed_or_refused(position in any_position(), squares in vec(any_square(), 0..4)) {
        let begins_a_path = position.legal_paths().iter().any(|path| path.squares().starts_with(&squares));
        prop_assert_eq!(position.follow(&squares).is_ok(), begins_a_path);
    }

    #[test]
    fn bits_are_square_numbers(bits: u32) {
        let set = Bitboard::from_bits(bits);
        prop_assert_eq!(set.to_bits(), bits);
        for square in Bitboard::ALL {
            prop_assert_eq!(set.contains(square), bits >> (square.number() - 1) & 1 == 1);
        }
    }

    #[test]
    fn whatever_parses_is_written_back(text in "[BW]?:?[BWK0-9,:x é–-]{0,16}") {
        if let Ok(setup) = text.parse::<Setup>() {
            prop_assert_eq!(setup.to_string().parse(), Ok(setup));
        }
        if let Ok(written) = text.parse::<PdnMove>() {
            prop_assert_eq!(written.to_string().parse(), Ok(written));
        }
    }
}

#[test]
fn different_positions_have_different_keys() {
    let mut positions =
        HashSet::from([Position::START, crate::position("B:WK29,K30,K31,20:BK1,K2,K3,13")]);
    for _ in 0..7 {
        let next: Vec<_> = positions.iter().flat_map(Position::successors).collect();
        positions.extend(next.into_iter().map(|(_, position)| position));
    }
    let keys: HashSet<u64> = positions.iter().map(Position::key).collect();
    assert_eq!(keys.len(), positions.len());
}
