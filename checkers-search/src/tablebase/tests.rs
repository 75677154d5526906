//! The two builders against each other. Results are built above two pieces here, not six.

use std::{collections::HashMap, fs, path::Path, sync::LazyLock};

use checkers_core::{Game, Position};
use rayon::prelude::*;
use tempfile::TempDir;

use super::{
    index::Positions,
    layout::{Layout, Placement},
    material::Material,
    memory::Memory,
    probe::has_threat,
    *,
};
use crate::{Engine, Forecast, Limits, Options, Stop};

fn build(folder: &Path, pieces: usize, distance_pieces: usize) -> Tablebase {
    Build::new(folder, pieces).unwrap().wdl_above(distance_pieces).run(|_| {}).unwrap()
}

fn built(pieces: usize, distance_pieces: usize) -> (TempDir, Tablebase) {
    let folder = tempfile::tempdir().unwrap();
    let tables = build(folder.path(), pieces, distance_pieces);
    (folder, tables)
}

fn contents(folder: &Path) -> HashMap<PathBuf, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into(), fs::read(entry.path()).unwrap())).collect()
}

/// Four pieces with distances, and with results alone.
static FOUR: LazyLock<[Tablebase; 2]> = LazyLock::new(|| {
    [4, 2].map(|distance_pieces| {
        Tablebase::from_bytes(contents(built(4, distance_pieces).0.path()).into_values())
    })
});

fn every(step: usize, material: Material) -> Vec<Position> {
    let positions = Positions::new(material);
    (0..material.len()).step_by(step).filter_map(|index| positions.from(index).next()?).collect()
}

fn some_of_four(step: usize) -> impl Iterator<Item = Position> {
    Ending::up_to(4)
        .filter(|ending| ending.pieces() > 2)
        .flat_map(Ending::slices)
        .flat_map(move |slice| every(step, slice))
}

/// Compares the totals, and every stored position. All others follow from those.
fn assert_all_agree(distances: &Tablebase, results: &Tablebase) {
    let mut compared = 0;
    for file in results.0.files().filter_map(|file| file.results()) {
        let (old, mut memory) = (distances.0.file(file.ending).unwrap(), Memory::new());
        memory.allocate(file.ending).unwrap();
        old.distances().unwrap().load(&mut memory).unwrap();
        for (slice, old) in file.slices.iter().zip(old.slices()) {
            assert_eq!(slice.counts, old.counts, "{slice:?}");
            let material = slice.material;
            let [own, others] = [material.mover, material.other].map(Layout::of);
            let tiles_of = |own| {
                (0..others.groups.len())
                    .map(|other| file.tile(material, [own, other]).unwrap())
                    .collect()
            };
            let tiles: Vec<Vec<_>> = (0..own.groups.len()).into_par_iter().map(tiles_of).collect();
            for (cell, position) in
                memory.cells(material).iter().zip(Positions::new(material).from(0))
            {
                let Some(position) = position.filter(|at| !at.has_capture() && !has_threat(at))
                else {
                    continue;
                };
                let [mover, other] = Placement::both(&position);
                let (column, row) = (own.seat(mover), others.seat(other));
                let bit = |plane: &plane::Plane| {
                    plane.word(row.number, column.number / 64) >> (column.number % 64) & 1
                };
                assert_eq!(
                    2 - tiles[column.group][row.group].iter().map(bit).sum::<u64>(),
                    cell.wdl() as u64,
                    "{position}"
                );
                compared += 1;
            }
        }
    }
    assert!(compared > 4_000_000, "{compared}");
}

#[test]
fn the_builders_agree_on_four_pieces() {
    assert_all_agree(&FOUR[0], &FOUR[1]);
    for position in some_of_four(61) {
        let wdl = FOUR[0].probe(&position).map(Verdict::wdl);
        assert_eq!(
            [FOUR[0].probe_wdl(&position), FOUR[1].probe_wdl(&position)],
            [wdl; 2],
            "{position}"
        );
        assert!([None, FOUR[0].probe(&position)].contains(&FOUR[1].probe(&position)), "{position}");
    }
    assert_eq!(FOUR[0].probe_wdl(&Position::START), None);
    assert_eq!(FOUR[1].verify_sample(20_000, |_| {}).unwrap(), []);
}

