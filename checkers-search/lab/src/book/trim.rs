//! Making the book smaller, where that costs least: at its edge, behind the worst moves.

use std::{cmp::Reverse, collections::HashMap};

use super::{
    dropout::trunk,
    tree::{Tree, best, children},
};

/// Drops positions at the edge until `size` are left, but none that a best move or a ballot leads
/// to. No value changes, for each is already backed up into its parents.
pub fn trim(tree: &mut Tree, size: usize) {
    let mut given_up: HashMap<_, _> = trunk().into_iter().map(|position| (position, 0)).collect();
    for (position, values) in &tree.0 {
        for (child, value) in children(position).zip(values) {
            let Some(child) = child else { continue };
            let least = given_up.entry(child).or_insert(i32::MAX);
            *least = (best(values) - value.points()).min(*least);
        }
    }
    let has = |position| tree.0.contains_key(&position);
    let is_edge = |position| has(position) && !children(&position).flatten().any(has);
    let mut edge: Vec<_> = given_up.into_iter().filter(|&(at, by)| by > 0 && is_edge(at)).collect();
    edge.sort_by_cached_key(|&(position, by)| (Reverse(by), position.to_string()));
    for (position, _) in edge.iter().take(tree.0.len().saturating_sub(size)) {
        tree.0.remove(position);
    }
}
