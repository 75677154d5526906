use std::hint::black_box;

use checkers_core::{Game, Position};

#[test]
fn generating_playing_hashing_and_perft_never_allocate() {
    let counted = allocation_counter::measure(|| {
        let tangle: Position = "B:W9,10,11,17,18,19,25,26,27:BK5,K6,K7,K8".parse().unwrap();
        for position in [Position::START, tangle] {
            black_box((position.legal_paths(), position.count_moves(), position.key()));
            for (m, next) in position.successors() {
                assert_eq!(position.play(m), Ok(next));
                assert_eq!(position.notation(m).resolve(&position), Ok(m));
            }
            black_box((position.perft(5), position.perft_distinct(5)));
        }
    });
    assert_eq!(counted.count_total, 0);
}

#[test]
fn the_counter_sees_an_allocation() {
    assert!(allocation_counter::measure(|| drop(black_box(Game::new()))).count_total > 0);
}
