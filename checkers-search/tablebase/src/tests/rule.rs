//! The results under the forty-move rule, against the plain solver's.

use super::{FOUR, contents, every, plain::Plain};
use crate::{Build, Tablebase, Wdl, index::Positions, material::Ending, phase::Phases};

/// Tables in which so few quiet plies draw that many small endings are cursed.
fn with_limit(pieces: usize, distance_pieces: usize, limit: u8) -> (tempfile::TempDir, Tablebase) {
    let folder = tempfile::tempdir().unwrap();
    let mut build = Build::new(&folder, pieces).unwrap().wdl_above(distance_pieces);
    build.limit = limit;
    let tables = build.run(|_| {}).unwrap();
    (folder, tables)
}

/// Compares every slice's totals, and one position in `step` at several counts: among them the last
/// at which its result stands, and the next.
fn assert_agree(tables: &Tablebase, plain: &Plain, step: usize) {
    let (limit, mut compared) = (tables.0.limit, 0);
    for material in Ending::up_to(tables.max_pieces()).flat_map(Ending::slices) {
        let mut counts = [0; 3];
        for position in Positions::new(material).from(0).take(material.len() as usize).flatten() {
            counts[plain.truth(&position).wdl as usize] += 1;
        }
        let (file, slice) = tables.0.find(material, true).unwrap();
        assert_eq!(file.slices()[slice].counts, counts, "{material:?}");

        for position in every(step, material) {
            let (truth, mut phases) = (plain.truth(&position), Phases::new(&tables.0, true));
            let last = usize::from(truth.last_count);
            for count in [0, limit / 2, limit * 3 / 4, limit - 1, last, limit.min(last + 1)] {
                assert_eq!(
                    phases.result(&position, count),
                    Ok(truth.at(count)),
                    "{position}, {count}"
                );
            }
            if truth.wdl != Wdl::Draw {
                assert_eq!(phases.length(&position, truth.wdl), Ok(limit - last), "{position}");
            }
            compared += 1;
        }
    }
    println!("{compared} positions agree");
    assert!(compared > 1000);
}

#[test]
fn four_pieces_agree_with_the_plain_solver() {
    assert_agree(&FOUR[0], &Plain::solve(4, 80), 2999);
}

#[test]
fn whole_files_and_overlays_agree_with_it_where_many_wins_are_cursed() {
    let plain = Plain::solve(4, 12);
    let (_folder, tables) = with_limit(4, 3, 12);
    assert_agree(&tables, &plain, 1499);
    assert!(tables.slices().filter(|slice| slice.cursed_wins() > Some(0)).count() > 20);
    assert_eq!(tables.verify_sample(50_000, |_| {}).unwrap(), []);
}

#[test]
#[ignore = "takes minutes"]
fn five_pieces_agree_with_the_plain_solver() {
    for (distance_pieces, limit) in [(5, 80), (4, 30)] {
        assert_agree(&with_limit(5, distance_pieces, limit).1, &Plain::solve(5, limit), 997);
    }
}

#[test]
fn each_slices_longest_phase_is_the_plain_solvers() {
    let plain = Plain::solve(3, 200);
    for slice in FOUR[0].slices().filter(|slice| slice.material().iter().sum::<usize>() <= 3) {
        let truths = every(1, slice.material).into_iter().map(|position| plain.truth(&position));
        let longest =
            truths.filter(|truth| truth.wdl != Wdl::Draw).map(|truth| 200 - truth.last_count);
        assert_eq!(slice.longest_phase(), longest.max().map(u16::from), "{slice:?}");
    }
    let lone_king = FOUR[1].slices().find(|slice| slice.material() == [0, 1, 0, 2]).unwrap();
    assert_eq!(lone_king.longest_phase(), Some(34));
}

#[test]
fn any_missing_file_is_rebuilt_the_same_where_many_wins_are_cursed() {
    let (folder, _) = with_limit(3, 2, 12);
    let whole = contents(folder.path());
    for name in whole.keys() {
        std::fs::remove_file(folder.path().join(name)).unwrap();
        let mut build = Build::new(&folder, 3).unwrap().wdl_above(2);
        build.limit = 12;
        build.run(|_| {}).unwrap();
        assert!(contents(folder.path()) == whole, "{name:?}");
    }
}
