//! Making the book smaller, where that costs least: behind the worst moves.

use std::collections::{BTreeMap, HashSet};

use checkers_search::unstable::book::{Effort, children};

use super::tree::{Tree, trunk};

/// Keeps the `size` positions whose paths from the ballots give up least, and any that tie with the
/// last, so that no best line is cut. A path gives up nothing while it leads through positions with
/// a recorded search, which are where games go. No value changes, for each is backed up already.
pub fn trim(tree: &mut Tree, size: usize) {
    let (mut kept, mut waiting) = (HashSet::new(), BTreeMap::from([(0, trunk())]));
    while let Some((given_up, mut tied)) = waiting.pop_first() {
        while let Some(position) = tied.pop() {
            let Some(entry) = tree.0.get(&position).filter(|_| kept.insert(position)) else {
                continue;
            };
            for (child, value) in children(&position).zip(&entry.values) {
                let is_reached = child
                    .and_then(|at| tree.0.get(&at))
                    .is_some_and(|next| next.effort != Effort::default());
                match entry.best() - value.points() {
                    more if more == 0 || is_reached => tied.extend(child),
                    more => waiting.entry(given_up + more).or_default().extend(child),
                }
            }
        }
        if kept.len() >= size {
            break;
        }
    }
    tree.0.retain(|position, _| kept.contains(position));
}
