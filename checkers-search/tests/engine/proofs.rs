//! Proved scores against an exact solution under both draw rules, whatever was searched before.

use std::collections::HashMap;

use checkers_core::{Game, Position, QUIET_PLY_LIMIT, unstable::passed};
use checkers_search::{Engine, Limits, Options, Report, Skill, tablebase::Verdict};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::{game, options, tables::TABLES, think};

/// The value of a game. The count of quiet plies only rises until it is reset, so no line loops.
struct Exact<'a> {
    game: &'a Game,
    known: HashMap<(Position, usize), Verdict>,
}

impl Exact<'_> {
    fn of(game: &Game) -> Verdict {
        Exact { game, known: HashMap::new() }.best(game.position(), game.quiet_plies())
    }

    fn best(&mut self, position: Position, quiet_plies: usize) -> Verdict {
        let value = |(m, next)| {
            // No win of three pieces takes forty moves.
            let after = if position.is_reversible(m) {
                self.value(next, quiet_plies + 1)
            } else {
                TABLES.probe(&next).unwrap()
            };
            match after {
                Verdict::Win(plies) => Verdict::Loss(plies + 1),
                Verdict::Draw => Verdict::Draw,
                Verdict::Loss(plies) => Verdict::Win(plies + 1),
            }
        };
        position.successors().map(value).max().unwrap_or(Verdict::Loss(0))
    }

    fn value(&mut self, position: Position, quiet_plies: usize) -> Verdict {
        if let Some(&value) = self.known.get(&(position, quiet_plies)) {
            return value;
        }
        let is_third = self.game.positions().iter().filter(|&&p| p == position).count() >= 2;
        let is_drawn = position.has_move() && (is_third || quiet_plies >= QUIET_PLY_LIMIT);
        let value = if is_drawn { Verdict::Draw } else { self.best(position, quiet_plies) };
        self.known.insert((position, quiet_plies), value);
        value
    }
}

/// A game of this many kings' steps that ends in the position, and is not drawn on the way.
fn game_to(end: Position, plies: usize, rng: &mut Xoshiro256PlusPlus) -> Option<Game> {
    let mut positions = vec![end];
    while positions.len() <= plies {
        let turned = passed(positions.last().unwrap());
        let steps = turned.successors().filter(|&(m, _)| turned.is_reversible(m));
        let is_fit = |before: &Position| {
            !before.has_capture() && positions.iter().filter(|&p| p == before).count() < 2
        };
        positions.push(steps.map(|(_, p)| passed(&p)).filter(is_fit).choose(rng)?);
    }
    let mut game = Game::from_position(positions.pop()?);
    for &next in positions.iter().rev() {
        game.play(game.position().successors().find(|&(_, p)| p == next)?.0).unwrap();
    }
    Some(game)
}

/// Games that end in a short win or loss, at about the moment when forty moves leave no time for it.
fn late_games(seed: u64) -> impl Iterator<Item = Game> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let attempt = move || {
        let [a, b, c] = [0; 3].map(|_| rng.random_range(1..=32));
        let third = [String::new(), format!(",K{c}"), format!(",{c}")];
        let (turn, third) =
            (["B", "W"][rng.random_range(..2usize)], &third[rng.random_range(..3usize)]);
        let end: Position = format!("{turn}:WK{a}:BK{b}{third}").parse().ok()?;
        let (Verdict::Win(plies @ 3..=13) | Verdict::Loss(plies @ 3..=13)) =
            TABLES.probe(&end).ok()?
        else {
            return None;
        };
        game_to(
            end,
            QUIET_PLY_LIMIT - 3 - usize::from(plies) + rng.random_range(..6usize),
            &mut rng,
        )
    };
    std::iter::repeat_with(attempt).flatten()
}

fn proof(report: &Report) -> Option<Verdict> {
    let win = report.score().win_in().map(|plies| Verdict::Win(plies as u16));
    win.or(report.score().loss_in().map(|plies| Verdict::Loss(plies as u16)))
}

fn holds(claim: Verdict, truth: Verdict) -> bool {
    match claim {
        Verdict::Win(_) => truth >= claim,
        _ => truth <= claim,
    }
}

fn analyse(engine: &mut Engine, game: &Game) -> Option<Verdict> {
    proof(&engine.analyse(game, Limits::depth(22)))
}

