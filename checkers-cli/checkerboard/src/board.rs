//! A board that the GUI has shown us, and the one that we hand back.

use checkers_checkerboard_abi::{Board, BoardError};
use checkers_core::{Bitboard, Move, Piece, Position, Role, Setup};

pub struct Shown {
    pub position: Position,
    /// The men on their crowning row, as some published problems have them. They are kings in
    /// `position`, but CheckerBoard leaves them men.
    crowned: Bitboard,
}

impl Shown {
    pub fn new(board: &Board, turn: i32) -> Result<Self, BoardError> {
        let mut setup = board.setup(turn)?;
        let crowned = setup.crown_men_on_last_rows();
        Ok(Self { position: setup.try_into()?, crowned })
    }

    pub fn warning(&self) -> Option<String> {
        let square = self.crowned.iter().next()?;
        Some(format!("The man on {square} is read as a king: crown it in Setup"))
    }

    /// The board after a legal move. CheckerBoard takes only a board that it could have made itself.
    pub fn after(&self, m: Move) -> Board {
        let mut after = Setup::from(self.position.play_unchecked(m));
        for square in self.crowned {
            if let Some(king) = after.piece_at(square) {
                after.put(square, Piece::new(king.color(), Role::Man));
            }
        }
        after.into()
    }
}
