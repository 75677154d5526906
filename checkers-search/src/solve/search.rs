//! Depth-first proof-number search (df-pn) of one claim.

use checkers_core::Position;

use super::{
    claim::Claim,
    graph::{Full, Id},
    numbers::LARGEST,
    prover::Prover,
};

/// Each descent from the root may raise its number by this factor.
const GROWTH: f32 = 1.5;

/// A node on the path from the root. It is searched until its number passes the threshold.
#[derive(Clone, Copy)]
struct Frame {
    id: Id,
    threshold: f32,
    nodes_before: u64,
}

impl Prover<'_> {
    /// Searches until the claim is proved or refuted, or the count of nodes reaches `until`.
    pub(super) fn search(
        &mut self,
        position: Position,
        claim: Claim,
        until: u64,
    ) -> Result<(), Full> {
        let root = self.node(position)?;
        while self.graph[root].facts.leave_open(claim) {
            let number = self.graph[root].proof_numbers[claim.index()];
            if self.is_spent() {
                break;
            } else if number == 0.0 && claim.is_hold() {
                self.settle_assumed(claim.side());
            } else if self.nodes >= until {
                break;
            } else if number * GROWTH * GROWTH >= LARGEST {
                self.nodes += self.graph.nodes.len() as u64 / 8;
                self.graph.deflate(claim);
            } else {
                self.descend(root, claim, number * GROWTH, until)?;
            }
        }
        Ok(())
    }

    fn descend(&mut self, root: Id, claim: Claim, threshold: f32, until: u64) -> Result<(), Full> {
        // Kings can wander for thousands of plies, which is too deep to recurse.
        let mut path = vec![Frame { id: root, threshold, nodes_before: self.nodes }];
        let mut room = Ok(());
        while let Some(&Frame { id, threshold, nodes_before }) = path.last() {
            self.nodes += 1;
            if let Err(full) = self.visit(id) {
                room = Err(full);
                path.pop();
                continue;
            }
            if self.graph[id].facts.leave_open(claim) {
                let weight = self.graph.weigh(id, claim);
                let may_go_on = room.is_ok() && self.nodes < until && !self.is_spent();
                let is_worth_it = weight.number > 0.0 && weight.number <= threshold;
                if may_go_on && is_worth_it && path.len() < self.graph.capacity / 16 {
                    // Coming back here would be a draw. Either number keeps the search out.
                    let on_path = if claim.is_hold() { 0.0 } else { threshold * GROWTH };
                    self.graph[id].proof_numbers[claim.index()] = on_path;
                    let threshold = weight.child_threshold(threshold);
                    path.push(Frame { id: weight.child, threshold, nodes_before: self.nodes });
                    continue;
                }
            }
            let effort = u32::try_from(self.nodes - nodes_before).unwrap_or(u32::MAX);
            self.graph[id].effort = self.graph[id].effort.saturating_add(effort);
            self.renumber(id);
            path.pop();
        }
        room
    }
}
