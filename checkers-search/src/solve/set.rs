use super::graph::Id;

/// A set of nodes, which knows their order.
#[derive(Debug, Default)]
pub(super) struct Set {
    /// It may still list nodes that have been removed.
    pub(super) order: Vec<Id>,
    bits: Vec<u64>,
}

impl Set {
    #[inline]
    pub(super) fn contains(&self, id: Id) -> bool {
        self.bits.get(id as usize / 64).is_some_and(|word| word >> (id % 64) & 1 == 1)
    }

    #[inline]
    pub(super) fn insert(&mut self, id: Id) {
        if !self.contains(id) {
            self.bits.resize(self.bits.len().max(id as usize / 64 + 1), 0);
            self.bits[id as usize / 64] |= 1 << (id % 64);
            self.order.push(id);
        }
    }

    #[inline]
    pub(super) fn remove(&mut self, id: Id) {
        self.bits[id as usize / 64] &= !(1 << (id % 64));
    }

    pub(super) const fn len(&self) -> usize {
        self.order.len()
    }
}
