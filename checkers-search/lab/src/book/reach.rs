//! Growing the book where games go: by the chance that one reaches a position, and by danger.

use std::collections::{BTreeMap, HashMap};

use anyhow::Result;
use checkers_core::{Ballot, Color, Position};
use checkers_search::unstable::book::{Effort, children, with_choice};
use rayon::prelude::*;

use super::{
    judge::Judge,
    players::{against_the_book, by_the_book, votes},
    tree::{Tree, trunk},
};

/// A chance is among the games from one ballot of the deck, with the book on one side. The start
/// counts as so many ballots, and a barred one as a part of one.
const START: f64 = 20.0;
const BARRED: f64 = 0.5;
/// A position counts double where the book is this far behind, in hundredths of a man, or further.
const DANGER: i32 = 30;
/// With a lead like this, or so few pieces, the search needs no help.
const DECIDED: i32 = 110;
const FEWEST_PIECES: usize = 12;
/// Where only the opponent moves, the book needs only values: they get one part in so many.
const FOR_OPPONENT: u64 = 8;
/// The file is saved after this many positions.
const BATCH: usize = 128;

/// The chance of reaching a position with the book to move, and with its opponent.
type Reach = [f64; 2];

pub struct Grower<'a> {
    pub judge: &'a Judge,
    pub effort: Effort,
    /// The least chance that is worth a search.
    pub least: f64,
    pub votes: HashMap<Position, Vec<usize>>,
}

impl Grower<'_> {
    /// Follows the games once, searching each position that is likely enough and has had less. Gives
    /// how many it searched. Their values may then lead the games elsewhere.
    pub fn sweep(
        &mut self,
        tree: &mut Tree,
        mut save: impl FnMut(&Tree) -> Result<()>,
    ) -> Result<usize> {
        let (mut waiting, mut searched) = (Waiting::at_the_starts(tree, self.least), 0);
        while let Some((_, layer)) = waiting.0.pop_first() {
            let mut layer: Vec<_> = layer.into_iter().collect();
            layer.sort_by_key(|(position, _)| position.key());
            let wanted = |(at, reach): &(Position, Reach)| {
                Some((*at, *reach, self.effort_for(tree, at, reach)?))
            };
            let layer: Vec<_> = layer.iter().filter_map(wanted).collect();
            let lacking = layer.iter().map(|&(at, _, effort)| (at, effort));
            let lacking: Vec<_> = lacking
                .filter(|(at, effort)| tree.0.get(at).is_none_or(|has| has.effort < *effort))
                .collect();
            for batch in lacking.chunks(BATCH) {
                for (&(at, _), entry) in batch.iter().zip(self.judge.entries(batch)) {
                    tree.replace(at, entry);
                }
                save(tree)?;
            }
            searched += lacking.len();

            let unasked = layer
                .par_iter()
                .filter(|(at, reach, _)| reach[1] > 0.0 && !self.votes.contains_key(at));
            let asked: Vec<_> = unasked.map(|(at, ..)| (*at, votes(at))).collect();
            self.votes.extend(asked);
            layer.iter().for_each(|(at, reach, _)| self.pass_on(tree, at, reach, &mut waiting));
        }
        Ok(searched)
    }

    fn effort_for(
        &self,
        tree: &Tree,
        position: &Position,
        [ours, theirs]: &Reach,
    ) -> Option<Effort> {
        let lead = tree.0.get(position).map_or(0, |entry| entry.best());
        let danger = |lead: i32| 1.0 + f64::from((-lead).clamp(0, DANGER)) / f64::from(DANGER);
        if ours * danger(lead) >= self.least {
            return Some(self.effort);
        }
        (theirs * danger(-lead) >= self.least)
            .then(|| Effort::new(self.effort.nodes() / FOR_OPPONENT))
    }

    fn pass_on(&self, tree: &Tree, position: &Position, reach: &Reach, waiting: &mut Waiting) {
        let entry = &tree.0[position];
        let votes = self.votes.get(position).map_or(&[][..], Vec::as_slice);
        let chances = [by_the_book(entry), against_the_book(entry, votes)];
        for (place, child) in children(position).enumerate() {
            let is_open = entry.values[place].points().abs() < DECIDED;
            if let Some(child) =
                child.filter(|child| is_open && child.occupied().len() >= FEWEST_PIECES)
            {
                let [ours, theirs] = [0, 1].map(|side| reach[side] * chances[side][place]);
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
    fn at_the_starts(tree: &Tree, least: f64) -> Self {
        let mut waiting = Self(BTreeMap::new());
        waiting.add(Position::START, [START; 2]);
        // Whatever its chance, a book's file needs the way to every ballot.
        trunk()
            .into_iter()
            .filter(|at| !tree.0.contains_key(at))
            .for_each(|at| waiting.add(at, [least, 0.0]));
        for ballot in Ballot::all() {
            let chance = if ballot.is_in_deck() { 1.0 } else { BARRED };
            with_choice(ballot.position()).into_iter().for_each(|at| waiting.add(at, [chance; 2]));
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
