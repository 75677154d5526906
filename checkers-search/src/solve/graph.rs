//! The positions that the solver has met, in a fixed amount of memory.
//!
//! A position is one node, however it is reached, and is found by comparing the whole of it. So no
//! hash collision can lend it another's proof.

use std::ops::{Index, IndexMut};

use checkers_core::{Color, Position};

use super::claim::{Claim, Facts};

/// A node's place in the graph, until the next [collection](Graph::collect).
pub(super) type Id = u32;
/// An empty slot of the index.
pub(super) const VACANT: Id = Id::MAX;

/// Room is kept for this many edges, and slots of the index, for each node.
const EDGES_PER_NODE: usize = 4;
const SLOTS_PER_NODE: usize = 2;
/// Its share of the searches' paths and sets of nodes, which are seldom large.
const SPARE_BYTES: usize = 16;
const BYTES_PER_NODE: usize =
    size_of::<Node>() + size_of::<Id>() * (EDGES_PER_NODE + SLOTS_PER_NODE) + SPARE_BYTES;
/// A score beyond any evaluation.
const WON: i32 = 10_000;
/// The index begins this small, so that an easy problem touches little memory.
const FIRST_SLOTS: usize = 1 << 12;

/// There is no room for another node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Full;

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub(super) position: Position,
    /// For each claim, a guess at the work of proving it. It only guides the search.
    pub(super) proof_numbers: [f32; 4],
    /// How many nodes the search has visited below it.
    pub(super) effort: u32,
    pub(super) first_edge: u32,
    /// If it is won: the most plies that its proof takes to the tables or the end of the game.
    pub(super) rank: u16,
    /// None until it is expanded. A winner's other moves may be missing.
    pub(super) edges: u8,
    pub(super) facts: Facts,
    /// The evaluation for the side to move, once the captures are played, in hundredths of a man.
    pub(super) score: i16,
}

impl Node {
    pub(super) const fn new(position: Position) -> Self {
        let (proof_numbers, facts) = ([1.0; 4], Facts::NONE);
        Self {
            position,
            proof_numbers,
            effort: 0,
            first_edge: 0,
            rank: 0,
            edges: 0,
            facts,
            score: 0,
        }
    }

    /// The evaluation for a side, or what the facts have made of it.
    #[inline]
    pub(super) fn score_for(&self, side: Color) -> i32 {
        match self.facts.winner() {
            Some(winner) => WON * if winner == side { 1 } else { -1 },
            None if self.facts == Facts::DRAW => 0,
            None => i32::from(self.score) * if side == self.position.turn() { 1 } else { -1 },
        }
    }

    pub(super) fn establish(&mut self, facts: Facts) {
        self.facts = self.facts.and(facts);
        for claim in Claim::ALL.into_iter().filter(|&claim| facts.prove(claim)) {
            self.proof_numbers[claim.index()] = 0.0;
            self.proof_numbers[claim.opposite().index()] = f32::INFINITY;
        }
    }
}

#[derive(Debug, Default)]
pub(super) struct Graph {
    pub(super) nodes: Vec<Node>,
    pub(super) edges: Vec<Id>,
    /// Open addressing, at most half full.
    pub(super) index: Vec<Id>,
    /// The most nodes.
    pub(super) capacity: usize,
}

impl Graph {
    /// A graph of this many MiB, or of the largest half, quarter and so on that the system grants.
    pub(super) fn new(mib: usize) -> Self {
        let wanted = (mib.saturating_mul(1 << 20) / BYTES_PER_NODE).min(Id::MAX as usize / 8);
        let mut sizes =
            std::iter::successors(Some(wanted), |&nodes| (nodes > 0).then_some(nodes / 2));
        let mut graph = sizes.find_map(Self::reserved).unwrap_or_default();
        graph.reindex();
        graph
    }

