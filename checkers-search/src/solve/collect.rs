//! Making room in a full graph, by forgetting the subtrees that took least effort.
//!
//! A node that stays keeps its facts. A win also keeps its proof, from which its line is read.

use checkers_core::Position;

use super::graph::{Full, Graph, Id, VACANT};

/// The unfinished work that is kept may take one part in this many of the graph.
const KEPT_PART: usize = 4;

impl Graph {
    /// Keeps these positions, and the most valuable of what lies below them. Fails if that leaves
    /// too little room to go on.
    pub(super) fn collect(&mut self, roots: impl Iterator<Item = Position>) -> Result<(), Full> {
        let roots: Vec<Id> = roots.filter_map(|root| self.find(&root)).collect();
        // The index is made anew afterwards, so its memory serves for the work.
        let mut scratch = std::mem::take(&mut self.index);
        scratch.clear();
        scratch.resize(2 * self.nodes.len(), VACANT);
        let (new_ids, queue) = scratch.split_at_mut(self.nodes.len());
        let kept = self.mark(&roots, new_ids, queue);
        self.compact(new_ids, &mut queue[..kept]);
        self.index = scratch;
        self.reindex();
        let is_roomy = |used: usize, room: usize| used < room / 4 * 3;
        let has_room =
            is_roomy(kept, self.capacity) && is_roomy(self.edges.len(), self.edges.capacity());
        if has_room { Ok(()) } else { Err(Full) }
    }

    /// Marks and queues the nodes that stay, cuts their needless edges, and counts them.
    fn mark(&mut self, roots: &[Id], marks: &mut [Id], queue: &mut [Id]) -> usize {
        let (least_effort, mut done, mut kept) = (self.least_effort_kept(), 0, 0);
        let mut reached = roots.to_vec();
        loop {
            for &id in &reached {
                if std::mem::replace(&mut marks[id as usize], 0) == VACANT {
                    queue[kept] = id;
                    kept += 1;
                }
            }
            let Some(&id) = queue[..kept].get(done) else { return kept };
            self.prune(id, least_effort);
            self.children(id).clone_into(&mut reached);
            done += 1;
        }
    }

    fn least_effort_kept(&self) -> u32 {
        let mut edges_by_magnitude = [0; 33];
        for node in &self.nodes {
            edges_by_magnitude[node.effort.leading_zeros() as usize] += usize::from(node.edges);
        }
        let mut total = 0;
        let fitting = edges_by_magnitude.iter().take(32).take_while(|&edges| {
            total += edges;
            total <= self.capacity / KEPT_PART
        });
        1_u32.checked_shl(32 - fitting.count() as u32).unwrap_or(u32::MAX)
    }

    fn prune(&mut self, id: Id, least_effort: u32) {
        match self[id].facts.winner() {
            Some(winner) if winner == self[id].position.turn() => {
                if let Some(best) = self.proof(id, winner).min_by_key(|&child| self[child].rank) {
                    let first = self[id].first_edge as usize;
                    (self.edges[first], self[id].edges) = (best, 1);
                }
            }
            None if self[id].effort < least_effort => self[id].edges = 0,
            _ => {}
        }
    }

    /// Moves the marked nodes and their edges to the front. Nothing moves backwards, so nothing is
    /// overwritten before it is read.
    fn compact(&mut self, new_ids: &mut [Id], kept: &mut [Id]) {
        for (new, marked) in new_ids.iter_mut().filter(|id| **id != VACANT).enumerate() {
            *marked = new as Id;
        }
        kept.sort_unstable_by_key(|&id| self[id].first_edge);
        let mut edges = 0;
        for &id in &*kept {
            let first = std::mem::replace(&mut self[id].first_edge, edges as u32) as usize;
            for old in first..first + usize::from(self[id].edges) {
                self.edges[edges] = new_ids[self.edges[old] as usize];
                edges += 1;
            }
        }
        self.edges.truncate(edges);
        let mut new_ids = new_ids.iter();
        self.nodes.retain(|_| new_ids.next() != Some(&VACANT));
    }
}
