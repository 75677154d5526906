//! The positions that the solver has met, in a fixed amount of memory.
//!
//! A position is one node, however it is reached, and is found by comparing the whole of it. So no
//! hash collision can lend it another's proof. Threads add to the graph at the same time, until it
//! is [`Full`]. It is given more room only while they rest.

use std::{
    ops::{Index, Range},
    sync::atomic::{
        AtomicU32,
        Ordering::{Acquire, Relaxed, Release},
    },
};

use checkers_core::{Color, Position, unstable::Reserve};

use super::{
    claim::{Claim, Facts},
    node::Node,
};
use crate::transposition::prefetch;

/// A node's place in the graph, until the next [collection](Graph::collect).
pub(super) type Id = u32;
/// An empty slot of the index.
pub(super) const VACANT: u32 = u32::MAX;
/// Above its node's id, a slot has a few bits of the key, which spare most looks at other nodes.
const ID_MASK: u32 = (1 << 28) - 1;

/// Room is kept for this many edges, and slots of the index, for each node.
pub(super) const EDGES_PER_NODE: usize = 4;
const SLOTS_PER_NODE: usize = 2;
/// Its share of the searches' paths and sets of nodes, which are seldom large.
const SPARE_BYTES: usize = 16;
const BYTES_PER_NODE: usize =
    size_of::<Node>() + size_of::<Id>() * (EDGES_PER_NODE + SLOTS_PER_NODE) + SPARE_BYTES;
/// The graph grows by at least this many, so that an easy problem touches little memory.
const LEAST_GROWTH: usize = 1 << 11;
/// A thread takes this many nodes, or edges, at a time.
const LOT: u32 = 128;

/// There is no room for another node.
#[derive(Clone, Copy, Debug)]
pub(super) struct Full;

/// The unused nodes and edges that one thread has taken, until the next collection.
#[derive(Debug, Default)]
pub(super) struct Lots {
    nodes: Range<u32>,
    edges: Range<u32>,
}

/// Items that are handed out in lots.
#[derive(Debug, Default)]
pub(super) struct Pool<T> {
    pub(super) items: Vec<T>,
    pub(super) taken: AtomicU32,
}

impl<T: Default> Pool<T> {
    fn reserved(capacity: usize) -> Option<Self> {
        let mut items = Vec::new();
        items.try_reserve_exact(capacity).ok()?;
        Some(Self { items, taken: AtomicU32::new(0) })
    }

    #[cold]
    fn take(&self) -> Result<Range<u32>, Full> {
        let more = |taken| Some(taken + LOT).filter(|&end| end as usize <= self.items.len());
        self.taken.fetch_update(Relaxed, Relaxed, more).map(|at| at..at + LOT).or(Err(Full))
    }

    /// Grows if it is running short, and says whether there is a lot to take.
    fn grow(&mut self, capacity: usize) -> bool {
        let taken = *self.taken.get_mut() as usize;
        let wanted = (taken + LEAST_GROWTH.max(taken / 4)).min(capacity);
        self.items.resize_with(wanted.max(self.items.len()), T::default);
        taken + LOT as usize <= self.items.len()
    }
}

#[derive(Debug, Default)]
pub(super) struct Graph {
    pub(super) nodes: Pool<Node>,
    /// For each expanded node, how many children it has, and their ids. None begins at zero.
    pub(super) edges: Pool<AtomicU32>,
    /// Open addressing, at most half full.
    pub(super) index: Vec<AtomicU32>,
    /// The most nodes.
    pub(super) capacity: usize,
}

impl Graph {
    /// A graph of this many bytes, or of the largest half, quarter and so on that the system grants.
    pub(super) fn new(bytes: usize) -> Self {
        let wanted = (bytes / BYTES_PER_NODE).min(ID_MASK as usize);
        let mut sizes =
            std::iter::successors(Some(wanted), |&nodes| (nodes > 0).then_some(nodes / 2));
        let mut graph = sizes.find_map(Self::reserved).unwrap_or_default();
        *graph.edges.taken.get_mut() = 1;
        graph.grow();
        graph
    }

    fn reserved(capacity: usize) -> Option<Self> {
        // The rest of the program must still be able to allocate.
        let _spare = Reserve::new((8 << 20) + SPARE_BYTES * capacity)?;
        Some(Self {
            nodes: Pool::reserved(capacity)?,
            edges: Pool::reserved(EDGES_PER_NODE * capacity)?,
            index: Pool::reserved(SLOTS_PER_NODE * capacity)?.items,
            capacity,
        })
    }

    /// Makes room for more nodes, unless the memory is used up.
    pub(super) fn grow(&mut self) -> bool {
        let has_room =
            self.nodes.grow(self.capacity) & self.edges.grow(EDGES_PER_NODE * self.capacity);
        if self.index.len() < (SLOTS_PER_NODE * self.nodes.items.len()).max(1) {
            self.reindex();
        }
        has_room
    }