fn engines() -> impl Iterator<Item = Engine> {
    let expert = options(Skill::Expert);
    let with_tables = expert.clone().tablebase(TABLES.clone());
    let on_threads = |options: Options| [options.clone(), options.threads(3)];
    [expert, with_tables].into_iter().flat_map(on_threads).map(Engine::new)
}

#[test]
fn a_proof_is_exact_under_both_draw_rules_after_any_other_history() {
    for (seed, mut engine) in (1..).zip(engines()) {
        let (mut taken_away, mut kept) = (0, 0);
        for late in late_games(seed).take(40) {
            let (bare, truth) = (Game::from_position(late.position()), Exact::of(&late));
            let plain = TABLES.probe(&late.position()).ok();
            let mut earlier = late.clone();
            earlier.undo();
            earlier.undo();
            analyse(&mut engine, &earlier);
            assert_eq!(analyse(&mut engine, &bare), plain, "{}", late.position());
            let said = analyse(&mut engine, &late);
            assert!(said.is_none_or(|said| holds(said, truth)), "{said:?}, not {truth}: {late:?}");
            assert_eq!(analyse(&mut engine, &bare), plain, "spoiled by {late:?}");
            assert!(said.is_some() || Some(truth) != plain, "{truth} is unproved: {late:?}");
            taken_away += usize::from(truth == Verdict::Draw);
            kept += usize::from(said.is_some());
        }
        assert!(taken_away >= 8 && kept >= 8, "{taken_away} and {kept}");
    }
}

#[test]
fn a_loss_found_in_one_history_does_not_hide_a_repetition_in_the_next() {
    for mut engine in engines() {
        assert!(analyse(&mut engine, &game("B:WK21:BK10", "10-7")).is_some());
        let repeated = game("B:WK21:BK10", "10-7 21-25 7-10 25-21 10-7");
        let report = engine.analyse(&repeated, Limits::depth(30));
        assert_eq!(proof(&report), None);
        assert_eq!(repeated.position().notation(report.best().unwrap()).to_string(), "21-17");
    }
}

#[test]
fn a_repetition_in_one_history_does_not_lengthen_a_win_in_the_next() {
    for mut engine in engines() {
        let repeated = game("B:WK21:BK1,K31", "1-6 21-17 6-1 17-21 1-6 21-17 6-2 17-14");
        engine.analyse(&repeated, Limits::depth(30));
        assert_eq!(analyse(&mut engine, &game("B:WK14:BK2,K31", "")), Some(Verdict::Win(11)));
    }
}

#[test]
fn a_search_that_is_cut_short_claims_no_loss_that_another_move_avoids() {
    let kings = (1..=32).flat_map(|a| (1..a).map(move |b| format!("W:WK{a}:BK{b},K{}", 33 - a)));
    let positions = kings.filter_map(|fen| fen.parse::<Position>().ok());
    let mut engine = Engine::new(options(Skill::Hard).hash_mib(1));
    let mut claims = 0;
    for position in positions.step_by(3) {
        for nodes in (1..40).map(|n| n * n) {
            let limits = Limits::nodes(nodes);
            if let Some(said) = proof(&engine.analyse(&position.into(), limits)) {
                assert!(holds(said, TABLES.probe(&position).unwrap()), "{position}, {nodes} nodes");
                claims += 1;
            }
        }
    }
    assert!(claims > 100, "{claims}");
}

#[test]
fn a_proved_line_runs_to_the_end_of_the_game() {
    let with_tables = options(Skill::Expert).tablebase(TABLES.clone());
    for (options, fen) in [
        (options(Skill::Expert), "B:WK14:BK2,K31"),
        (options(Skill::Expert), "W:W29,25,21,18,15:B13,8,6,5,4"),
        (with_tables.clone(), "B:WK32:BK1,K30"),
        (with_tables, "B:W6,K32:BK1,K30"),
    ] {
        let mut played = game(fen, "");
        let report = think(options, &played, Limits::depth(24).analysis());
        let plies = report.score().win_in().or(report.score().loss_in());
        assert_eq!(plies, Some(report.pv().len() as u32), "{fen}");
        report.pv().iter().for_each(|&m| played.play(m).unwrap());
        assert!(!played.position().has_move(), "{fen}");
    }
}
