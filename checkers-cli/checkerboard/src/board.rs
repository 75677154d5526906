//! CheckerBoard's boards and moves, to and from ours.
//!
//! ```text
//! y
//! 2 | 12  .  11  .  10  .  9  .
//! 1 |  .  8   .  7   .  6  .  5
//! 0 |  4  .   3  .   2  .  1  .
//!   +--------------------------
//!      0  1   2  3   4  5  6  7  x
//! ```

use checkers_core::{Bitboard, Color, Move, Piece, Position, PositionError, Role, Setup, Square};

/// Piece codes, indexed `[x][y]`.
pub type Board = [[i32; 8]; 8];

const FREE: i32 = 0;
const WHITE: i32 = 1;
const BLACK: i32 = 2;
const MAN: i32 = 4;
const KING: i32 = 8;

/// Why a board makes no sense.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BoardError {
    #[error("the side to move is {0}, but must be 1 (White) or 2 (Black)")]
    Turn(i32),
    #[error("square {0} holds {1}, which is no piece's code")]
    Code(Square, i32),
    #[error("the light square at x={0}, y={1} is not empty")]
    LightSquare(u8, u8),
    #[error(transparent)]
    Position(#[from] PositionError),
}

/// A board that the GUI has shown us.
#[derive(Debug, PartialEq)]
pub struct Shown {
    pub position: Position,
    /// The men on their crowning row, as some published problems have them. They are kings in
    /// `position`, but CheckerBoard leaves them men.
    crowned: Bitboard,
}

impl Shown {
    pub fn new(board: &Board, turn: i32) -> Result<Self, BoardError> {
        let mut setup = decode(board, turn)?;
        let crowned = setup.crown_men_on_last_rows();
        Ok(Self { position: setup.try_into()?, crowned })
    }

    pub fn warning(&self) -> Option<String> {
        let square = self.crowned.iter().next()?;
        Some(format!("The man on {square} is read as a king: crown it in Setup"))
    }

    /// The board after a legal move. CheckerBoard takes only a board that it could have made itself.
    pub fn after(&self, m: Move) -> Board {
        let after = self.position.play_unchecked(m);
        let mut board = encode(&after);
        for square in self.crowned.iter().filter(|&square| after.piece_at(square).is_some()) {
            let Coordinates { x, y } = square.into();
            board[x as usize][y as usize] ^= KING | MAN;
        }
        board
    }
}

fn decode(board: &Board, turn: i32) -> Result<Setup, BoardError> {
    let mut setup = Setup::empty(color(turn).ok_or(BoardError::Turn(turn))?);
    for (x, column) in (0..).zip(board) {
        for (y, &code) in (0..).zip(column).filter(|&(_, &code)| code != FREE) {
            let square = Square::from_coordinates(y, 7 - x).ok_or(BoardError::LightSquare(x, y))?;
            setup.put(square, piece(code).ok_or(BoardError::Code(square, code))?);
        }
    }
    Ok(setup)
}

fn encode(position: &Position) -> Board {
    let mut board = Board::default();
    for square in Bitboard::ALL {
        let Coordinates { x, y } = square.into();
        board[x as usize][y as usize] = code_at(position, square);
    }
    board
}

fn color(code: i32) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| color_code(color) == code)
}

fn color_code(color: Color) -> i32 {
    match color {
        Color::White => WHITE,
        Color::Black => BLACK,
    }
}

fn piece(code: i32) -> Option<Piece> {
    let role = match code & !(WHITE | BLACK) {
        MAN => Role::Man,
        KING => Role::King,
        _ => return None,
    };
    Some(Piece::new(color(code & (WHITE | BLACK))?, role))
}

fn code_at(position: &Position, square: Square) -> i32 {
    position.piece_at(square).map_or(FREE, |piece| {
        color_code(piece.color()) | if piece.role() == Role::King { KING } else { MAN }
    })
}

#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Coordinates {
    x: i32,
    y: i32,
}

impl From<Square> for Coordinates {
    fn from(square: Square) -> Self {
        Self { x: (7 - square.column()).into(), y: square.row().into() }
    }
}

/// CheckerBoard's `struct CBmove`.
#[repr(C)]
#[derive(Debug, Default, PartialEq)]
pub struct CbMove {
    jumps: i32,
    new_piece: i32,
    old_piece: i32,
    from: Coordinates,
    to: Coordinates,
    /// Every square that the piece stands on, both ends included.
    path: [Coordinates; 12],
    captured: [Coordinates; 12],
    captured_pieces: [i32; 12],
}

const _: () = assert!(size_of::<CbMove>() == 268);

impl CbMove {
    /// Describes a move, if it is legal.
    pub fn new(position: &Position, m: Move) -> Option<Self> {
        let path = position.path(m)?;
        let mut described = Self {
            jumps: m.captured().len() as i32,
            new_piece: code_at(&position.play(m).ok()?, m.to()),
            old_piece: code_at(position, m.from()),
            from: m.from().into(),
            to: m.to().into(),
            ..Self::default()
        };
        for (step, &square) in path.squares().iter().enumerate() {
            described.path[step] = square.into();
        }
        for (jump, square) in path.captures().enumerate() {
            described.captured[jump] = square.into();
            described.captured_pieces[jump] = code_at(position, square);
        }
        Some(described)
    }
}

#[cfg(test)]
mod tests {
    use checkers_core::Game;

    use super::*;

    #[test]
    fn squares_and_pieces_have_checkerboards_codes() {
        let position: Position = "W:W29,K5:B4,K1".parse().unwrap();
        let mut board = Board::default();
        (board[7][7], board[7][1], board[0][0], board[6][0]) = (5, 9, 6, 10);
        assert_eq!(encode(&position), board);
        assert_eq!(Shown::new(&board, 1).unwrap().position, position);
    }

    #[test]
    fn a_senseless_board_is_refused_with_its_cause() {
        for (x, y, code, turn, cause) in [
            (0, 0, 6, 3, "side to move is 3"),
            (0, 0, 7, 2, "square 4 holds 7"),
            (0, 0, 14, 2, "square 4 holds 14"),
            (0, 0, -6, 2, "square 4 holds -6"),
            (1, 0, 6, 2, "x=1, y=0"),
            (1, 3, 6, 2, "Black"),
            (1, 3, 5, 2, "13 pieces"),
        ] {
            let mut board = encode(&Position::START);
            board[x][y] = code;
            let message = Shown::new(&board, turn).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }

    #[test]
    fn a_crowning_double_jump_is_described_in_order() {
        let mut game = Game::from_position("W:W18:B6,K14".parse().unwrap());
        let m = game.play_text("18x9x2").unwrap();
        let described = CbMove::new(&game.start(), m).unwrap();
        let at = |x, y| Coordinates { x, y };
        assert_eq!((described.jumps, described.old_piece, described.new_piece), (2, 5, 9));
        assert_eq!((described.from, described.to), (at(4, 4), at(4, 0)));
        assert_eq!(described.path[..3], [at(4, 4), at(6, 2), at(4, 0)]);
        assert_eq!(described.captured[..2], [at(5, 3), at(5, 1)]);
        assert_eq!(described.captured_pieces[..3], [10, 6, 0]);
    }
}
