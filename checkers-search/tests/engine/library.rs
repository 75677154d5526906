//! What other programs build on: settings, threads, networks, and searches of their own design.

use std::{
    sync::{
        atomic::{AtomicU64, Ordering::Relaxed},
        mpsc,
    },
    time::Duration,
};

use checkers_core::{Color, Game, Position, Square};
use checkers_search::{
    Background, Chances, Engine, Event, Limits, Network, NetworkError, Options, Score, Skill, Stop,
    Strength,
};

use crate::{game, options, think};

const FORMAT_3: &[u8] = include_bytes!("network-3.bin");

/// A clock on a machine so busy that a second passes between any two readings.
fn racing_timer() -> Duration {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    Duration::from_secs(READINGS.fetch_add(1, Relaxed))
}

#[test]
fn a_counted_search_is_the_same_however_slow_the_machine() {
    let named = Skill::ALL.map(options);
    let steps = Strength::all().map(|step| options(Skill::Expert).strength(step));
    for options in named.into_iter().chain(steps) {
        for limits in [Limits::nodes(5000), Limits::depth(7)] {
            let slow = think(options.clone().timer(racing_timer), &Game::new(), limits);
            let usual = think(options.clone(), &Game::new(), limits);
            assert_eq!((slow.nodes(), slow.lines()), (usual.nodes(), usual.lines()), "{options:?}");
        }
    }
}

#[test]
fn time_is_read_from_the_timer_that_is_given() {
    let timed = options(Skill::Expert).timer(racing_timer);
    let report = think(timed, &Game::new(), Limits::move_time(Duration::from_secs(20)));
    assert!(report.elapsed() >= Duration::from_secs(20) && report.nodes() < 20_000);
}

#[test]
fn only_the_allowed_moves_are_searched() {
    let (mut engine, shot) =
        (Engine::new(options(Skill::Expert)), game("B:W23,24,29,32:B6,10,15,16", ""));
    let mut search = |allowed: &dyn Fn(String) -> bool| {
        let allowed = |m| allowed(shot.position().notation(m).to_string());
        engine.search_moves(&shot, allowed, Limits::depth(8), &Stop::new(), |_| {})
    };
    let (only, rest) = (search(&|m| m == "15-19").unwrap(), search(&|m| m != "15-19").unwrap());
    assert_eq!(only.lines()[0].notation().next().unwrap().to_string(), "15-19");
    assert!(rest.best() != only.best() && rest.score() < only.score());
    assert!(search(&|_| false).is_none());
}

#[test]
fn an_evaluation_of_ones_own_decides_the_move_and_may_give_any_number() {
    for square in (9..=12).filter_map(Square::new) {
        let wants_it_empty = move |p: &Position| {
            let for_black = -f64::from(p.pieces(Color::Black).contains(square));
            if p.turn() == Color::Black { for_black } else { -for_black }
        };
        let own = options(Skill::Expert).evaluation(wants_it_empty);
        assert_eq!(think(own, &Game::new(), Limits::depth(1)).best().unwrap().from(), square);
    }
    for (men, read) in [(f64::NAN, 0.0), (f64::INFINITY, 50.0), (-1e30, -50.0)] {
        let mut engine = Engine::new(options(Skill::Expert).evaluation(move |_| men));
        assert_eq!(engine.evaluate(&Position::START).men(), read);
        let report = engine.play(&Game::new(), Limits::depth(7));
        assert!(report.score().men().abs() <= 50.0, "{}", report.score());
    }
}

#[test]
fn the_background_does_its_jobs_in_order_and_a_ponder_waits_for_its_hit() {
    let mut engine = Background::new(Engine::new(options(Skill::Expert))).unwrap();
    let (sender, done) = mpsc::channel();
    let (pondered, endless) = (Stop::new(), Stop::new());
    for (limits, stop) in
        [(Limits::depth(2).pondering(), &pondered), (Limits::infinite(), &endless)]
    {
        let (sender, hit) = (sender.clone(), pondered.clone());
        engine.search(Game::new(), limits, stop, move |event| match event {
            Event::Progress(report) if report.depth() == 2 => sender.send(None).unwrap(),
            Event::Progress(_) => {}
            Event::Done(_) => sender.send(Some(hit.is_ponder_hit())).unwrap(),
        });
        engine.queue(|engine| engine.set_options(engine.options().clone().lines(2)));
    }
    assert_eq!(done.recv(), Ok(None));
    pondered.ponder_hit();
    assert_eq!((done.recv(), done.recv()), (Ok(Some(true)), Ok(None)));
    assert_eq!(engine.into_engine().options().get_lines(), 2);
    assert!(endless.is_stopped() && done.try_recv() == Ok(Some(true)));
}

