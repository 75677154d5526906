//! Proving that a side holds, where the play can go round for ever.
//!
//! A search takes it that the side holds the positions on its path. What it concludes from that is
//! only *assumed*. An assumption becomes a fact only in a set of positions that the side can always
//! stay in, or leave for a proved one. That is true of the set whatever the path, and whatever other
//! threads are doing, so the graph-history interaction problem cannot arise.

use super::{
    claim::{Claim, Facts},
    graph::Id,
    numbers::Sum,
    set::Set,
    worker::Worker,
};

impl Worker<'_> {
    /// Proves or drops what is assumed of these nodes, and the assumptions on which that rests.
    pub(super) fn settle_assumed(&mut self, nodes: impl IntoIterator<Item = Id>, hold: Claim) {
        let (graph, mut assumed, mut done) = (self.graph, Set::default(), 0);
        let is_assumed = |&id: &Id| graph[id].is_assumed(hold);
        nodes.into_iter().filter(is_assumed).for_each(|id| assumed.insert(id));
        while let Some(&id) = assumed.order.get(done) {
            graph.children(id).filter(is_assumed).for_each(|child| assumed.insert(child));
            done += 1;
        }
        assumed.order.reverse();
        self.prove_closed(assumed, hold);
    }

    /// Drops the nodes that rest on anything but facts and each other, and proves the rest.
    pub(super) fn prove_closed(&mut self, mut set: Set, hold: Claim) {
        let mut order = std::mem::take(&mut set.order);
        loop {
            let size = order.len();
            self.nodes += 1 + size as u64 / 2;
            if self.budget.is_spent(self.nodes) {
                return;
            }
            order.retain(|&id| {
                let stays = set.contains(id) && self.can_stay(id, hold, &set);
                if !stays {
                    set.remove(id);
                }
                stays
            });
            if order.len() == size {
                break;
            }
            // A doubt travels far in one pass only if it goes the pass's way.
            order.reverse();
        }
        order.into_iter().for_each(|id| self.graph[id].establish(Facts::NONE.with(hold), 0));
    }

    fn can_stay(&mut self, id: Id, hold: Claim, set: &Set) -> bool {
        let (graph, node) = (self.graph, &self.graph[id]);
        let mut stays = node.is_expanded();
        if stays {
            graph.back_up(id);
            let is_safe = |child| set.contains(child) || graph[child].facts().prove(hold);
            let (mut children, is_to_move) = (graph.children(id), node.turn() == hold.side());
            stays = node.facts().leave_open(hold)
                && if is_to_move { children.any(is_safe) } else { children.all(is_safe) };
        }
        if !stays && node.is_assumed(hold) {
            let numbers =
                graph.children(id).map(|child| self.desk.estimator.number(graph, child, hold));
            node.set_number(hold, Sum::of(numbers).number(node.turn(), hold).clamp(1.0, 1e15));
        }
        stays
    }
}
