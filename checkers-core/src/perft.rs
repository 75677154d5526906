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

    fn leaves<const PATHS: bool>(&self, depth: u8) -> u128 {
        match depth {
            0 => 1,
            1 => self.choices::<PATHS>(),
            2 => self.sum_below::<PATHS>(
                #[inline(always)]
                |next| next.choices::<PATHS>(),
            ),
            _ => self.sum_below::<PATHS>(|next| next.leaves::<PATHS>(depth - 1)),
        }
    }

    #[inline(always)]
    fn choices<const PATHS: bool>(&self) -> u128 {
        (if PATHS { self.count_paths() } else { self.count_moves() }) as u128
    }

    #[inline(always)]
    fn sum_below<const PATHS: bool>(&self, leaves: impl Fn(&Self) -> u128) -> u128 {
        let may_repeat = PATHS && !self.kings(self.turn()).is_empty() && self.has_capture();
        let mut total = 0;
        for (m, next) in self.successors() {
            let below = leaves(&next);
            total += if may_repeat { below * self.paths_of(m) } else { below };
        }
        total
    }

    #[cold]
    fn paths_of(&self, m: Move) -> u128 {
        if m.captured().len() < SMALLEST_RING {
            return 1;
        }
        self.legal_paths().iter().filter(|path| path.to_move() == m).count() as u128
    }
}
