//! Limits, progress and stopping.

use std::time::Duration;

use checkers_core::{Game, Position};
use checkers_search::{
    Limits, Options, Stop,
    solve::{Answer, Solver},
};

use crate::{position, solve};

#[test]
fn what_is_not_proved_is_unknown() {
    let solution = solve(Options::default(), Position::START, 20_000);
    assert_eq!(solution.answer(), Answer::Unknown);
    assert!((20_000..21_000).contains(&solution.nodes()), "{}", solution.nodes());
    let hurried = Limits::move_time(Duration::from_millis(1));
    assert_eq!(
        Solver::default().solve(&Game::new(), hurried, &Stop::new(), |_| {}).answer(),
        Answer::Unknown
    );
}

#[test]
fn it_reports_progress_and_stops_when_told() {
    let (stop, mut nodes) = (Stop::new(), Vec::new());
    let solution = Solver::default().solve(&Game::new(), Limits::infinite(), &stop, |progress| {
        nodes.push(progress.nodes());
        if nodes.len() == 20 {
            stop.stop();
        }
    });
    assert!(nodes.is_sorted() && solution.nodes() < nodes[19] + 1_000, "{nodes:?}");
}

#[test]
fn it_goes_on_in_a_full_memory() {
    let solution = solve(Options::default().hash_mib(1), Position::START, 200_000);
    assert!(solution.nodes() >= 200_000 && !solution.is_out_of_memory());
}

#[test]
fn it_goes_on_when_the_proofs_of_wins_fill_the_memory() {
    let solution =
        solve(Options::default().hash_mib(1), position("B:WK28,K32:BK1,K2,K3,K5"), 3_000_000);
    assert!(solution.is_out_of_memory());
    assert!(solution.nodes() >= 3_000_000 || solution.answer() == Answer::Win, "{solution:?}");
}

#[test]
fn a_limit_of_nodes_gives_the_same_solution_each_time() {
    let [first, second] =
        [(); 2].map(|()| solve(Options::default(), position("B:WK32:BK1,K30"), 300_000));
    assert_eq!(first.answer(), Answer::Win);
    assert_eq!(
        (first.line(), first.keys(), first.nodes()),
        (second.line(), second.keys(), second.nodes())
    );
}
