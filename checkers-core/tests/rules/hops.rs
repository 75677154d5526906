use checkers_core::{Hop, Path, Position};
use rand::{SeedableRng, rngs::StdRng};

use crate::{position, sorted};

/// Every path that the masks lead to.
fn walk(position: &Position, made: &[Hop]) -> Vec<Path> {
    let (mask, whole) = (position.legal_hops(made), position.path_of_hops(made));
    assert_eq!(mask == 0, whole.is_some(), "{made:?} in {position}");
    let hops = (0..Path::HOP_INDICES).filter(|n| mask >> n & 1 == 1).filter_map(Hop::from_index);
    hops.flat_map(|hop| walk(position, &[made, &[hop]].concat())).chain(whole).collect()
}

#[test]
fn the_masks_lead_to_exactly_the_legal_paths() {
    let mut rng = StdRng::seed_from_u64(1);
    for fen in ["B:W21-32:B1-12", "B:W9,10,11,17,18,19,25,26,27:BK5,K6,K7,K8"].repeat(20) {
        let mut at = position(fen);
        while let Some(m) = at.random_move(&mut rng) {
            let names = |paths: &[Path]| sorted(paths.iter().map(Path::to_string));
            assert_eq!(names(&walk(&at, &[])), names(&at.legal_paths()));
            let flipped: Vec<Hop> = at.path(m).unwrap().hops().map(Hop::flipped).collect();
            assert_eq!(at.flipped().path_of_hops(&flipped).unwrap().to_move(), m.flipped());
            at = at.play_unchecked(m);
        }
        assert_eq!(at.legal_hops(&[]), 0);
    }
}

#[test]
fn an_index_is_one_hop_or_none() {
    assert!((0..Path::HOP_INDICES).all(|n| Hop::from_index(n).map(Hop::index) == Some(n)));
    assert_eq!([128, 1024, usize::MAX].map(Hop::from_index), [None; 3]);
    let blocked = [Hop::from_index(0).unwrap()];
    assert_eq!(Position::START.legal_hops(&blocked), 0);
    assert_eq!(Position::START.path_of_hops(&blocked), None);
}