    fn reserved(capacity: usize) -> Option<Self> {
        fn room<T>(items: usize) -> Option<Vec<T>> {
            let mut room = Vec::new();
            room.try_reserve_exact(items).ok().map(|()| room)
        }
        // The rest of the program must still be able to allocate.
        let _spare = std::hint::black_box(room::<u8>((8 << 20) + SPARE_BYTES * capacity)?);
        Some(Self {
            nodes: room(capacity)?,
            edges: room(EDGES_PER_NODE * capacity)?,
            index: room(SLOTS_PER_NODE * capacity)?,
            capacity,
        })
    }

    pub(super) fn find(&self, position: &Position) -> Option<Id> {
        Some(self.index[self.slot(position)]).filter(|&id| id != VACANT)
    }

    /// Adds a node whose position is not yet here.
    pub(super) fn insert(&mut self, node: Node) -> Result<Id, Full> {
        if self.nodes.len() == self.capacity {
            return Err(Full);
        }
        let (id, slot) = (self.nodes.len() as Id, self.slot(&node.position));
        self.index[slot] = id;
        self.nodes.push(node);
        if SLOTS_PER_NODE * self.nodes.len() > self.index.len() {
            self.reindex();
        }
        Ok(id)
    }

    pub(super) fn link(&mut self, id: Id, children: &[Id]) -> Result<(), Full> {
        if self.edges.len() + children.len() > EDGES_PER_NODE * self.capacity {
            return Err(Full);
        }
        (self[id].first_edge, self[id].edges) = (self.edges.len() as u32, children.len() as u8);
        self.edges.extend_from_slice(children);
        Ok(())
    }

    #[inline]
    pub(super) fn children(&self, id: Id) -> &[Id] {
        &self.edges[self[id].first_edge as usize..][..self[id].edges.into()]
    }

    /// The children on which the proof of a won node rests. Their ranks are lower than its own.
    pub(super) fn proof(&self, id: Id, winner: Color) -> impl Iterator<Item = Id> {
        let is_part = move |&child: &Id| {
            self[child].facts.prove(Claim::wins(winner)) && self[child].rank < self[id].rank
        };
        self.children(id).iter().copied().filter(is_part)
    }

    /// Proves of an expanded node whatever follows from its children's facts.
    #[inline]
    pub(super) fn back_up(&mut self, id: Id) {
        let (mover, known) = (self[id].position.turn(), self[id].facts);
        let children = self.children(id).iter().map(|&child| &self[child]);
        let facts = Facts::backed_up(mover, children.clone().map(|child| child.facts));
        if known.and(facts) == known {
            return;
        }
        if let Some(winner) = facts.winner() {
            let ranks = children.filter(|child| child.facts == facts).map(|child| child.rank);
            let rank = if winner == mover { ranks.min() } else { ranks.max() };
            let Some(rank) = rank.and_then(|rank| rank.checked_add(1)) else { return };
            self[id].rank = rank;
        }
        self[id].establish(facts);
    }

    /// Makes the index anew, with room to grow.
    pub(super) fn reindex(&mut self) {
        let slots = (4 * SLOTS_PER_NODE * self.nodes.len()).max(FIRST_SLOTS);
        self.index.clear();
        self.index.resize(slots.min(SLOTS_PER_NODE * self.capacity).max(1), VACANT);
        for (id, node) in self.nodes.iter().enumerate() {
            let slot = self.probe(&node.position, |_| false);
            self.index[slot] = id as Id;
        }
    }

    #[inline]
    fn slot(&self, position: &Position) -> usize {
        self.probe(position, |id| self[id].position == *position)
    }

    #[inline]
    fn probe(&self, position: &Position, is_it: impl Fn(Id) -> bool) -> usize {
        let mut slot = (((position.key() >> 32) * self.index.len() as u64) >> 32) as usize;
        while self.index[slot] != VACANT && !is_it(self.index[slot]) {
            slot = if slot + 1 == self.index.len() { 0 } else { slot + 1 };
        }
        slot
    }
}

impl Index<Id> for Graph {
    type Output = Node;

    #[inline]
    fn index(&self, id: Id) -> &Node {
        &self.nodes[id as usize]
    }
}

impl IndexMut<Id> for Graph {
    #[inline]
    fn index_mut(&mut self, id: Id) -> &mut Node {
        &mut self.nodes[id as usize]
    }
}
