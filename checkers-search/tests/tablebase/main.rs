//! The engine with tables of results alone, which start above two pieces here, not six; and under
//! the forty-move rule.

mod rule;

use std::{
    fs,
    sync::{
        LazyLock,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    time::Duration,
};

use checkers_core::{Game, Position};
use checkers_search::{
    Engine, Forecast, Limits, Options, Score, Stop, Tablebase,
    tablebase::{Build, Verdict},
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Four pieces with distances, and with results alone.
static FOUR: LazyLock<[Tablebase; 2]> = LazyLock::new(|| {
    [4, 2].map(|distance_pieces| {
        let folder = tempfile::tempdir().unwrap();
        Build::new(&folder, 4).unwrap().wdl_above(distance_pieces).run(|_| {}).unwrap();
        let files = fs::read_dir(&folder).unwrap();
        Tablebase::from_bytes(files.map(|file| fs::read(file.unwrap().path()).unwrap()))
    })
});

/// Random positions of three and four pieces.
fn some_of_four(count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let fens = std::iter::repeat_with(move || {
        let (turn, split) = (["B", "W"][rng.random_range(0..2)], rng.random_range(1..3));
        let pieces: Vec<_> = (0..rng.random_range(3..=4))
            .map(|_| format!("{}{}", ["", "K"][rng.random_range(0..2)], rng.random_range(1..=32)))
            .collect();
        format!("{turn}:W{}:B{}", pieces[..split].join(","), pieces[split..].join(","))
    });
    fens.filter_map(|fen| fen.parse().ok()).take(count)
}

fn long_wins() -> impl Iterator<Item = Position> {
    some_of_four(2500).filter(|position| matches!(FOUR[0].probe(position), Ok(Verdict::Win(25..))))
}

#[test]
fn best_moves_and_a_shallow_search_both_win_with_results_alone() {
    let mut engine = Engine::new(Options::default().hash_mib(1).tablebase(FOUR[1].clone()));
    let mut search =
        |game: &Game| engine.search(game, Limits::depth(1), &Stop::new(), |_| {}).best();
    let mut look_up = |game: &Game| FOUR[1].best_move(&game.position()).unwrap();
    for player in [&mut search as &mut dyn FnMut(&Game) -> _, &mut look_up] {
        for start in long_wins().step_by(3) {
            let mut game = Game::from_position(start);
            while game.outcome().is_none() {
                let position = game.position();
                let defence = (position.turn() != start.turn())
                    .then(|| FOUR[game.moves().len() / 2 % 2].best_move(&position).unwrap());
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
    for position in some_of_four(600).filter(Position::has_move) {
        let report = engine.search(&position.into(), Limits::depth(2), &Stop::new(), |_| {});
        for line in report.lines() {
            let wdl =
                FOUR[0].probe_wdl(&position.play_unchecked(line.moves()[0])).unwrap().reversed();
            assert_eq!(line.score().cmp(&Score::ZERO) as i32, wdl as i32 - 1, "{position}");
        }
        assert!(
            report.lines().is_sorted_by_key(|line| Score::ZERO.cmp(&line.score())),
            "{position}"
        );
        match (report.forecast(), FOUR[0].probe(&position).unwrap()) {
            (Forecast::Win(said), Verdict::Win(plies))
            | (Forecast::Loss(said), Verdict::Loss(plies)) => {
                assert!(said >= plies.into(), "{position}")
            }
            (Forecast::SureWin(None), Verdict::Win(_))
            | (Forecast::SureLoss(None), Verdict::Loss(_))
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
    assert_eq!(report.forecast(), Forecast::SureWin(None));
}

/// A clock that moves a millisecond each time that it is read stands in for a slow disk, since it
/// is read before every probe.
#[test]
fn slow_probes_do_not_overstep_the_clock() {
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
