//! The plain count of a game tree's leaves.

use crate::Position;

impl Position {
    /// How many move sequences of `depth` plies there are. Every path counts as a move, as in
    /// the published figures. Draw rules are ignored.
    ///
    /// ```
    /// assert_eq!(checkers_core::Position::START.perft(6), 36768);
    /// ```
    pub fn perft(&self, depth: u8) -> u128 {
        match depth {
            0 => 1,
            1 => self.count_paths() as u128,
            _ if self.has_capture() => {
                let paths = self.legal_paths();
                paths.iter().map(|path| self.after(path.to_move()).perft(depth - 1)).sum()
            }
            _ => self.successors().map(|(_, next)| next.perft(depth - 1)).sum(),
        }
    }

    /// As [`perft`](Self::perft), but paths with the same effect count as one move.
    pub fn perft_distinct(&self, depth: u8) -> u128 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u128,
            _ => self.successors().map(|(_, next)| next.perft_distinct(depth - 1)).sum(),
        }
    }
}
