//! The batched perft on every instruction set that this machine has, against known counts and the
//! plain perft.

use std::collections::HashMap;

use checkers_core::fast_perft::{InstructionSet, Perft, PerftError};
use checkers_core::{Bitboard, Color, Path, Piece, Position, Role, Setup, Square};
use proptest::{collection::vec, prelude::*, test_runner::RngSeed};

const PUBLISHED: [u128; 14] = [
    1,
    7,
    49,
    302,
    1469,
    7361,
    36_768,
    179_740,
    845_931,
    3_963_680,
    18_391_564,
    85_242_128,
    388_623_673,
    1_766_623_630,
];

/// Each instruction set without a table and with one, which are separate loops.
fn every_path() -> impl Iterator<Item = Perft> {
    let sets = InstructionSet::ALL.iter().filter(|set| set.is_supported());
    sets.flat_map(|&set| [0, 4].map(|mib| Perft::new().instruction_set(set).hash_mib(mib)))
}

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// The position and the other side's view of it.
fn both_views(fen: &str) -> [Position; 2] {
    let position: Position = fen.parse().unwrap();
    [position, position.flipped()]
}

#[test]
fn every_path_gives_the_cases() {
    for row in rows(include_str!("cases/perft.tsv")) {
        let (positions, depth) = (both_views(row[0]), row[1].parse().unwrap());
        for (distinct, expected) in [(false, row[2]), (true, row[3])] {
            for perft in every_path().map(|perft| perft.distinct(distinct)) {
                let counts = perft.count_each(&positions, depth, |_| {}).unwrap();
                assert_eq!(counts, [expected.parse().unwrap(); 2], "{} {perft:?}", row[0]);
            }
        }
    }
}

#[test]
fn every_path_keeps_every_rule() {
    for row in rows(include_str!("cases/rules.tsv")) {
        let paths = row[2].split_whitespace().count() as u128;
        for position in both_views(row[1]) {
            for perft in every_path() {
                assert_eq!(perft.count(&position, 1), Ok(paths), "{} {perft:?}", row[0]);
            }
            (0..=4).for_each(|depth| assert_matches_plain(&position, depth));
        }
    }
}

fn assert_matches_plain(position: &Position, depth: u8) {
    let plain = (Ok(position.perft(depth)), Ok(position.perft_distinct(depth)));
    for perft in every_path() {
        let fast =
            (perft.count(position, depth), perft.clone().distinct(true).count(position, depth));
        assert_eq!(fast, plain, "{position} at depth {depth}, {perft:?}");
    }
}

#[test]
fn every_path_gives_the_published_counts() {
    for perft in every_path() {
        for (depth, count) in (0..=10).zip(PUBLISHED) {
            assert_eq!(perft.count(&Position::START, depth), Ok(count), "{perft:?}");
        }
    }
}

#[test]
fn threads_that_share_a_table_give_the_published_counts() {
    let perft = Perft::new().threads(3).hash_mib(32);
    for (depth, count) in (0..=13).zip(PUBLISHED) {
        assert_eq!(perft.count(&Position::START, depth), Ok(count));
    }
    assert_eq!(perft.distinct(true).count(&Position::START, 13), Ok(1_766_564_893));
}

#[test]
fn a_table_that_is_far_too_small_is_still_exact() {
    let perft = Perft::new().threads(4).hash_mib(1);
    assert_eq!(perft.count(&Position::START, 12), Ok(PUBLISHED[12]));
    assert_eq!(perft.count(&Position::START, 14), Ok(7_978_439_499));
}

#[test]
fn more_threads_than_work_do_no_harm() {
    for depth in [0, 1, 7, 9] {
        let count = Perft::new().threads(Perft::MAX_THREADS).count(&Position::START, depth);
        assert_eq!(count, Ok(PUBLISHED[usize::from(depth)]));
    }
}

/// The number of leaves at each depth from 1, for as long as it fits, by merging whole plies.
fn counts_by_merging(start: Position) -> Vec<u128> {
    let (mut ply, mut counts) = (HashMap::from([(start, 1_u128)]), Vec::new());
    loop {
        let (mut next, mut total) = (HashMap::new(), 0_u128);
        for (position, ways) in ply {
            for (_, child) in position.successors() {
                let Some(sum) = total.checked_add(ways) else { return counts };
                total = sum;
                *next.entry(child).or_default() += ways;
            }
        }
        counts.push(total);
        ply = next;
    }
}

#[test]
fn counts_are_exact_to_128_bits_and_refused_beyond() {
    let kings = "B:WK32:BK1".parse().unwrap();
    let counts = counts_by_merging(kings);
    let perft = Perft::new().threads(2).hash_mib(16);
    let deepest = counts.len() as u8;
    assert!(counts[44] > u128::from(u64::MAX));
    for depth in [25, 45, deepest] {
        assert_eq!(perft.count(&kings, depth), Ok(counts[usize::from(depth) - 1]));
    }
    for depth in [deepest + 1, Perft::MAX_DEPTH] {
        assert_eq!(perft.count(&kings, depth), Err(PerftError::Overflow));
    }
}