    fn reindex(&mut self) {
        let slots = SLOTS_PER_NODE * (3 * self.nodes.items.len()).min(self.capacity);
        self.index.clear();
        self.index.resize_with(slots.max(1), || AtomicU32::new(VACANT));
        for (id, node) in self.iter() {
            let (mut slot, tag) = self.home(&node.position());
            while self.index[slot].load(Relaxed) != VACANT {
                slot = self.next(slot);
            }
            self.index[slot].store(tag | id, Relaxed);
        }
    }

    /// More than any id.
    pub(super) fn len(&self) -> usize {
        self.nodes.taken.load(Relaxed) as usize
    }

    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = (Id, &Node)> {
        let nodes = self.nodes.items[..self.len()].iter().enumerate();
        nodes.filter(|(_, node)| node.is_used()).map(|(id, node)| (id as Id, node))
    }

    /// Starts fetching what [`find`](Self::find) will read first.
    #[inline]
    pub(super) fn prefetch(&self, position: &Position) {
        prefetch(&self.index[self.home(position).0]);
    }

    #[inline]
    pub(super) fn find(&self, position: &Position) -> Option<Id> {
        let (slot, tag) = self.home(position);
        self.find_from(slot, tag, position).ok()
    }

    /// The position's node, or else the vacant slot for it.
    #[inline]
    fn find_from(&self, mut slot: usize, tag: u32, position: &Position) -> Result<Id, usize> {
        loop {
            let word = self.index[slot].load(Acquire);
            if word == VACANT {
                return Err(slot);
            } else if word & !ID_MASK == tag && self[word & ID_MASK].position() == *position {
                return Ok(word & ID_MASK);
            }
            slot = self.next(slot);
        }
    }

    /// Adds a node, unless another thread has just done so.
    #[inline]
    pub(super) fn insert(
        &self,
        lots: &mut Lots,
        position: &Position,
        facts: Facts,
    ) -> Result<Id, Full> {
        if lots.nodes.is_empty() {
            lots.nodes = self.nodes.take()?;
        }
        let (id, (mut slot, tag)) = (lots.nodes.start, self.home(position));
        self[id].fill(position, facts);
        loop {
            match self.find_from(slot, tag, position) {
                Ok(twin) => {
                    self[id].clear();
                    return Ok(twin);
                }
                Err(vacant) => slot = vacant,
            }
            if self.index[slot].compare_exchange(VACANT, tag | id, Release, Relaxed).is_ok() {
                lots.nodes.start += 1;
                return Ok(id);
            }
        }
    }

    /// Gives a node its children, unless another thread has just done so.
    #[inline]
    pub(super) fn link(&self, lots: &mut Lots, id: Id, children: &[Id]) -> Result<(), Full> {
        if lots.edges.len() <= children.len() {
            lots.edges = self.edges.take()?;
        }
        let (first, count) = (lots.edges.start, children.len() as u32);
        let words = [count].into_iter().chain(children.iter().copied());
        for (edge, word) in self.edges.items[first as usize..].iter().zip(words) {
            edge.store(word, Relaxed);
        }
        lots.edges.start += 1 + count;
        _ = self[id].edges.compare_exchange(0, first, Release, Relaxed);
        Ok(())
    }

    #[inline]
    pub(super) fn children(&self, id: Id) -> impl ExactSizeIterator<Item = Id> + Clone + use<'_> {
        let edges = &self.edges.items[self[id].edges.load(Acquire) as usize..];
        edges[1..][..edges[0].load(Relaxed) as usize].iter().map(|edge| edge.load(Relaxed))
    }

    /// The children on which the proof of a won node rests. Their ranks are lower than its own.
    pub(super) fn proof(&self, id: Id, winner: Color) -> impl Iterator<Item = Id> {
        self.children(id).filter(move |&child| {
            self[child].facts().prove(Claim::wins(winner)) && self[child].rank() < self[id].rank()
        })
    }

    /// Proves of an expanded node whatever follows from its children's facts.
    #[inline]
    pub(super) fn back_up(&self, id: Id) {
        let (mover, known) = (self[id].turn(), self[id].facts());
        let children = self.children(id).map(|child| &self[child]);
        let facts = Facts::backed_up(mover, children.clone().map(Node::facts));
        if known.and(facts) == known {
            return;
        }
        let rank = facts.winner().map_or(Some(0), |winner| {
            let ranks = children.filter(|child| child.facts() == facts).map(Node::rank);
            if winner == mover { ranks.min() } else { ranks.max() }?.checked_add(1)
        });
        if let Some(rank) = rank {
            self[id].establish(facts, rank);
        }
    }

    /// A position's first slot, and the bits of its key that a slot keeps.
    #[inline]
    fn home(&self, position: &Position) -> (usize, u32) {
        let key = position.key();
        ((((key >> 32) * self.index.len() as u64) >> 32) as usize, key as u32 & !ID_MASK)
    }

    #[inline]
    fn next(&self, slot: usize) -> usize {
        if slot + 1 == self.index.len() { 0 } else { slot + 1 }
    }
}

impl Index<Id> for Graph {
    type Output = Node;

    #[inline]
    fn index(&self, id: Id) -> &Node {
        &self.nodes.items[id as usize]
    }
}
