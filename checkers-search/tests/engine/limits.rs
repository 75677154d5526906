use std::{sync::mpsc, thread, time::Duration};

use checkers_core::Game;
use checkers_search::{Clock, Engine, Limits, Skill, Stop};

use crate::{game, options, think};

#[test]
fn a_depth_limit_reports_each_iteration_with_a_legal_line() {
    let mut depths = Vec::new();
    let mut engine = Engine::new(options(Skill::Expert));
    let report =
        engine.search(&Game::new(), Limits::depth(9), &Stop::new(), |p| depths.push(p.depth()));
    assert_eq!(depths, (1..=9).collect::<Vec<_>>());
    assert!(report.pv().len() >= 7);
    let mut replay = Game::new();
    report.pv().iter().for_each(|&m| replay.play(m).unwrap());
}

#[test]
fn a_search_that_ends_while_its_score_is_rising_keeps_its_line() {
    let game = game("B:WK32:BK1,K30", "");
    for nodes in (2000..12_000).step_by(250) {
        let mut last_whole = Vec::new();
        let mut engine = Engine::new(options(Skill::Expert));
        let report = engine.search(&game, Limits::nodes(nodes), &Stop::new(), |progress| {
            last_whole = progress.pv().to_vec();
        });
        assert!(report.pv().len() > 1 || report.pv()[0] != last_whole[0], "{nodes} nodes");
    }
}

#[test]
fn a_node_limit_is_kept_closely() {
    let nodes = think(options(Skill::Expert), &Game::new(), Limits::nodes(20_000)).nodes();
    assert!((20_000..20_200).contains(&nodes), "{nodes}");
}

#[test]
fn one_thread_is_deterministic_and_a_new_game_forgets() {
    for skill in Skill::ALL {
        let mut engine = Engine::new(options(skill));
        let mut search = || {
            engine.new_game();
            let report = engine.play(&Game::new(), Limits::nodes(5000));
            (report.nodes(), report.lines().to_vec())
        };
        assert_eq!(search(), search(), "{skill}");
    }
}

#[test]
fn the_tightest_limits_still_give_a_move() {
    let stopped = Stop::new();
    stopped.stop();
    let no_time = [Limits::move_time(Duration::ZERO), Limits::clock(Clock::new(Duration::ZERO))];
    let mut engine = Engine::new(options(Skill::Expert));
    for limits in [Limits::depth(0), Limits::nodes(0)].into_iter().chain(no_time) {
        let report = engine.play(&Game::new(), limits);
        assert!(report.best().is_some() && report.depth() == 1, "{limits:?}");
    }
    assert!(engine.search(&Game::new(), Limits::infinite(), &stopped, |_| {}).best().is_some());
}

#[test]
fn the_widest_limits_do_not_overflow() {
    let clock = Clock::new(Duration::MAX).increment(Duration::MAX).moves_to_go(0);
    let limits =
        Limits::clock(clock).and(Limits::move_time(Duration::MAX)).and(Limits::depth(u32::MAX));
    let report =
        think(options(Skill::Expert), &game("B:WK32:BK1", ""), limits.and(Limits::nodes(300_000)));
    assert!(report.best().is_some());
}

#[test]
fn another_thread_stops_a_search_on_several_threads() {
    let (stop, (deep_enough, told)) = (Stop::new(), mpsc::channel());
    let signal = stop.clone();
    let thinker = thread::spawn(move || {
        let mut engine = Engine::new(options(Skill::Expert).threads(3));
        engine.search(&Game::new(), Limits::infinite(), &signal, |p| {
            deep_enough.send(p.depth()).unwrap()
        })
    });
    assert!(told.iter().any(|depth| depth == 8));
    stop.stop();
    assert!(thinker.join().unwrap().depth() >= 8);
}

#[test]
fn a_forced_move_is_given_at_once_but_analysed_in_full() {
    let forced = game("B:W21-32:B1-12", "11-15 22-18");
    assert!(think(options(Skill::Expert), &forced, Limits::infinite()).nodes() < 2000);
    assert!(Engine::default().play(&forced, Limits::depth(20)).nodes() < 2000);
    assert_eq!(Engine::default().analyse(&forced, Limits::depth(10)).depth(), 10);
    assert_eq!(think(options(Skill::Expert), &forced, Limits::depth(10)).depth(), 10);
    assert!(think(options(Skill::Expert), &forced, Limits::nodes(9000)).nodes() >= 9000);
}

#[test]
fn the_best_lines_are_different_moves_in_order() {
    for (asked, given) in [(3, 3), (usize::MAX, 7)] {
        let report = think(options(Skill::Expert).lines(asked), &Game::new(), Limits::depth(7));
        let mut moves: Vec<_> = report.lines().iter().map(|line| line.moves()[0]).collect();
        moves.sort();
        moves.dedup();
        assert_eq!(moves.len(), given);
        assert!(report.lines().is_sorted_by(|a, b| a.score() >= b.score()));
    }
}

#[test]
fn the_best_lines_stay_in_order_when_an_iteration_is_cut_short() {
    for nodes in (1000..20_000).step_by(700) {
        let report = think(options(Skill::Expert).lines(5), &Game::new(), Limits::nodes(nodes));
        assert!(report.lines().is_sorted_by(|a, b| a.score() >= b.score()), "{nodes}");
    }
}

#[test]
fn a_finished_game_has_no_move() {
    let report = think(options(Skill::Expert), &game("W:W5:BK1", ""), Limits::infinite());
    assert_eq!((report.best(), report.score().loss_in()), (None, Some(0)));
}