#[test]
fn progress_rises_to_the_whole() {
    for (threads, hash_mib, depth) in [(1, 0, 10), (2, 0, 10), (1, 1, 13), (2, 1, 13)] {
        let mut shares = Vec::new();
        let perft = Perft::new().threads(threads).hash_mib(hash_mib);
        let counts = perft.count_each(&[Position::START], depth, |share| shares.push(share));
        assert_eq!(counts, Ok(vec![PUBLISHED[usize::from(depth)]]));
        assert!(shares.is_sorted() && shares.last() == Some(&1.0), "{shares:?}");
        assert!(threads > 1 || shares.len() > 100);
        let is_steady = (0.0..0.1).contains(&shares[0])
            && shares.windows(2).all(|pair| pair[1] - pair[0] < 0.1);
        assert!(threads > 1 || is_steady, "{shares:?}");
    }
}

#[test]
fn positions_that_differ_only_in_the_turn_keep_their_own_counts() {
    let positions =
        ["B:W18,21,K30:BK3,9,12", "W:B18,21,K30:WK3,9,12"].map(|fen| fen.parse().unwrap());
    let expected = positions.map(|position: Position| position.perft(6));
    assert_ne!(expected[0], expected[1]);
    assert_eq!(Perft::new().hash_mib(1).count_each(&positions, 6, |_| {}).unwrap(), expected);
    assert_eq!(Perft::new().hash_mib(1).count_each(&[], 6, |_| {}), Ok(vec![]));
}

#[test]
fn roots_that_share_a_table_keep_their_own_counts() {
    let replies =
        |(_, child): (_, Position)| child.successors().map(|(_, next)| next).collect::<Vec<_>>();
    // More than share one, with one given twice, and one in which the other side moves.
    let mut roots: Vec<Position> =
        Position::START.successors().flat_map(replies).take(20).collect();
    roots.extend([roots[19], roots[0].flipped(), roots[0]]);
    let expected = Perft::new().count_each(&roots, 9, |_| {});
    for mib in [1, 16] {
        assert_eq!(Perft::new().threads(2).hash_mib(mib).count_each(&roots, 9, |_| {}), expected);
    }
    // Counts of several digits.
    let kings = ["B:WK32:BK1", "B:WK32:BK5", "B:WK27:BK10"].map(|fen| fen.parse().unwrap());
    let expected = kings.map(|position| counts_by_merging(position)[39]);
    assert_eq!(Perft::new().hash_mib(16).count_each(&kings, 40, |_| {}).unwrap(), expected);
}

#[test]
fn settings_past_their_limits_are_refused() {
    let refusal = |perft: Perft, depth| perft.count(&Position::START, depth).unwrap_err();
    assert_eq!(refusal(Perft::new(), 129), PerftError::Depth(129));
    assert_eq!(refusal(Perft::new().threads(0), 1), PerftError::Threads(0));
    assert_eq!(refusal(Perft::new().threads(257), 1), PerftError::Threads(257));
    assert_eq!(refusal(Perft::new().hash_mib(usize::MAX), 1), PerftError::HashSize(usize::MAX));
    for &set in InstructionSet::ALL.iter().filter(|set| !set.is_supported()) {
        assert_eq!(refusal(Perft::new().instruction_set(set), 1), PerftError::Unsupported(set));
    }
}

#[test]
fn instruction_sets_are_read_as_people_write_them() {
    for &set in InstructionSet::ALL {
        assert_eq!(set.to_string().parse(), Ok(set));
    }
    assert_eq!(" AVX-512".parse(), Ok(InstructionSet::Avx512));
    assert_eq!("sse".parse::<InstructionSet>(), Err(PerftError::UnknownInstructionSet));
}

/// Makes every path to the last ply, with none of the shortcuts that counting takes.
fn leaves_by_paths(position: &Position, depth: u8) -> u128 {
    let below = |path: &Path| leaves_by_paths(&position.play_unchecked(path.to_move()), depth - 1);
    if depth == 0 { 1 } else { position.legal_paths().iter().map(below).sum() }
}

/// Up to twelve pieces a side, with anything from no kings to kings alone.
fn any_position() -> impl Strategy<Value = Position> {
    let pieces = vec((1..=32_u8, 0..8_u8), 2..=24);
    (pieces, 0..=8_u8, any::<bool>()).prop_map(|(pieces, kings_in_eight, flip)| {
        let mut setup = Setup::empty(Color::Black);
        for ((number, rank), color) in pieces.into_iter().zip(Color::ALL.into_iter().cycle()) {
            let square = Square::new(number).unwrap();
            let is_king = rank < kings_in_eight || Bitboard::crowning_row(color).contains(square);
            setup.put(square, Piece::new(color, if is_king { Role::King } else { Role::Man }));
        }
        let position = Position::try_from(setup).unwrap();
        if flip { position.flipped() } else { position }
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 300,
        rng_seed: RngSeed::Fixed(8),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn every_path_matches_the_plain_perft(position in any_position(), depth in 1..=5_u8) {
        assert_matches_plain(&position, depth);
    }

    /// Deep enough that plies are stored.
    #[test]
    fn a_table_changes_no_count(position in any_position(), depth in 6..=7_u8, distinct: bool) {
        let perft = Perft::new().threads(2).distinct(distinct);
        prop_assert_eq!(perft.count(&position, depth), perft.hash_mib(1).count(&position, depth));
    }

    #[test]
    fn the_plain_perft_matches_a_walk_of_every_path(position in any_position()) {
        prop_assert_eq!(position.perft(4), leaves_by_paths(&position, 4));
    }

    #[test]
    fn successors_come_in_the_order_of_the_list(position in any_position()) {
        let moves: Vec<_> = position.successors().map(|(m, _)| m).collect();
        prop_assert_eq!(position.successors().size_hint(), (moves.len(), Some(moves.len())));
        prop_assert_eq!(moves, position.legal_moves().to_vec());
    }
}
