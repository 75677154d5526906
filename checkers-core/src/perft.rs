//! The plain count of a game tree's leaves, written over the public API alone.

use crate::{Path, Position};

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
            1 => self.choices::<PATHS>() as u128,
            2 => self.replies::<PATHS>() as u128,
            _ if PATHS && self.has_move_with_two_paths() => self.leaves_by_paths(depth),
            3 => self.successors().map(|(_, next)| next.replies::<PATHS>()).sum::<usize>() as u128,
            _ => self.successors().map(|(_, next)| next.leaves::<PATHS>(depth - 1)).sum(),
        }
    }

    /// The last two plies, where nearly all the time goes.
    #[inline(never)]
    fn replies<const PATHS: bool>(&self) -> usize {
        if PATHS && self.has_move_with_two_paths() {
            return self.leaves_by_paths(2) as usize;
        }
        self.successors().fold(
            0,
            #[inline(always)]
            |sum, (_, next)| sum + next.choices::<PATHS>(),
        )
    }

    #[inline(always)]
    fn choices<const PATHS: bool>(&self) -> usize {
        if PATHS { self.count_paths() } else { self.count_moves() }
    }

    /// Only a king can have one, by going either way round a ring.
    #[inline(always)]
    fn has_move_with_two_paths(&self) -> bool {
        !self.kings(self.turn()).is_empty() && self.count_paths() != self.count_moves()
    }

    #[cold]
    fn leaves_by_paths(&self, depth: u8) -> u128 {
        let below = |path: &Path| self.play_unchecked(path.to_move()).perft(depth - 1);
        self.legal_paths().iter().map(below).sum()
    }
}
