//! Making the book smaller, where that costs least: behind the worst moves.

use std::collections::{BTreeMap, HashSet};

use super::{
    dropout::trunk,
    tree::{Tree, best, children},
};

/// Keeps the `size` positions whose paths from the ballots give up least, and any that tie with the
/// last, so that no best line is cut. No value changes, for each is already backed up into its parents.
pub fn trim(tree: &mut Tree, size: usize) {
    let (mut kept, mut waiting) = (HashSet::new(), BTreeMap::from([(0, trunk())]));
    while let Some((given_up, mut tied)) = waiting.pop_first() {
        while let Some(position) = tied.pop() {
            let Some(values) = tree.0.get(&position).filter(|_| kept.insert(position)) else {
                continue;
            };
            for (child, value) in children(&position).zip(values) {
                match best(values) - value.points() {
                    0 => tied.extend(child),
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
