//! Making room in a full graph, by forgetting the subtrees that took least effort.
//!
//! A node that stays keeps its facts. While there is room, a win also keeps its proof, from which its
//! line is read.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use checkers_core::Position;

use super::graph::{EDGES_PER_NODE, Full, Graph, Id, VACANT};

/// The unfinished work that is kept may take one part in this many of the graph.
const KEPT_PART: usize = 4;

impl Graph {
    /// Keeps these positions, and the most valuable of what lies below them. Fails if that leaves
    /// too little room to go on.
    pub(super) fn collect(&mut self, roots: &[Position], keeps_proofs: bool) -> Result<(), Full> {
        let roots: Vec<Id> = roots.iter().filter_map(|root| self.find(root)).collect();
        // The index is made anew afterwards, so its memory serves for the work.
        let index = std::mem::take(&mut self.index).into_iter();
        let mut scratch: Vec<_> = index.map(AtomicU32::into_inner).collect();
        scratch.clear();
        scratch.resize(2 * self.len(), VACANT);
        let (new_ids, queue) = scratch.split_at_mut(self.len());
        let kept = self.mark(&roots, keeps_proofs, new_ids, queue);
        let edges = self.compact(new_ids, &mut queue[..kept]);
        scratch.clear();
        self.index = scratch.into_iter().map(AtomicU32::new).collect();
        let most = self.capacity / 4 * 3;
        let has_room = self.grow() && kept < most && edges < EDGES_PER_NODE * most;
        if has_room { Ok(()) } else { Err(Full) }
    }

    /// Marks and queues the nodes that stay, cuts their needless edges, and counts them.
    fn mark(&self, roots: &[Id], keeps_proofs: bool, marks: &mut [Id], queue: &mut [Id]) -> usize {
        let (least_effort, mut done, mut kept) = (self.least_effort_kept(), 0, 0);
        let mut reached = roots.to_vec();
        loop {
            for id in reached.drain(..) {
                if std::mem::replace(&mut marks[id as usize], 0) == VACANT {
                    queue[kept] = id;
                    kept += 1;
                }
            }
            let Some(&id) = queue[..kept].get(done) else { return kept };
            let is_needed = keeps_proofs && self[id].facts().winner().is_some();
            self.prune(id, if is_needed { 0 } else { least_effort });
            reached.extend(self.children(id));
            done += 1;
        }
    }

    fn least_effort_kept(&self) -> u32 {
        let mut edges_by_magnitude = [0; 33];
        for (id, node) in self.iter() {
            edges_by_magnitude[node.effort().leading_zeros() as usize] += self.children(id).len();
        }
        let mut total = 0;
        let fitting = edges_by_magnitude.iter().take(32).take_while(|&edges| {
            total += edges;
            total <= self.capacity / KEPT_PART
        });
        1_u32.checked_shl(32 - fitting.count() as u32).unwrap_or(u32::MAX)
    }

    fn prune(&self, id: Id, least_effort: u32) {
        match self[id].facts().winner() {
            _ if self[id].effort() < least_effort => self[id].edges.store(0, Relaxed),
            Some(winner) if winner == self[id].turn() => {
                if let Some(best) = self.proof(id, winner).min_by_key(|&child| self[child].rank()) {
                    let edges = &self.edges.items[self[id].edges.load(Relaxed) as usize..];
                    edges[0].store(1, Relaxed);
                    edges[1].store(best, Relaxed);
                }
            }
            _ => {}
        }
    }

    /// Moves the marked nodes and their edges to the front, and counts the edges. Nothing moves
    /// backwards, so nothing is overwritten before it is read.
    fn compact(&mut self, new_ids: &mut [Id], kept: &mut [Id]) -> usize {
        for (new, marked) in new_ids.iter_mut().filter(|id| **id != VACANT).enumerate() {
            *marked = new as Id;
        }
        kept.sort_unstable_by_key(|&id| self[id].edges.load(Relaxed));
        let mut end = 1;
        for &id in kept.iter().filter(|&&id| self[id].is_expanded()) {
            let children = self.children(id);
            self[id].edges.store(end as u32, Relaxed);
            let count = children.len() as u32;
            for word in [count].into_iter().chain(children.map(|child| new_ids[child as usize])) {
                self.edges.items[end].store(word, Relaxed);
                end += 1;
            }
        }
        let mut new_ids = new_ids.iter();
        self.nodes.items.retain(|_| new_ids.next().is_some_and(|&id| id != VACANT));
        (self.nodes.taken, self.edges.taken) = ((kept.len() as u32).into(), (end as u32).into());
        end
    }
}