#[test]
#[ignore = "takes minutes, and needs six-piece tables in the default folder"]
fn the_builders_agree_on_six_pieces() {
    assert_all_agree(&Tablebase::open_default().unwrap().unwrap(), &built(6, 2).1);
}

#[test]
fn any_missing_file_of_results_is_rebuilt_alone_and_the_same() {
    let (folder, _) = built(3, 2);
    let whole = contents(folder.path());
    for name in whole.keys() {
        fs::remove_file(folder.path().join(name)).unwrap();
        let build = Build::new(&folder, 3).unwrap().wdl_above(2).threads(1);
        assert_eq!(build.estimate().files(), 1);
        build.run(|_| {}).unwrap();
        assert!(contents(folder.path()) == whole, "{name:?}");
    }
}

#[test]
fn distances_are_kept_and_replace_results() {
    let (folder, _) = built(3, 3);
    let whole = contents(folder.path());
    fs::remove_file(folder.path().join("1m1k-0m1k.ctb")).unwrap();
    let mixed = build(folder.path(), 3, 2);
    assert_eq!(mixed.slices().filter(|slice| !slice.has_distances()).count(), 2);
    assert_eq!(mixed.verify(|_| {}).unwrap(), []);
    drop(mixed);
    build(folder.path(), 3, 3);
    assert!(contents(folder.path()) == whole);
}

#[test]
fn wrong_results_disagree_with_their_successors() {
    // The file is well-formed, but says that everything is won.
    let (folder, tables) = built(3, 2);
    let ending =
        Ending::of(material::Army { men: 0, kings: 2 }, material::Army { men: 0, kings: 1 });
    drop(tables);
    let (encoder, path) = (format::results::Encoder::new(), folder.path().join(ending.file_name()));
    let mut writer =
        format::results::Writer::new(fs::File::create(&path).unwrap(), ending, &encoder).unwrap();
    for material in ending.slices() {
        let plane =
            plane::Plane::new(Layout::of(material.other).len(), Layout::of(material.mover).len());
        let results = &[plane.clone(), plane.clone()];
        let sheet = format::results::Sheet {
            material,
            groups: [0, 0],
            counts: [0; 3],
            stored: plane,
            results,
            stages: Vec::new(),
        };
        writer.add(&sheet.encode(&encoder)).unwrap();
    }
    writer.finish().unwrap();
    let warnings = Tablebase::open(&folder).unwrap().verify_sample(1000, |_| {}).unwrap();
    assert!(
        warnings[0].to_string().contains("0m2k-0m1k.ctb: the endgame table disagrees"),
        "{warnings:?}"
    );
}

/// The definition, with no help from the files' stages.
fn falls_within(
    lost: &Position,
    rounds: usize,
    known: &mut HashMap<(Position, usize), bool>,
) -> bool {
    if let Some(&falls) = known.get(&(*lost, rounds)) {
        return falls;
    }
    let falls = lost.successors().filter(|&(m, _)| lost.is_reversible(m)).all(|(_, won)| {
        rounds > 0
            && won.successors().any(|(m, next)| {
                FOUR[0].probe_wdl(&next) == Some(Wdl::Loss)
                    && (!won.is_reversible(m) || falls_within(&next, rounds - 1, known))
            })
    });
    known.insert((*lost, rounds), falls);
    falls
}

#[test]
fn distances_to_a_conversion_are_exact() {
    let (mut known, mut longest) = (HashMap::new(), 0);
    let three = Ending::up_to(3).filter(|ending| ending.pieces() == 3).flat_map(Ending::slices);
    for lost in three
        .flat_map(|slice| every(29, slice))
        .filter(|at| FOUR[0].probe_wdl(at) == Some(Wdl::Loss))
    {
        let rounds = Conversions::new(&FOUR[1], &[], &mut || false).rounds(&lost);
        assert_eq!(rounds, (0..).find(|&rounds| falls_within(&lost, rounds, &mut known)), "{lost}");
        longest = longest.max(rounds.unwrap());
    }
    assert!(longest > 12, "{longest}");
}

