use super::graph::Id;

/// A set of nodes, which knows their order.
#[derive(Debug, Default)]
pub(super) struct Set {
    /// It may still list nodes that have been removed.
    pub(super) order: Vec<Id>,
    pub(super) members: Vec<bool>,
}

impl Set {
    #[inline]
    pub(super) fn contains(&self, id: Id) -> bool {
        self.members.get(id as usize) == Some(&true)
    }

    pub(super) fn insert(&mut self, id: Id) {
        if !self.contains(id) {
            self.members.resize(self.members.len().max(id as usize + 1), false);
            self.members[id as usize] = true;
            self.order.push(id);
        }
    }

    pub(super) fn remove(&mut self, id: Id) {
        self.members[id as usize] = false;
    }

    pub(super) const fn len(&self) -> usize {
        self.order.len()
    }
}
