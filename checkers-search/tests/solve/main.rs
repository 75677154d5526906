//! The solver, through its public API. The tables of four pieces say what is true.

mod limits;
mod soundness;

use std::sync::LazyLock;

use checkers_core::{Game, Move, Position};
use checkers_search::{
    Limits, Options, Stop, Tablebase,
    solve::{Answer, FortyMoveRule, Solution, Solver},
    tablebase::{Build, Verdict, Wdl},
};

fn build(pieces: usize) -> Tablebase {
    let folder = format!("{}/solve-{pieces}", env!("CARGO_TARGET_TMPDIR"));
    Build::new(folder, pieces).unwrap().run(|_| {}).unwrap()
}

static THREE: LazyLock<Tablebase> = LazyLock::new(|| build(3));
static FOUR: LazyLock<Tablebase> = LazyLock::new(|| build(4));

fn position(fen: &str) -> Position {
    fen.parse().unwrap()
}

fn with(tables: &Tablebase) -> Options {
    Options::default().tablebase(tables.clone())
}

fn solve(options: Options, game: impl Into<Game>, nodes: u64) -> Solution {
    Solver::new(options).solve(&game.into(), Limits::nodes(nodes), &Stop::new(), |_| {})
}

fn written(position: &Position, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|&m| position.notation(m).to_string()).collect()
}

#[test]
fn a_draw_by_endless_play_is_proved_with_no_tables() {
    let kings = position("B:WK32:BK1");
    let solution = solve(Options::default(), kings, 1_000_000);
    assert_eq!(solution.answer(), Answer::Draw);
    assert_eq!(written(&kings, solution.keys()), ["1-5", "1-6"]);
    assert_eq!(solution.forty_move_rule(), FortyMoveRule::ChangesNothing);
}

#[test]
fn so_is_a_fortress_in_the_double_corner() {
    let fortress = solve(Options::default(), position("B:WK28,K32:BK1,K5"), 2_000_000);
    assert_eq!(fortress.answer(), Answer::Draw);
}

#[test]
fn a_shot_is_solved_to_the_last_move() {
    // Two men are given for two, and the last is trapped.
    let shot = position("W:W19,27,31:B5,12,17");
    let solution = solve(with(&FOUR), shot, 100_000);
    assert_eq!(solution.answer(), Answer::Win);
    assert_eq!(written(&shot, solution.keys()), ["19-16"]);
    assert_eq!(solution.line().end().outcome().unwrap().winner(), Some(shot.turn()));
    assert!(solution.line().to_string().contains(" 2. 12x19 27-23* 3. 19x26 31x13 "));
}

#[test]
fn in_the_tables_the_line_is_the_longest_defence_to_the_shortest_win() {
    let hunt = position("B:WK32:BK1,K30");
    assert_eq!(THREE.probe(&hunt), Ok(Verdict::Win(27)));
    assert_eq!(solve(with(&THREE), hunt, 1).line().moves().len(), 27);
    let (_, hunted) = hunt.successors().min_by_key(|(_, next)| THREE.probe(next).ok()).unwrap();
    let lost = solve(with(&THREE), hunted, 1);
    assert_eq!((lost.answer(), lost.line().moves().len()), (Answer::Loss, 26));
    assert_eq!(lost.keys().len(), hunted.count_moves());
}

#[test]
fn a_finished_game_is_lost_and_has_no_keys() {
    let solution = solve(Options::default(), position("W:W5:BK1"), 1_000);
    assert_eq!(solution.answer(), Answer::Loss);
    assert!(solution.keys().is_empty() && solution.line().moves().len() == 0);
}

#[test]
fn the_forty_move_rule_is_ignored_and_its_effect_told() {
    // The win takes 27 plies, and its first capture is its last move.
    let after_shuffling = |plies: usize| {
        let mut game = Game::from(position("B:WK32:BK1,K30"));
        for text in ["1-5", "32-28", "5-1", "28-32"].iter().cycle().take(plies) {
            game.play_text(text).unwrap();
        }
        let solution = solve(with(&THREE), game, 1_000_000);
        (solution.answer(), solution.forty_move_rule())
    };
    assert_eq!(after_shuffling(52), (Answer::Win, FortyMoveRule::ChangesNothing));
    assert_eq!(after_shuffling(56), (Answer::Win, FortyMoveRule::Draws));
}

#[test]
fn a_long_win_is_safe_from_the_rule_if_men_move_in_time() {
    let ending = position("B:WK1,29:B2,K18");
    let Ok(Verdict::Win(plies)) = FOUR.probe(&ending) else { panic!("it is won") };
    assert!(plies > 80, "{plies}");
    let solution = solve(with(&FOUR), ending, 1_000_000);
    assert_eq!(solution.forty_move_rule(), FortyMoveRule::ChangesNothing);
}

#[test]
fn a_solution_runs_to_the_end_though_a_table_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    Build::new(&folder, 3).unwrap().run(|_| {}).unwrap();
    std::fs::remove_file(folder.path().join("1m1k-0m1k.ctb")).unwrap();
    let solution =
        solve(with(&Tablebase::open(&folder).unwrap()), position("W:W13,K1:B28"), 200_000);
    let outcome = solution.line().end().outcome().expect("the line is whole");
    assert_eq!(
        (solution.answer(), outcome.winner()),
        (Answer::Win, Some(checkers_core::Color::White))
    );
}

#[test]
fn a_depth_is_a_limit() {
    let solution = Solver::default().solve(&Game::new(), Limits::depth(6), &Stop::new(), |_| {});
    assert!(solution.answer() == Answer::Unknown && solution.nodes() < 10_000);
}

#[test]
fn the_solution_wins_under_the_rule_where_the_shortest_win_does_not() {
    let (mut detours, squares) = (0, || (1..=28).step_by(3));
    for (king, man) in squares().flat_map(|king| squares().map(move |man| (king, man))) {
        let Ok(game) = format!("B:WK{king}:B{man},K15:H78").parse::<Game>() else { continue };
        if THREE.probe_under_rule(&game) != Ok(Wdl::Win) {
            continue;
        }
        let (solution, mut played) = (solve(with(&THREE), game.clone(), 10_000), game.clone());
        assert_eq!(solution.forty_move_rule(), FortyMoveRule::ChangesNothing);
        for m in solution.line().moves() {
            assert_eq!(played.outcome(), None, "{}", game.position());
            played.play(m).unwrap();
        }
        assert_eq!(played.outcome().unwrap().winner(), Some(game.position().turn()));
        detours +=
            usize::from(solve(with(&THREE), game.position(), 10_000).line() != solution.line());
    }
    assert!(detours > 5, "{detours}");
}