fn long_wins() -> impl Iterator<Item = Position> {
    some_of_four(2503)
        .filter(|position| matches!(FOUR[0].probe(position), Some(Verdict::Win(25..))))
}

#[test]
fn best_moves_and_a_shallow_search_both_win_with_results_alone() {
    let mut engine = Engine::new(Options::default().hash_mib(1).tablebase(FOUR[1].clone()));
    let mut search =
        |game: &Game| engine.search(game, Limits::depth(1), &Stop::new(), |_| {}).best();
    let mut look_up = |game: &Game| FOUR[1].best_move(&game.position());
    for player in [&mut search as &mut dyn FnMut(&Game) -> _, &mut look_up] {
        for start in long_wins().step_by(3) {
            let mut game = Game::from_position(start);
            while game.outcome().is_none() {
                let position = game.position();
                let defence = (position.turn() != start.turn())
                    .then(|| FOUR[game.moves().len() / 2 % 2].best_move(&position));
                game.play(defence.unwrap_or_else(|| player(&game)).unwrap()).unwrap();
            }
            assert_eq!(game.outcome().unwrap().winner(), Some(start.turn()), "{start}");
        }
    }
    assert!(long_wins().count() > 60);
}

#[test]
fn every_line_has_its_result_and_none_is_called_proved_without_a_proof() {
    let mut engine =
        Engine::new(Options::default().hash_mib(1).lines(20).tablebase(FOUR[1].clone()));
    for position in some_of_four(9973).filter(Position::has_move) {
        let report = engine.search(&position.into(), Limits::depth(2), &Stop::new(), |_| {});
        for line in report.lines() {
            let wdl =
                FOUR[0].probe_wdl(&position.play_unchecked(line.moves()[0])).unwrap().reversed();
            assert_eq!(line.score().0.signum(), wdl as i32 - 1, "{position}");
        }
        assert!(report.lines().is_sorted_by_key(|line| -line.score().0.signum()), "{position}");
        match (report.forecast(), FOUR[0].probe(&position).unwrap()) {
            (Forecast::Win(said), Verdict::Win(plies))
            | (Forecast::Loss(said), Verdict::Loss(plies)) => {
                assert!(said >= plies.into(), "{position}")
            }
            (Forecast::TableWin, Verdict::Win(_))
            | (Forecast::TableLoss, Verdict::Loss(_))
            | (Forecast::Draw, Verdict::Draw) => {}
            other => panic!("{position}: {other:?}"),
        }
    }
}

#[test]
fn a_search_from_outside_sees_the_results() {
    let options = Options::default().hash_mib(1).tablebase(FOUR[1].clone());
    let game = "B:W18,K32:B14,K1,K2".parse::<Position>().unwrap().into();
    let report = Engine::new(options).search(&game, Limits::depth(2), &Stop::new(), |_| {});
    assert_eq!(report.forecast(), Forecast::TableWin);
}

/// A clock that moves a millisecond each time that it is read stands in for a slow disk, since it
/// is read before every probe.
#[test]
fn slow_probes_do_not_overstep_the_clock() {
    use std::{
        sync::atomic::{AtomicU64, Ordering::Relaxed},
        time::Duration,
    };
    static READINGS: AtomicU64 = AtomicU64::new(0);
    let options = Options::default()
        .hash_mib(1)
        .tablebase(FOUR[1].clone())
        .timer(|| Duration::from_millis(READINGS.fetch_add(1, Relaxed)));
    let mut engine = Engine::new(options);
    for fen in ["B:WK32:BK1,K30", "B:WK20,K32:BK1,K11,K18"] {
        let game = fen.parse::<Position>().unwrap().into();
        let report = engine.search(
            &game,
            Limits::move_time(Duration::from_millis(30)),
            &Stop::new(),
            |_| {},
        );
        assert!(
            report.best().is_some() && report.elapsed() < Duration::from_millis(60),
            "{report:?}"
        );
    }
}
