//! The plain count of a game tree's leaves, written over the public API alone.

use crate::{Move, Position};

/// Only a king that goes round a ring of at least this many can make one capture by two paths.
const SMALLEST_RING: usize = 4;

impl Position {
    /// How many move sequences of `depth` plies there are. Every path counts as a move, as in
    /// the published figures. Draw rules are ignored.
    ///
    /// ```
    /// assert_eq!(checkers_core::Position::START.perft(6), 36768);
    /// ```
    pub fn perft(&self, depth: u8) -> u128 {
        self.leaves::<true>(depth)
    }

    /// As [`perft`](Self::perft), but paths with the same effect count as one move.
    pub fn perft_distinct(&self, depth: u8) -> u128 {
        self.leaves::<false>(depth)
    }

    #[inline(always)]
    fn leaves<const PATHS: bool>(self, depth: u8) -> u128 {
        match depth {
            0 => 1,
            1 if PATHS => self.count_paths() as u128,
            1 => self.count_moves() as u128,
            _ => self.leaves_of_successors::<PATHS>(depth - 1),
        }
    }

    fn leaves_of_successors<const PATHS: bool>(self, depth: u8) -> u128 {
        let mut total = 0;
        for (m, next) in self.successors() {
            let leaves = next.leaves::<PATHS>(depth);
            total +=
                if PATHS && self.may_be_a_ring(m) { leaves * self.paths_of(m) } else { leaves };
        }
        total
    }

    #[inline]
    fn may_be_a_ring(&self, m: Move) -> bool {
        m.is_capture() && m.captured().len() >= SMALLEST_RING
    }

    #[cold]
    fn paths_of(self, m: Move) -> u128 {
        self.legal_paths().iter().filter(|path| path.to_move() == m).count() as u128
    }
}
