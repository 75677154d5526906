//! Drop-out expansion, after Lincke: the next positions to add are those whose paths cost least.
//!
//! A path costs something for each choice made, and more for what each gives up. One side, the
//! book's player, keeps to the best moves. Its opponent may do anything, so its errors cost less.
//! Every cost is in hundredths of a man.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
};

use checkers_core::{Ballot, Color, Position};

use super::tree::{Tree, best, children, with_choice};

/// What a choice costs. It is least where one side is in danger: those lines decide games.
const LEVEL_CHOICE: i32 = 7;
const CRITICAL_CHOICE: i32 = 4;
const LEVEL: i32 = 10;
/// With a lead like this, the search needs no help.
const DECIDED: i32 = 110;
/// How many times over the book's player pays for what it gives up.
const OWN_ERROR: i32 = 4;
/// More games begin at the start than at any one ballot.
const HEAD_START: i32 = 20;
/// A one-sided ballot needs more study. Its head start is two thirds of its lead, up to this lead.
const ONE_SIDED: i32 = 55;
/// Few, since each new value may change which lines are best.
const LINES_A_BALLOT: usize = 2;

/// The positions that have to be there for every ballot to be reached, parents first.
pub fn trunk() -> Vec<Position> {
    let mut trunk = vec![Position::START];
    for ballot in Ballot::all() {
        let after = ballot.game().positions()[1..].to_vec();
        trunk.extend(after.into_iter().filter_map(with_choice));
    }
    distinct(trunk)
}

/// The `count` positions that the book lacks most.
pub fn wanted(tree: &Tree, count: usize) -> Vec<Position> {
    let mut wanted = trunk();
    wanted.retain(|position| !tree.0.contains_key(position));
    if !wanted.is_empty() {
        return wanted;
    }
    let ballots = leads(tree).map(|(lead, root)| (-lead.min(ONE_SIDED) * 2 / 3, root));
    let choice = |points: i32| if points.abs() < LEVEL { LEVEL_CHOICE } else { CRITICAL_CHOICE };
    cheapest(tree, ballots.chain([(-HEAD_START, Position::START)]), choice, count)
}

/// For each ballot that is neither level nor decided, the next positions of its best lines. Length
/// costs nothing here, so a line goes on until the lead is borne out or gone.
pub fn critical(tree: &Tree) -> Vec<Position> {
    let open = leads(tree).filter(|(lead, _)| (LEVEL..DECIDED).contains(lead));
    distinct(open.flat_map(|(_, root)| cheapest(tree, [(0, root)], |_| 0, LINES_A_BALLOT)))
}

/// Each ballot that the book has, and how far ahead its stronger side is.
fn leads(tree: &Tree) -> impl Iterator<Item = (i32, Position)> {
    let roots = Ballot::all().filter_map(|ballot| with_choice(ballot.position()));
    roots.filter_map(|root| Some((best(tree.0.get(&root)?).abs(), root)))
}

fn distinct(positions: impl IntoIterator<Item = Position>) -> Vec<Position> {
    let mut seen = HashSet::new();
    positions.into_iter().filter(|&position| seen.insert(position)).collect()
}

/// The `count` missing positions with the cheapest paths from the roots, each of which has a cost.
fn cheapest(
    tree: &Tree,
    roots: impl IntoIterator<Item = (i32, Position)>,
    choice_cost: impl Fn(i32) -> i32,
    count: usize,
) -> Vec<Position> {
    let mut wanted = Vec::new();
    // Positions have no order, so the queue holds their places in a list.
    let (mut paths, mut queue) = (Vec::new(), BinaryHeap::new());
    for ((cost, position), player) in
        roots.into_iter().flat_map(|root| Color::ALL.map(|side| (root, side)))
    {
        queue.push(Reverse((cost, paths.len())));
        paths.push((position, player));
    }
    let mut seen = HashSet::new();
    while let Some(Reverse((cost, path))) = queue.pop().filter(|_| wanted.len() < count) {
        let (position, player) = paths[path];
        if !seen.insert((position, player)) {
            continue;
        }
        let Some(values) = tree.0.get(&position) else {
            wanted.extend((!seen.contains(&(position, !player))).then_some(position));
            continue;
        };
        let (best, weight) = (best(values), if position.turn() == player { OWN_ERROR } else { 1 });
        for (child, points) in children(&position).zip(values.iter().map(|value| value.points())) {
            if let Some(child) = child.filter(|_| points.abs() < DECIDED) {
                let cost = cost + choice_cost(points) + weight * (best - points);
                queue.push(Reverse((cost, paths.len())));
                paths.push((child, player));
            }
        }
    }
    wanted
}
