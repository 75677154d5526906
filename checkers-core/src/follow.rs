//! Entering a move one hop at a time.

use crate::{Bitboard, IllegalMove, Move, Position, Square};

/// Where a move stands after some of its squares. See [`Position::follow`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Progress {
    /// One of these squares must come next.
    Next(Bitboard),
    /// The squares make this whole move.
    Finished(Move),
}

impl Position {
    /// Takes a move hop by hop, as a board does. Given the squares so far, it says which may come
    /// next, or that the move is finished. With no squares, it gives the pieces that can move.
    ///
    /// ```
    /// use checkers_core::{Bitboard, Position, Progress, Square};
    ///
    /// let position: Position = "B:W6,14,15:B1".parse()?;
    /// let squares = [1, 10, 19].map(|number| Square::new(number).unwrap());
    /// assert_eq!(position.follow(&squares[..2])?, Progress::Next(Bitboard::from_numbers(&[17, 19])));
    /// assert!(matches!(position.follow(&squares)?, Progress::Finished(_)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If no legal move begins with these squares.
    pub fn follow(&self, squares: &[Square]) -> Result<Progress, IllegalMove> {
        let mut next = Bitboard::EMPTY;
        for path in &self.legal_paths() {
            match path.squares().strip_prefix(squares) {
                Some([]) => return Ok(Progress::Finished(path.to_move())),
                Some([square, ..]) => next |= square.alone(),
                None => {}
            }
        }
        if !next.is_empty() {
            Ok(Progress::Next(next))
        } else if squares.is_empty() {
            Err(IllegalMove::GameOver(self.turn))
        } else {
            Err(self.refusal(squares))
        }
    }
}
