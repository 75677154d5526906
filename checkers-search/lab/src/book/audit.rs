//! Checking the moves that the book plays at once, by a longer search.

use std::time::Duration;

use checkers_core::{Ballot, Color, Move, Position};
use checkers_search::{Book, Engine, Limits, Options, Skill};
use rand::{RngExt, seq::SliceRandom};
use rayon::prelude::*;

use super::judge::Judge;
use crate::Random;

/// A blunder gives up this much, in hundredths of a man.
const BLUNDER: i32 = 25;
/// The opponent is `hard`, with about the nodes of a fiftieth of a second.
const OPPONENT: Limits = Limits::nodes(300_000);

/// Plays the deck with both colours and with variety, for as long as the book answers at once in this
/// time. Prints how long that is, and which of `count` of its moves are blunders by so many nodes.
pub fn audit(
    book: &Book,
    judge: &Judge,
    time: Duration,
    nodes: u64,
    count: usize,
    rng: &mut Random,
) {
    let starts = Ballot::deck().flat_map(|ballot| Color::ALL.map(|side| (ballot, side)));
    let starts: Vec<_> = starts.map(|start| (start, rng.random())).collect();
    let games: Vec<_> = (starts.into_par_iter())
        .map(|((ballot, side), seed)| book_moves(book, ballot, side, time, seed))
        .collect();
    let mut lengths: Vec<_> = games.iter().map(Vec::len).collect();
    lengths.sort_unstable();
    let [low, median, high] = [1, 2, 3].map(|quarters| lengths[lengths.len() * quarters / 4]);
    println!("a median of {median} book moves a game, and {low} to {high} in half of them");

    let mut played = games.concat();
    let (sample, _) = played.partial_shuffle(rng, count);
    let losses: Vec<_> =
        sample.par_iter().map(|&(at, m)| (at, m, judge.loss(at, m, nodes))).collect();
    let blunders = losses.iter().filter(|&&(.., loss)| loss >= BLUNDER);
    blunders.clone().for_each(|(at, m, loss)| println!("{at}\t{}\t{loss}", at.notation(*m)));
    println!("{} blunders in {} moves", blunders.count(), losses.len());
}

fn book_moves(
    book: &Book,
    ballot: Ballot,
    side: Color,
    time: Duration,
    seed: u64,
) -> Vec<(Position, Move)> {
    let options = Options::default().variety(true).seed(seed);
    let [mut ours, mut theirs] =
        [options.clone().book(book.clone()), options.skill(Skill::Hard)].map(Engine::new);
    let (mut game, mut played) = (ballot.game(), Vec::new());
    loop {
        let position = game.position();
        let is_our_choice = position.turn() == side && position.count_moves() > 1;
        let report = if is_our_choice {
            ours.play(&game, Limits::move_time(time))
        } else {
            theirs.play(&game, OPPONENT)
        };
        let Some(m) = report.best().filter(|_| !is_our_choice || report.is_from_book()) else {
            return played;
        };
        played.extend(is_our_choice.then_some((position, m)));
        game.play(m).expect("an engine's move is legal");
    }
}
