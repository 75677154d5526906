//! Depth-first proof-number search (df-pn) of one claim.

use checkers_core::Position;

use super::{
    claim::Claim,
    graph::{Full, Id},
    numbers::{LARGEST, Sum},
    worker::Worker,
};

/// Each descent from the root may raise its number by this factor.
const GROWTH: f32 = 1.5;
/// A node has 16 bits for its place.
const LONGEST_PATH: usize = 60_000;

/// A node on the path from the root. It is searched until its number passes the threshold.
#[derive(Clone, Copy)]
struct Frame {
    id: Id,
    threshold: f32,
    nodes_before: u64,
}

impl Worker<'_> {
    /// Searches until the claim is proved or refuted, or the turn is over.
    pub(super) fn search(&mut self, position: &Position, claim: Claim) -> Result<(), Full> {
        let (graph, root) = (self.graph, self.node(position)?);
        while graph[root].facts().leave_open(claim) {
            let number = self.desk.estimator.number(graph, root, claim);
            if graph[root].is_assumed(claim) && !self.budget.is_spent(self.nodes) {
                self.settle_assumed([root], claim);
            } else if self.must_rest() {
                break;
            } else if number * GROWTH * GROWTH >= LARGEST {
                self.nodes += graph.len() as u64 / 8;
                graph.deflate(claim);
            } else {
                self.descend(root, claim, number * GROWTH)?;
            }
        }
        Ok(())
    }

    fn descend(&mut self, root: Id, claim: Claim, threshold: f32) -> Result<(), Full> {
        let (graph, mut room) = (self.graph, Ok(()));
        let longest = LONGEST_PATH.min(graph.capacity / 16);
        // Kings can wander for thousands of plies, which is too deep to recurse.
        let mut path = vec![Frame { id: root, threshold, nodes_before: self.nodes }];
        while let Some(&Frame { id, threshold, nodes_before }) = path.last() {
            self.nodes += 1;
            let (node, visited) = (&graph[id], self.visit(id, claim));
            room = room.and(visited);
            if visited.is_ok() && node.facts().leave_open(claim) {
                let (sum, child, child_number) = self.weigh(id, claim, &path);
                let number = sum.number(node.turn(), claim);
                let is_worth_it = number > 0.0 && number <= threshold && path.len() < longest;
                if is_worth_it && room.is_ok() && !self.must_rest() {
                    node.set_place(Some(path.len() - 1));
                    let threshold = sum.threshold(node.turn(), claim, threshold, child_number);
                    path.push(Frame { id: child, threshold, nodes_before: self.nodes });
                    continue;
                }
                node.set_number(claim, number);
            }
            node.add_effort(self.nodes - nodes_before);
            node.set_place(None);
            path.pop();
        }
        room
    }

    /// The numbers of a node's children, and the child to search next, with its own.
    ///
    /// The claim's side takes its easiest move. The other tries its hardest first, since that is the
    /// likeliest to refute the claim, but leaves to other threads those that they have begun.
    #[inline]
    fn weigh(&mut self, id: Id, claim: Claim, path: &[Frame]) -> (Sum, Id, f32) {
        let (graph, is_choice) = (self.graph, self.graph[id].turn() == claim.side());
        let (mut best, mut best_appeal) = ((id, 0.0), f32::NEG_INFINITY);
        let sum = Sum::of(graph.children(id).map(|child| {
            let mut number = self.desk.estimator.number(graph, child, claim);
            let mut appeal = number;
            if let Some(place) = graph[child].place().filter(|_| number.is_normal()) {
                match path.get(place).filter(|frame| frame.id == child) {
                    // Coming back there would be a draw. Either number keeps the search out.
                    Some(_) if claim.is_hold() => (number, appeal) = (0.0, 0.0),
                    Some(frame) => number = frame.threshold * GROWTH,
                    None => appeal = f32::MIN_POSITIVE,
                }
            }
            let appeal = if is_choice { -number } else { appeal };
            if appeal > best_appeal {
                (best, best_appeal) = ((child, number), appeal);
            }
            number
        }));
        (sum, best.0, best.1)
    }
}
