use checkers_core::Position;

use crate::{position, sorted};

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn every_rule_gives_its_paths() {
    for row in rows(include_str!("../cases/rules.tsv")) {
        let (rule, position) = (row[0], position(row[1]));
        let expected = sorted(row[2].split_whitespace().map(String::from));
        let paths = position.legal_paths();
        assert_eq!(sorted(paths.iter().map(ToString::to_string)), expected, "{rule}");
        assert_eq!(position.count_paths(), expected.len(), "{rule}");
        assert_eq!(position.has_move(), !expected.is_empty(), "{rule}");

        let mut moves = sorted(paths.iter().map(|path| path.to_move()));
        moves.dedup();
        assert_eq!(sorted(position.legal_moves()), moves, "{rule}");
        assert_eq!(sorted(position.successors().map(|(m, _)| m)), moves, "{rule}");
        assert_eq!(position.count_moves(), moves.len(), "{rule}");
    }
}

#[test]
fn perft_matches_the_cases_from_both_sides() {
    for row in rows(include_str!("../cases/perft.tsv")) {
        let depth = row[1].parse().unwrap();
        for position in [position(row[0]), position(row[0]).flipped()] {
            assert_eq!(position.perft(depth).to_string(), row[2], "{position}");
            assert_eq!(position.perft_distinct(depth).to_string(), row[3], "{position}");
        }
    }
}

#[test]
fn perft_matches_the_published_counts() {
    let published = [1, 7, 49, 302, 1469, 7361, 36768, 179_740, 845_931, 3_963_680];
    for (depth, count) in (0..).zip(published) {
        assert_eq!(Position::START.perft(depth), count);
    }
}
