use std::sync::LazyLock;

use checkers_core::{Color, Game, Position};
use checkers_search::{
    Engine, Forecast, Limits, Options, Score, Skill, Stop, Tablebase, Tables,
    tablebase::{Build, Verdict},
};

use crate::{game, options, think};

pub static TABLES: LazyLock<Tablebase> = LazyLock::new(|| {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/engine-tables");
    let _ = std::fs::remove_dir_all(folder);
    Build::new(folder, 3).unwrap().run(|_| {}).unwrap()
});

/// Won in 27 plies, the capture coming only at the very end.
const HUNT: &str = "B:WK32:BK1,K30";

fn expert() -> Options {
    options(Skill::Expert).tablebase(TABLES.clone())
}

/// The hunt's position again after this many quiet plies, a multiple of four.
fn hunt_after(plies: usize) -> Game {
    game(HUNT, &vec!["1-5 32-28 5-1 28-32"; plies / 4].join(" "))
}

#[test]
fn a_hunt_takes_the_fewest_plies() {
    let (mut game, mut engine) = (game(HUNT, ""), Engine::new(expert()));
    while game.outcome().is_none() {
        let report = engine.search(&game, Limits::infinite(), &Stop::new(), |_| {});
        let plies = report.score().win_in().or(report.score().loss_in());
        assert_eq!(plies, Some(27 - game.moves().len() as u32));
        game.play(report.best().unwrap()).unwrap();
    }
    assert_eq!((game.moves().len(), game.outcome().unwrap().winner()), (27, Some(Color::Black)));
}

#[test]
fn a_draw_that_the_search_sees_in_the_tables_reads_as_one_and_is_certain_only_if_forced() {
    let forecast = |fen| think(expert(), &game(fen, ""), Limits::depth(8)).forecast();
    assert_eq!(forecast("B:W16,K22:B18,K11"), Forecast::Draw);
    assert_eq!(forecast("B:WK23,K7:B15,K6"), Forecast::DrawAsSearched);
    assert!(matches!(forecast("B:W21-32:B1-12"), Forecast::Estimate(_)));
}

#[test]
fn a_win_is_proved_only_if_it_fits_the_forty_moves() {
    let after =
        |plies| think(expert(), &format!("{HUNT}:H{plies}").parse().unwrap(), Limits::depth(4));
    assert_eq!([0, 53].map(|plies| after(plies).forecast()), [Forecast::Win(27); 2]);
    for plies in [54, 79] {
        assert_eq!((after(plies).forecast(), after(plies).score()), (Forecast::Draw, Score::ZERO));
    }
}

#[test]
fn a_slow_win_is_proved_once_the_count_is_seen_to_reset() {
    let late = game("B:WK32:BK1,4", &vec!["1-5 32-28 5-1 28-32"; 18].join(" "));
    let Ok(Verdict::Win(plies)) = TABLES.probe(&late.position()) else { panic!("not a win") };
    assert!(late.quiet_plies() + usize::from(plies) > 80);
    assert!(matches!(think(expert(), &late, Limits::depth(6)).forecast(), Forecast::Win(_)));
    assert!(think(expert(), &late, Limits::nodes(1)).forecast().is_proved());
}

#[test]
fn a_win_that_leads_through_a_third_occurrence_is_not_proved_blindly() {
    // White has seen the position after 28-32 twice, and can draw by making it again.
    let mut game = hunt_after(8);
    game.undo();
    assert_eq!(think(expert(), &game, Limits::depth(6)).score(), Score::ZERO);
}

#[test]
fn a_drawn_ending_is_kept_drawn_with_room_for_the_opponent_to_go_wrong() {
    let is = |position: &Position, verdict: fn(Verdict) -> bool| {
        verdict(TABLES.probe(position).unwrap())
    };
    let is_drawn = |position: &Position| is(position, |verdict| verdict == Verdict::Draw);
    let has_trap = |position: &Position| {
        position.successors().any(|(_, next)| is(&next, |verdict| verdict > Verdict::Draw))
    };
    let kings = (1..=32).flat_map(|a| (1..a).map(move |b| game(&format!("B:WK{a}:BK{b}"), "")));
    let mut traps_set = 0;
    for drawn in kings.filter(|game| is_drawn(&game.position())) {
        let report = think(expert(), &drawn, Limits::infinite());
        assert_eq!((report.forecast(), report.score()), (Forecast::Draw, Score::ZERO));
        let next = drawn.position().play(report.best().unwrap()).unwrap();
        let could_trap =
            drawn.position().successors().any(|(_, next)| is_drawn(&next) && has_trap(&next));
        assert!(is_drawn(&next) && has_trap(&next) == could_trap, "{}", drawn.position());
        traps_set += usize::from(could_trap);
    }
    assert!(traps_set > 50);
}

#[test]
fn the_tree_reaches_the_tables_through_captures() {
    let uncovered = game("B:W5,K32:BK1,K30", "");
    let by_capture = game("B:W6,K32:BK1,K30", "");
    assert!(
        think(expert(), &by_capture, Limits::depth(2))
            .score()
            .win_in()
            .is_some_and(|plies| plies > 10)
    );
    assert_eq!(think(expert(), &uncovered, Limits::depth(1)).missing_tables(), Some(4));
}

#[test]
fn the_lower_levels_have_no_tables_and_give_no_advice() {
    let report = think(expert().skill(Skill::Hard), &game(HUNT, ""), Limits::depth(2));
    assert!(matches!(report.forecast(), Forecast::Estimate(_)) && report.tables_advice().is_none());
}

#[test]
fn among_some_moves_the_tables_speak_of_those_alone() {
    let (won, mut engine) = (game("B:WK29:BK26", ""), Engine::new(expert()));
    let mut forecasts = Vec::new();
    for (m, next) in won.position().successors() {
        let report =
            engine.search_moves(&won, |other| other == m, Limits::depth(9), &Stop::new(), |_| {});
        let expected = match TABLES.probe(&next).unwrap() {
            Verdict::Win(plies) => Forecast::Loss(u32::from(plies) + 1),
            Verdict::Draw => Forecast::Draw,
            Verdict::Loss(plies) => Forecast::Win(u32::from(plies) + 1),
        };
        assert_eq!(report.unwrap().forecast(), expected);
        forecasts.push(expected);
    }
    assert!(forecasts.contains(&Forecast::Win(3)) && forecasts.contains(&Forecast::Win(7)));
}

#[test]
fn a_folder_notices_new_and_mended_files_and_warns_once() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("0m1k-0m1k.ctb"), "checkers tab").unwrap();
    let mut tables = Tables::in_folder(&folder).unwrap();
    assert!(tables.new_warnings()[0].ends_with("truncated") && !tables.refresh());
    assert!(tables.new_warnings().is_empty() && tables.warnings().len() == 1);

    for pieces in [2, 3] {
        Build::new(&folder, pieces).unwrap().run(|_| {}).unwrap();
        assert!(tables.refresh() && tables.warnings().is_empty() && !tables.refresh());
        assert_eq!(tables.tablebase().unwrap().max_pieces(), pieces);
    }
    assert!(Tables::in_folder(folder.path().join("absent")).is_err());
}
