//! Growing the book where games go: by the chance that one reaches a position, and by danger.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use checkers_core::{Ballot, Color, Position};
use checkers_search::unstable::book::{Effort, Entry, children, with_choice};
use rayon::prelude::*;

use super::{
    judge::{Judge, Task},
    players::{against_the_book, by_the_book, by_the_panel, dispute},
    tree::{Tree, trunk},
};

/// Each ballot of the deck has its games with the book on either side. The start counts as so many
/// ballots, and a barred one as a part of one.
const START: f64 = 20.0;
const BARRED: f64 = 0.5;
/// A position counts once more for each so much that the book is behind, in hundredths of a man, up
/// to three times.
const DANGER: i32 = 20;
/// It counts three times as much again where the values prefer another move to the book's by this.
const DISPUTE: i32 = 10;
/// With a lead like this, or so few pieces, the search needs no help.
const DECIDED: i32 = 110;
const FEWEST_PIECES: usize = 12;
/// A position that counts this many times as much as another is searched twice as long, and for
/// some rivals of its best move too.
const DOUBLING: f64 = 8.0;
const RIVALS: usize = 2;
/// Where the opponent moves, and in a fringe of positions that are up to so many times too rare, the
/// book needs only values. They get one part in so many of the nodes.
const FRINGE: f64 = 2.5;
const FOR_VALUES: u64 = 16;
/// The file is saved after this many positions.
const BATCH: usize = 128;

/// How many of the games reach a position with the book to move, and with its opponent.
type Reach = [f64; 2];

pub struct Grower<'a> {
    judge: &'a Judge,
    nodes: u64,
    panel: HashMap<Position, Vec<f64>>,
}

impl<'a> Grower<'a> {
    pub fn new(judge: &'a Judge, nodes: u64) -> Self {
        Self { judge, nodes, panel: HashMap::new() }
    }

    /// Follows the games once, searching each position that one in so many reaches, unless that is
    /// done. Gives how many it searched. Their values may then lead the games elsewhere.
    pub fn sweep(
        &mut self,
        tree: &mut Tree,
        games: f64,
        mut save: impl FnMut(&Tree) -> Result<()>,
    ) -> Result<usize> {
        let (mut waiting, mut searched) = (Waiting::at_the_starts(tree, games), 0);
        while let Some((_, layer)) = waiting.0.pop_first() {
            let mut layer: Vec<_> = (layer.into_iter())
                .filter_map(|(at, reach)| Some((at, reach, self.task(tree.0.get(&at), reach)?)))
                .collect();
            layer.sort_by_key(|(position, ..)| position.key());
            let lacking: Vec<_> = (layer.iter())
                .filter(|(at, _, task)| !tree.0.get(at).is_some_and(|has| task.is_done(has)))
                .collect();
            for batch in lacking.chunks(BATCH) {
                let entries: Vec<_> = (batch.par_iter().with_max_len(1))
                    .map(|&&(at, _, task)| (at, self.judge.entry(at, task, tree.0.get(&at))))
                    .collect();
                entries.into_iter().for_each(|(at, entry)| tree.replace(at, entry));
                save(tree)?;
            }
            searched += lacking.len();

            let asked: Vec<_> = (layer.par_iter())
                .filter(|(at, reach, _)| reach[1] > 0.0 && !self.panel.contains_key(at))
                .map(|(at, ..)| (*at, by_the_panel(at, self.nodes)))
                .collect();
            self.panel.extend(asked);
            layer.iter().for_each(|(at, reach, _)| self.pass_on(tree, at, reach, &mut waiting));
        }
        Ok(searched)
    }

    fn task(&self, known: Option<&Entry>, [ours, theirs]: Reach) -> Option<Task> {
        let lead = known.map_or(0, Entry::best);
        let danger = |lead: i32| (1.0 - f64::from(lead) / f64::from(DANGER)).clamp(1.0, 3.0);
        let (ours, theirs) = (ours * danger(lead), theirs * danger(-lead));
        if ours < 1.0 {
            let effort = Effort::new(self.nodes / FOR_VALUES);
            return (ours.max(theirs) * FRINGE >= 1.0).then_some(Task::Value(effort));
        }
        let doubt = if known.is_some_and(|entry| dispute(entry) >= DISPUTE) { 3.0 } else { 1.0 };
        let doublings = (ours * doubt).log(DOUBLING) as u32;
        let rivals = if doublings > 0 { RIVALS } else { 0 };
        Some(Task::Approve(Effort::new(self.nodes << doublings), rivals))
    }

    fn pass_on(&self, tree: &Tree, position: &Position, reach: &Reach, waiting: &mut Waiting) {
        let entry = &tree.0[position];
        let theirs = self.panel.get(position).map(|panel| against_the_book(entry, panel));
        let ours = by_the_book(entry);
        for (place, child) in children(position).enumerate() {
            let is_open = entry.values[place].points().abs() < DECIDED;
            if let Some(child) =
                child.filter(|child| is_open && child.occupied().len() >= FEWEST_PIECES)
            {
                let ours = reach[0] * ours[place];
                let theirs = theirs.as_ref().map_or(0.0, |chances| reach[1] * chances[place]);
                waiting.add(
                    child,
                    if child.turn() == position.turn() { [ours, theirs] } else { [theirs, ours] },
                );
            }
        }
    }
}

/// Positions by how far the game has come, so that each has all its chance before it passes it on.
struct Waiting(BTreeMap<(usize, u32), HashMap<Position, Reach>>);

impl Waiting {
    fn at_the_starts(tree: &Tree, games: f64) -> Self {
        let mut waiting = Self(BTreeMap::new());
        waiting.add(Position::START, [START * games; 2]);
        // Whatever its chance, a book's file needs the way to every ballot.
        trunk()
            .into_iter()
            .filter(|at| !tree.0.contains_key(at))
            .for_each(|at| waiting.add(at, [1.0, 0.0]));
        for ballot in Ballot::all() {
            let games = games * if ballot.is_in_deck() { 1.0 } else { BARRED };
            with_choice(ballot.position()).into_iter().for_each(|at| waiting.add(at, [games; 2]));
        }
        waiting
    }

    fn add(&mut self, position: Position, more: Reach) {
        // Every move that the book follows takes a piece, or brings a man a row nearer its crown.
        let [black, white] = [position, position.flipped()].map(|view| {
            let rows: u32 = view.men(Color::Black).iter().map(|man| u32::from(man.row())).sum();
            rows + 7 * view.kings(Color::Black).len() as u32
        });
        let layer = self.0.entry((24 - position.occupied().len(), black + white)).or_default();
        let reach = layer.entry(position).or_default();
        *reach = [reach[0] + more[0], reach[1] + more[1]];
    }
}
