//! Which positions other threads are searching now, so that each can take different work first.
//!
//! This is the idea of ABDADA. A lost or stale claim costs only time.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const SLOTS: usize = 1024;

#[derive(Debug)]
pub(crate) struct Claims(Box<[AtomicU64]>);

impl Claims {
    pub(crate) fn new() -> Self {
        Self((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline]
    pub(super) fn is_taken(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    /// Claims the position with this key until the result is dropped.
    #[inline]
    pub(super) fn take(&self, key: u64) -> Claim<'_> {
        let slot = self.slot(key);
        slot.store(key, Relaxed);
        Claim(slot)
    }

    #[inline]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }
}

pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_claim_holds_for_its_own_position_while_it_lives() {
        let (claims, key) = (Claims::new(), 7);
        let claim = claims.take(key);
        assert!(claims.is_taken(key) && !claims.is_taken(key + SLOTS as u64));
        drop(claim);
        assert!(!claims.is_taken(key));
    }
}
