//! CheckerBoard's boards and moves, to and from ours.

use checkers_core::{Bitboard, Color, Move, Piece, Position, PositionError, Role, Setup, Square};

const FREE: i32 = 0;
const WHITE: i32 = 1;
const BLACK: i32 = 2;
const MAN: i32 = 4;
const KING: i32 = 8;

/// Piece codes, indexed `[x][y]`.
///
/// ```text
/// y
/// 2 | 12  .  11  .  10  .  9  .
/// 1 |  .  8   .  7   .  6  .  5
/// 0 |  4  .   3  .   2  .  1  .
///   +--------------------------
///      0  1   2  3   4  5  6  7  x
/// ```
#[repr(transparent)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Board([[i32; 8]; 8]);

/// Why a board makes no sense.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum BoardError {
    /// This is no side's code.
    #[error("the side to move is {0}, but must be 1 (White) or 2 (Black)")]
    Turn(i32),
    /// A square holds this number.
    #[error("square {0} holds {1}, which is no piece's code")]
    Code(Square, i32),
    /// Something stands at these coordinates.
    #[error("the light square at x={0}, y={1} is not empty")]
    LightSquare(u8, u8),
    /// The pieces are no position.
    #[error(transparent)]
    Position(#[from] PositionError),
}

impl Board {
    /// Its pieces, with the side that has this [code](color_code) to move.
    ///
    /// # Errors
    ///
    /// If a code is unknown, or on a light square.
    pub fn setup(&self, turn: i32) -> Result<Setup, BoardError> {
        let mut setup = Setup::empty(color(turn).ok_or(BoardError::Turn(turn))?);
        for (x, column) in (0..).zip(&self.0) {
            for (y, &code) in (0..).zip(column).filter(|&(_, &code)| code != FREE) {
                let square =
                    Square::from_coordinates(y, 7 - x).ok_or(BoardError::LightSquare(x, y))?;
                setup.put(square, piece(code).ok_or(BoardError::Code(square, code))?);
            }
        }
        Ok(setup)
    }

    /// Whether it has this position's pieces. Plug-ins leave anything on the light squares.
    pub fn shows(&self, position: &Position) -> bool {
        Bitboard::ALL.into_iter().all(|square| {
            let Coordinates { x, y } = square.into();
            self.0[x as usize][y as usize] == piece_code(position.piece_at(square))
        })
    }
}

impl From<Setup> for Board {
    fn from(setup: Setup) -> Self {
        let mut board = Self::default();
        for square in Bitboard::ALL {
            let Coordinates { x, y } = square.into();
            board.0[x as usize][y as usize] = piece_code(setup.piece_at(square));
        }
        board
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Self {
        Setup::from(position).into()
    }
}

fn color(code: i32) -> Option<Color> {
    Color::ALL.into_iter().find(|&color| color_code(color) == code)
}

/// A side, as `getmove`'s `turn`.
pub const fn color_code(color: Color) -> i32 {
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

fn piece_code(piece: Option<Piece>) -> i32 {
    piece.map_or(FREE, |piece| {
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
            new_piece: piece_code(position.play(m).ok()?.piece_at(m.to())),
            old_piece: piece_code(position.piece_at(m.from())),
            from: m.from().into(),
            to: m.to().into(),
            ..Self::default()
        };
        for (step, &square) in path.squares().iter().enumerate() {
            described.path[step] = square.into();
        }
        for (jump, square) in path.captures().enumerate() {
            described.captured[jump] = square.into();
            described.captured_pieces[jump] = piece_code(position.piece_at(square));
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
        (board.0[7][7], board.0[7][1], board.0[0][0], board.0[6][0]) = (5, 9, 6, 10);
        assert_eq!(Board::from(position), board);
        assert_eq!(board.setup(1), Ok(position.into()));
        board.0[1][0] = 16;
        assert!(board.shows(&position) && !board.shows(&Position::START));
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
            let mut board = Board::from(Position::START);
            board.0[x][y] = code;
            let position = board.setup(turn).and_then(|setup| Ok(Position::try_from(setup)?));
            let message = position.unwrap_err().to_string();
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
