//! Checking the book's choices by a longer search, and mending them.

use checkers_core::Position;
use checkers_search::unstable::book::Value;
use rand::seq::SliceRandom;

use super::{
    judge::Judge,
    tree::{Tree, best, children},
};
use crate::Random;

/// A blunder gives up this much, in hundredths of a man, and matters: see [`is_blunder`].
const BLUNDER: i32 = 30;
/// A side that is further behind than this has lost, whatever it plays.
const HOPELESS: i32 = 100;
/// How often the lines behind one blunder are searched again, before it is left as it is.
const MOST_TRIES: usize = 4;

/// Whether a move that the book ranks first is a blunder by the values of the longer search.
fn is_blunder(book: &[Value], search: &[Value]) -> bool {
    let capped = |points: i32| points.clamp(-HOPELESS, HOPELESS);
    let chosen = book.iter().zip(search).filter(|(own, _)| own.points() == best(book));
    chosen.into_iter().any(|(_, found)| capped(best(search)) - capped(found.points()) >= BLUNDER)
}

/// Searches a sample of the positions, and keeps what it finds. Gives those whose chosen move was a
/// blunder, and for each whether it no longer is.
pub fn check(
    tree: &mut Tree,
    judge: &Judge,
    count: usize,
    rng: &mut Random,
) -> Vec<(Position, bool)> {
    let mut all: Vec<_> = tree.0.keys().copied().collect();
    all.sort_by_cached_key(Position::to_string);
    let (sample, _) = all.partial_shuffle(rng, count);
    let found: Vec<_> = sample.iter().copied().zip(judge.values(sample)).collect();
    let mut blunders = found.clone();
    blunders.retain(|(position, search)| is_blunder(&tree.0[position], search));
    tree.0.extend(found);
    tree.back_up();
    for _ in 0..MOST_TRIES {
        let left = blunders.iter().filter(|(at, search)| is_blunder(&tree.0[at], search));
        let ends: Vec<_> = left.flat_map(|(at, search)| to_revisit(tree, at, search)).collect();
        tree.0.extend(ends.iter().copied().zip(judge.values(&ends)));
        tree.back_up();
    }
    blunders.into_iter().map(|(at, search)| (at, !is_blunder(&tree.0[&at], &search))).collect()
}

/// The main lines of the book's move and of the search's, each with the first position beyond it.
fn to_revisit(tree: &Tree, position: &Position, search: &[Value]) -> Vec<Position> {
    let after_best = |position: &Position, values: &[Value]| {
        children(position).zip(values).find(|(_, value)| value.points() == best(values))?.0
    };
    let main_line = |first| {
        std::iter::successors(first, |position| after_best(position, tree.0.get(position)?))
    };
    [&tree.0[position][..], search]
        .into_iter()
        .flat_map(|values| main_line(after_best(position, values)))
        .collect()
}
