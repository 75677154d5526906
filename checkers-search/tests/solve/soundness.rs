//! Whatever the solver says with smaller tables, or none, the larger ones must agree with.

use checkers_core::{Color, Move, Piece, Position, Role, Setup, Square};
use checkers_search::{
    Limits, Options, Stop, Tablebase,
    solve::{Answer, Play, Solution, Solver},
    tablebase::Wdl,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{FOUR, THREE, build, with};

fn random_positions(seed: u64, pieces: usize) -> impl Iterator<Item = Position> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let attempts = std::iter::repeat_with(move || {
        let mut setup = Setup::empty(Color::ALL[rng.random_range(0..2)]);
        for color in Color::ALL.into_iter().cycle().take(pieces) {
            let role = if rng.random() { Role::King } else { Role::Man };
            setup.put(Square::new(rng.random_range(1..=32))?, Piece::new(color, role));
        }
        Position::try_from(setup).ok().filter(|position| position.occupied().len() == pieces)
    });
    attempts.flatten()
}

fn allows(answer: Answer, truth: Wdl) -> bool {
    match answer {
        Answer::Win => truth == Wdl::Win,
        Answer::Draw => truth == Wdl::Draw,
        Answer::Loss => truth == Wdl::Loss,
        Answer::WinOrDraw => truth != Wdl::Loss,
        Answer::DrawOrLoss => truth != Wdl::Win,
        Answer::Unknown => true,
    }
}

/// Tables that know every position that is asked about.
struct Truth<'a>(&'a Tablebase);

impl Truth<'_> {
    fn of(&self, position: &Position) -> Wdl {
        self.0.probe_wdl(position).unwrap()
    }

    fn keys(&self, position: &Position) -> Vec<Move> {
        let keeps = |(_, next): &(_, Position)| self.of(next).reversed() == self.of(position);
        position.successors().filter(keeps).map(|(m, _)| m).collect()
    }

    /// Each star is deserved, each move from ply `sound_from` keeps the result, and a win is played out
    /// unless it `may_stop`.
    fn check_line(&self, start: Position, line: &Play, sound_from: usize, may_stop: bool) {
        let mut position = start;
        for (ply, m) in line.moves().enumerate() {
            assert!(ply < sound_from || self.keys(&position).contains(&m), "{start}: {line}");
            assert!(!line.is_only_move(ply) || self.keys(&position) == [m], "{start}: {line}");
            position = position.play(m).unwrap();
        }
        assert!(
            may_stop || self.of(&position) == Wdl::Draw || !position.has_move(),
            "{start}: {line}"
        );
    }

    fn check(&self, position: Position, solution: &Solution) {
        assert!(allows(solution.answer(), self.of(&position)), "{position}: {solution:?}");
        if !solution.answer().is_settled() {
            return assert!(solution.keys().is_empty() && solution.line().moves().len() == 0);
        }
        let (mut keys, is_forgetful) = (self.keys(&position), solution.is_out_of_memory());
        keys.retain(|m| !solution.undecided().contains(m));
        keys.sort();
        assert_eq!(solution.keys(), keys, "{position}");
        assert_eq!(solution.line().moves().len() > 0, position.has_move(), "{position}");
        assert!(solution.line().moves().take(1).all(|m| keys.contains(&m)), "{position}");
        self.check_line(position, solution.line(), 0, is_forgetful);
        for (line, answer) in solution.tries() {
            let result = self.of(&position.play(line.moves().next().unwrap()).unwrap()).reversed();
            assert!(allows(*answer, result) && result < self.of(&position), "{position}: {line}");
            let sound_from = if answer.is_settled() { 1 } else { usize::MAX };
            self.check_line(position, line, sound_from, is_forgetful || !answer.is_settled());
        }
    }

    /// Checks many solutions, and counts the wins, draws and losses among them.
    fn tally(
        &self,
        options: &Options,
        positions: impl Iterator<Item = Position>,
        nodes: u64,
    ) -> [usize; 3] {
        let solved = positions.map(|position| {
            // A limit on nodes would leave it one thread.
            let (solver, stop) = (Solver::new(options.clone()), Stop::new());
            let limits =
                if options.get_threads() > 1 { Limits::infinite() } else { Limits::nodes(nodes) };
            let solution = solver.solve(&position.into(), limits, &stop, |progress| {
                if progress.nodes() >= nodes {
                    stop.stop();
                }
            });
            self.check(position, &solution);
            solution.answer()
        });
        let answers: Vec<_> = solved.collect();
        [Answer::Win, Answer::Draw, Answer::Loss]
            .map(|kind| answers.iter().filter(|&&a| a == kind).count())
    }
}

#[test]
fn with_no_tables_every_ending_of_two_pieces_is_settled_rightly() {
    let counts =
        Truth(&FOUR).tally(&Options::default(), random_positions(1, 2).take(60), 1_000_000);
    assert!(counts.iter().sum::<usize>() == 60 && !counts.contains(&0), "{counts:?}");
}

#[test]
fn with_no_tables_three_pieces_are_never_misjudged() {
    let counts = Truth(&FOUR).tally(&Options::default(), random_positions(2, 3).take(60), 30_000);
    assert!(!counts.contains(&0), "{counts:?}");
}

#[test]
fn with_smaller_tables_four_pieces_are_never_misjudged() {
    let counts = Truth(&FOUR).tally(&with(&THREE), random_positions(3, 4).take(200), 20_000);
    assert!(!counts.contains(&0), "{counts:?}");
}

#[test]
fn nor_are_they_when_the_memory_fills_again_and_again() {
    // Few even endings are lost for the side to move.
    let lost =
        random_positions(4, 4).filter(|position| Truth(&FOUR).of(position) == Wdl::Loss).take(6);
    let positions = random_positions(4, 4).take(60).chain(lost);
    let counts = Truth(&FOUR).tally(&with(&THREE).hash_mib(1), positions, 200_000);
    assert!(!counts.contains(&0), "{counts:?}");
}

#[test]
fn nor_are_they_by_several_threads() {
    for hash in [1, 16] {
        let options = with(&THREE).threads(3).hash_mib(hash);
        let counts = Truth(&FOUR).tally(&options, random_positions(3, 4).take(200), 40_000);
        assert!(counts[0] > 0 && counts[1] > 0, "{counts:?}");
    }
}

#[test]
fn inside_the_tables_all_is_known() {
    let counts = Truth(&FOUR).tally(&with(&FOUR), random_positions(5, 4).take(100), 1_000);
    assert_eq!(counts.iter().sum::<usize>(), 100);
}

#[test]
#[ignore = "needs the eight-piece tables in their default folder, and takes minutes"]
fn with_five_piece_tables_it_never_contradicts_those_of_eight() {
    let eight = Tablebase::open_default().unwrap().expect("there are no tables");
    assert_eq!(eight.max_pieces(), 8);
    for hash in [Solver::USUAL_HASH_MIB, 1] {
        let five = with(&build(5)).threads(2).hash_mib(hash);
        for (pieces, count) in [(6, 2000), (7, 4000), (8, 4000)] {
            let positions = random_positions(pieces as u64, pieces).take(count);
            let counts = Truth(&eight).tally(&five, positions, 30_000);
            println!("{count} of {pieces} pieces in {hash} MiB: {counts:?} won, drawn and lost");
            assert!(!counts.contains(&0));
        }
    }
}
