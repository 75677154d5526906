//! Proving that a side holds, where the play can go round for ever.
//!
//! A search takes it that the side holds the positions on its path. What it concludes from that is
//! only *assumed*. An assumption becomes a fact only in a set of positions that the side can always
//! stay in, or leave for a proved one. That is true of the set whatever the path, so the
//! graph-history interaction problem cannot arise.

use checkers_core::Color;

use super::{
    claim::{Claim, Facts},
    graph::Id,
    prover::Prover,
    set::Set,
};

impl Prover<'_> {
    /// Stores the proof number of a claim that is open. A 0 can only come from an assumption.
    #[inline]
    pub(super) fn set_proof_number(&mut self, id: Id, claim: Claim, number: f32) {
        self.graph[id].proof_numbers[claim.index()] = number;
        if number == 0.0 && claim.is_hold() {
            self.assumed[claim.side() as usize].insert(id);
        }
    }

    /// Proves or drops all that the proof-number search has assumed for this side.
    pub(super) fn settle_assumed(&mut self, side: Color) {
        let assumed = std::mem::take(&mut self.assumed[side as usize]);
        self.prove_closed(assumed, side);
    }

    /// Drops the nodes that rest on anything but facts and each other, and proves the rest.
    pub(super) fn prove_closed(&mut self, mut set: Set, side: Color) {
        let (claim, mut order) = (Claim::holds(side), std::mem::take(&mut set.order));
        loop {
            let size = order.len();
            self.nodes += size as u64 / 2;
            if self.is_spent() {
                return;
            }
            order.retain(|&id| {
                let stays = set.contains(id) && self.can_stay(id, claim, &set);
                set.members[id as usize] = stays;
                stays
            });
            if order.len() == size {
                break;
            }
            // A doubt travels far in one pass only if it goes the pass's way.
            order.reverse();
        }
        order.into_iter().for_each(|id| self.graph[id].establish(Facts::NONE.with(claim)));
    }

    fn can_stay(&mut self, id: Id, claim: Claim, set: &Set) -> bool {
        let graph = &mut self.graph;
        assert!(graph[id].edges > 0, "nothing is assumed of a node until it is expanded");
        graph.back_up(id);
        if !graph[id].facts.leave_open(claim) {
            return false;
        }
        let is_safe = |&child: &Id| set.contains(child) || graph[child].facts.prove(claim);
        let mut children = graph.children(id).iter();
        let is_to_move = graph[id].position.turn() == claim.side();
        let stays = if is_to_move { children.any(is_safe) } else { children.all(is_safe) };
        if !stays && graph[id].proof_numbers[claim.index()] == 0.0 {
            graph[id].proof_numbers[claim.index()] = graph.weigh(id, claim).number.max(1.0);
        }
        stays
    }
}
