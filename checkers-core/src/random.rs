use rand::{Rng, seq::IndexedRandom};

use crate::{Move, Position};

impl Position {
    /// One of the distinct legal moves, each as likely as the others.
    ///
    /// ```
    /// use checkers_core::Position;
    ///
    /// let m = Position::START.random_move(&mut rand::rng()).unwrap();
    /// assert!(Position::START.is_legal(m));
    /// ```
    pub fn random_move<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Move> {
        self.legal_moves().choose(rng).copied()
    }
}
