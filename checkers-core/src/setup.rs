use crate::{Bitboard, Color, Piece, Position, Role, Square};

/// Any arrangement of pieces and a side to move, legal or not: what a board editor holds.
///
/// ```
/// use checkers_core::{Color, Piece, Position, Role, Setup, Square};
///
/// let mut setup = Setup::empty(Color::Black);
/// setup.put(Square::try_from(14)?, Piece::new(Color::Black, Role::Man));
/// setup.put(Square::try_from(18)?, Piece::new(Color::White, Role::King));
/// assert_eq!(Position::try_from(setup)?.to_string(), "B:WK18:B14");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Setup {
    black: Bitboard,
    white: Bitboard,
    kings: Bitboard,
    turn: Color,
}

/// Why an arrangement of pieces is not a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// A side has more than twelve pieces.
    #[error("{0} has {1} pieces, but a side has at most 12")]
    TooManyPieces(Color, usize),
    /// A man stands where it would have been crowned.
    #[error("the {0} man on {1} stands on its crowning row: write it as a king, K{1}")]
    Uncrowned(Color, Square),
    /// Two pieces share a square.
    #[error("square {0} is taken twice")]
    TakenTwice(Square),
    /// The mask of kings holds a square that neither side does.
    #[error("square {0} is marked as a king's, but holds no piece")]
    KingOfNeitherSide(Square),
}

impl Setup {
    /// A board with no pieces.
    pub const fn empty(turn: Color) -> Self {
        Self { black: Bitboard::EMPTY, white: Bitboard::EMPTY, kings: Bitboard::EMPTY, turn }
    }

    /// The side to move.
    pub const fn turn(&self) -> Color {
        self.turn
    }

    /// Gives the move to this side.
    pub fn set_turn(&mut self, turn: Color) {
        self.turn = turn;
    }

    /// The squares of this side's men and kings.
    pub const fn pieces(&self, color: Color) -> Bitboard {
        match color {
            Color::Black => self.black,
            Color::White => self.white,
        }
    }

    /// The piece on this square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let color = Color::ALL.into_iter().find(|&color| self.pieces(color).contains(square))?;
        Some(Piece::new(color, if self.kings.contains(square) { Role::King } else { Role::Man }))
    }

    /// Puts a piece on a square, and returns the one that stood there.
    pub fn put(&mut self, square: Square, piece: Piece) -> Option<Piece> {
        let replaced = self.remove(square);
        match piece.color() {
            Color::Black => self.black |= square.alone(),
            Color::White => self.white |= square.alone(),
        }
        if piece.role() == Role::King {
            self.kings |= square.alone();
        }
        replaced
    }

    /// Empties a square, and returns the piece that stood there.
    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        let removed = self.piece_at(square);
        for set in [&mut self.black, &mut self.white, &mut self.kings] {
            *set &= !square.alone();
        }
        removed
    }

    /// Makes a king of each man on its crowning row, as some published problems mean, and returns
    /// their squares.
    ///
    /// ```
    /// use checkers_core::{Position, Setup};
    ///
    /// let mut setup: Setup = "B:W2,18:B9".parse()?;
    /// assert_eq!(setup.crown_men_on_last_rows().len(), 1);
    /// assert_eq!(Position::try_from(setup)?.to_string(), "B:WK2,18:B9");
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    pub fn crown_men_on_last_rows(&mut self) -> Bitboard {
        let [black, white] =
            Color::ALL.map(|color| self.pieces(color) & Bitboard::crowning_row(color));
        let men = (black | white) & !self.kings;
        self.kings |= men;
        men
    }
}

impl TryFrom<Setup> for Position {
    type Error = PositionError;

    fn try_from(setup: Setup) -> Result<Self, PositionError> {
        Self::from_bitboards(setup.black, setup.white, setup.kings, setup.turn)
    }
}

impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        let [black, white] = Color::ALL.map(|color| position.pieces(color));
        Self { black, white, kings: position.kings, turn: position.turn }
    }
}

impl Position {
    /// The piece on this square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        Setup::from(*self).piece_at(square)
    }

    /// The position with these pieces, of which those in `kings` are crowned.
    ///
    /// ```
    /// use checkers_core::{Bitboard, Color, Position};
    ///
    /// let [black, white] = [0x0000_0fff, 0xfff0_0000].map(Bitboard::from_bits);
    /// let position = Position::from_bitboards(black, white, Bitboard::EMPTY, Color::Black);
    /// assert_eq!(position, Ok(Position::START));
    /// ```
    ///
    /// # Errors
    ///
    /// If the sets contradict each other, a side has over 12 pieces, or a man is due a crown.
    pub fn from_bitboards(
        black: Bitboard,
        white: Bitboard,
        kings: Bitboard,
        turn: Color,
    ) -> Result<Self, PositionError> {
        if let Some(square) = (black & white).iter().next() {
            return Err(PositionError::TakenTwice(square));
        }
        if let Some(square) = (kings & !(black | white)).iter().next() {
            return Err(PositionError::KingOfNeitherSide(square));
        }
        for (color, pieces) in [(Color::Black, black), (Color::White, white)] {
            if pieces.len() > 12 {
                return Err(PositionError::TooManyPieces(color, pieces.len()));
            }
            if let Some(square) = (pieces & !kings & Bitboard::crowning_row(color)).iter().next() {
                return Err(PositionError::Uncrowned(color, square));
            }
        }
        Ok(match turn {
            Color::Black => Self { mover: black, other: white, kings, turn },
            Color::White => Self { mover: white, other: black, kings, turn },
        })
    }
}
