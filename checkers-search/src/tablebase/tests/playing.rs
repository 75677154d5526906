//! Winning with results alone.

use std::{
    collections::HashMap,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use checkers_core::{Game, Position};

use super::{FOUR, every, some_of_four};
use crate::{
    Engine, Forecast, Limits, Options, Stop,
    tablebase::{Conversions, Verdict, Wdl, material::Ending},
};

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
