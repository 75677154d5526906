//! Proving that a side holds, where the play can go round for ever.
//!
//! The search takes it that the side holds the positions on its path. What it concludes from that
//! is only *assumed*: a proof number of 0, and no fact. An assumption becomes a fact only in a set
//! of positions that the side can always stay in, or leave for a proved one. That is true of the
//! set whatever the path, so the graph-history interaction problem cannot arise.

use checkers_core::Color;

use super::{
    claim::{Claim, Facts},
    graph::{Graph, Id},
};

impl Graph {
    /// Stores the proof number of a claim that is open.
    #[inline]
    pub(super) fn set_proof_number(&mut self, id: Id, claim: Claim, number: f32) {
        self[id].proof_numbers[claim.index()] = number;
        let side = claim.side() as usize;
        if number == 0.0
            && claim.is_hold()
            && !std::mem::replace(&mut self[id].is_assumed[side], true)
        {
            self.assumed[side].push(id);
        }
    }

    /// Drops the assumptions that rest on anything but facts and each other, and proves the rest.
    pub(super) fn settle_assumed(&mut self, side: Color) {
        let claim = Claim::holds(side);
        let mut set = std::mem::take(&mut self.assumed[side as usize]);
        loop {
            let size = set.len();
            set.retain(|&id| self.stays_assumed(id, claim));
            if set.len() == size {
                break;
            }
            // A doubt travels far in one pass only if it goes the pass's way.
            set.reverse();
        }
        for id in set.drain(..) {
            self[id].is_assumed[side as usize] = false;
            self[id].establish(Facts::NONE.with(claim));
        }
        self.assumed[side as usize] = set;
    }

    fn stays_assumed(&mut self, id: Id, claim: Claim) -> bool {
        let side = claim.side() as usize;
        self.back_up(id);
        let is_safe = |&child: &Id| self[child].is_assumed[side] || self[child].facts.prove(claim);
        let mut children = self.children(id).iter();
        let is_to_move = self[id].position.turn() == claim.side();
        let is_open = self[id].facts.leave_open(claim);
        let stays =
            is_open && if is_to_move { children.any(is_safe) } else { children.all(is_safe) };
        if is_open && !stays {
            self[id].proof_numbers[claim.index()] = self.weigh(id, claim).number.max(1.0);
        }
        self[id].is_assumed[side] = stays;
        stays
    }
}