/// In hundredths of a man: an ending, a position with a king, and one of men alone.
fn evaluations(file: &[u8]) -> [f64; 3] {
    let engine = Engine::new(options(Skill::Expert).network(Network::from_bytes(file).unwrap()));
    ["B:W29,30,K1:B5,6,K32", "B:W24-30:B5-10,K32", "B:W22-32:B1-12"]
        .map(|fen| (engine.evaluate(&fen.parse().unwrap()).men() * 100.0).round())
}

#[test]
fn a_network_of_format_3_opens_and_is_saved_unchanged() {
    assert_eq!(evaluations(FORMAT_3), [-2.0, 11.0, 118.0]);
    assert_eq!(Network::from_bytes(FORMAT_3).unwrap().to_bytes(), FORMAT_3);
}

#[test]
fn a_wrong_network_is_refused_with_the_cause() {
    let changed = |at: usize| {
        let mut file = FORMAT_3.to_vec();
        file[at] ^= 4;
        Network::from_bytes(&file).unwrap_err()
    };
    let shape = |at| if let NetworkError::Shape(shape) = changed(at) { Some(shape) } else { None };
    assert!(matches!(changed(0), NetworkError::Foreign));
    assert!(matches!(changed(16), NetworkError::Version(7)));
    assert_eq!(shape(22), Some([192, 516, 16, 32, 4, 9]));
    assert_eq!(shape(30), Some([192, 512, 16, 32, 4, 13]));
    assert!(matches!(changed(90_000), NetworkError::Damaged));
    for file in [&FORMAT_3[..18], &FORMAT_3[..FORMAT_3.len() - 1], &[FORMAT_3, b"\n"].concat()] {
        assert!(matches!(Network::from_bytes(file), Err(NetworkError::Damaged)));
    }
}

#[test]
fn the_later_of_skill_and_strength_counts_and_a_refused_setting_changes_nothing() {
    let mut options = Options::default();
    let mut set = |name, value| {
        let _ = options.set(name, value);
        (options.get_skill(), options.get_strength().map(Strength::get))
    };
    assert_eq!(set("strength", "3"), (None, Some(3)));
    assert_eq!(set("strength", "0"), (None, Some(3)));
    assert_eq!(set("SKILL", " Hard "), (Some(Skill::Hard), Some(11)));
    assert_eq!(set("strength", "12"), (Some(Skill::Expert), Some(12)));
}

#[test]
fn every_score_survives_serde_and_has_sound_chances() {
    let read = |points: i32| serde_json::from_value::<Score>((f64::from(points) / 100.0).into());
    let scores: Vec<_> = (-10_100..=10_100).filter_map(|points| read(points).ok()).collect();
    assert_eq!(scores.len(), 2 * (5000 + 3 * 1000) + 1);
    for position in [Position::START, "B:WK1:BK32".parse().unwrap()] {
        let chances: Vec<_> = scores.iter().map(|&score| Chances::new(score, &position)).collect();
        assert!(chances.is_sorted_by(|a, b| a.expected() <= b.expected()));
        for (score, chances) in scores.iter().zip(chances) {
            assert_eq!(
                serde_json::from_str(&serde_json::to_string(score).unwrap()).ok(),
                Some(*score)
            );
            assert!(chances.draw() >= 0.0 && Chances::new(-*score, &position) == -chances);
            assert_eq!(chances.to_string().contains("win 100%"), score.win_in().is_some());
        }
    }
    assert!(serde_json::from_str::<Skill>("\"master\"").is_err());
    assert!(serde_json::from_str::<Strength>("13").is_err());
}
