//! Games that start at the last count of quiet plies at which they are won.

use checkers_core::{Game, Position, QUIET_PLY_LIMIT};
use checkers_search::{Engine, Forecast, Limits, Options, Tablebase, tablebase::Wdl};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use crate::{FOUR, some_of_four};

/// The game with no ply to spare, if the position is won under the rule.
fn on_the_limit(tables: &Tablebase, position: Position) -> Option<Game> {
    let game = |count| Game::with_quiet_plies(position, count);
    let is_won = |count| tables.probe_under_rule(&game(count)) == Ok(Wdl::Win);
    // An even count is far quicker to judge.
    let even = (0..QUIET_PLY_LIMIT as u16).step_by(2).take_while(|&count| is_won(count)).last()?;
    Some(game(even + u16::from(is_won(even + 1))))
}

/// Plays the engine against itself, at 100 nodes a move.
fn assert_won(engine: &mut Engine, mut game: Game) {
    let (winner, start) = (game.position().turn(), game.start_fen().to_string());
    while game.outcome().is_none() {
        let report = engine.play(&game, Limits::nodes(100));
        let forecast = report.forecast();
        assert!(forecast.is_proved(), "{start}: {forecast} in {}", game.position());
        assert_eq!(forecast.winner(game.position().turn()), Some(winner), "{start}");
        game.play(report.best().unwrap()).unwrap();
    }
    assert_eq!(game.outcome().unwrap().winner(), Some(winner), "{start}");
}

fn engine(tables: &Tablebase, lines: usize) -> Engine {
    Engine::new(Options::default().hash_mib(1).lines(lines).tablebase(tables.clone()))
}

fn long_phases(tables: &Tablebase) -> Vec<Game> {
    let games = some_of_four(1500).filter_map(|position| on_the_limit(tables, position));
    let games: Vec<_> = games.filter(|game| game.quiet_plies() < 72).take(40).collect();
    assert_eq!(games.len(), 40);
    games
}

#[test]
fn a_win_with_no_ply_to_spare_is_proved_and_won() {
    for (tables, lines) in [(&FOUR[0], 1), (&FOUR[1], 1), (&FOUR[0], 2), (&FOUR[1], 2)] {
        let mut engine = engine(tables, lines);
        long_phases(tables).into_iter().for_each(|game| assert_won(&mut engine, game));
    }
}

#[test]
fn with_one_ply_less_the_loser_reaches_the_draw() {
    for tables in &*FOUR {
        let mut engine = engine(tables, 1);
        for game in long_phases(tables) {
            let mut game = Game::with_quiet_plies(game.position(), game.quiet_plies() as u16 + 1);
            assert_eq!(engine.play(&game, Limits::nodes(100)).forecast(), Forecast::Draw);
            // A draw may be played out for ever, but one that gets this far has not been lost.
            while game.outcome().is_none() && game.moves().len() < QUIET_PLY_LIMIT {
                game.play(engine.play(&game, Limits::nodes(100)).best().unwrap()).unwrap();
            }
            assert_eq!(tables.probe_under_rule(&game), Ok(Wdl::Draw), "{}", game.start());
        }
    }
}

/// Random positions of five to eight pieces with few men, whose phases are the longest.
#[test]
#[ignore = "takes minutes, and needs eight-piece tables in the default folder"]
fn a_thousand_wins_near_the_limit_are_won() {
    let tables = Tablebase::open_default().unwrap().expect("there are no tables");
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(40);
    let positions = std::iter::repeat_with(|| {
        let sizes = [[3, 2], [3, 3], [4, 3], [4, 3], [4, 4], [4, 4], [5, 3]];
        let [ours, theirs] = sizes[rng.random_range(0..sizes.len())];
        let mut squares: Vec<_> = (1..=32).collect();
        squares.shuffle(&mut rng);
        let pieces = squares
            .iter()
            .map(|square| format!("{}{square}", ["", "K", "K"][rng.random_range(0..3)]));
        let pieces: Vec<_> = pieces.take(ours + theirs).collect();
        format!("B:W{}:B{}", pieces[ours..].join(","), pieces[..ours].join(","))
            .parse::<Position>()
            .ok()
    });
    let is_long = |position: &Position| {
        tables.probe_wdl(position) == Ok(Wdl::Win)
            && tables.probe_under_rule(&Game::with_quiet_plies(*position, 50)) == Ok(Wdl::Draw)
    };
    let games =
        positions.flatten().filter(is_long).filter_map(|position| on_the_limit(&tables, position));
    let (mut engine, mut by_pieces) = (engine(&tables, 1), [0; 9]);
    for game in games.take(1000) {
        by_pieces[game.position().occupied().len()] += 1;
        assert_won(&mut engine, game);
        println!("won, by the number of pieces: {by_pieces:?}");
    }
}
