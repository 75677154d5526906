//! Hub's moves and positions.

use core::{fmt, fmt::Write, str::FromStr};

use crate::{
    Bitboard, Color, Move, ParseMoveError, Piece, Position, PositionError, Role, Setup, Square,
    notation::parse_square,
};

/// A move as Hub writes it: from, to, then the captured squares. They are read in any order, and
/// written ascending. It needs no position to be read, so the move may yet be illegal.
///
/// ```
/// use checkers_core::{Position, hub::HubMove};
///
/// let position: Position = "B:W6,14,32:B1".parse()?;
/// let HubMove(m) = "1x17x14x6".parse()?;
/// assert!(position.is_legal(m));
/// assert_eq!(HubMove(m).to_string(), "1x17x6x14");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HubMove(pub Move);

impl FromStr for HubMove {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let mut squares = text.split(['-', 'x']).map(parse_square);
        let mut next = || squares.next().unwrap_or(Err(ParseMoveError::Syntax));
        let (from, to) = (next()?, next()?);
        Ok(Self(Move::new(from, to, squares.collect::<Result<Bitboard, _>>()?)))
    }
}

impl fmt::Display for HubMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(m) = self;
        write!(f, "{}{}{}", m.from(), if m.is_capture() { 'x' } else { '-' }, m.to())?;
        m.captured().iter().try_for_each(|square| write!(f, "x{square}"))
    }
}

/// A position as Hub writes it: the side to move, then squares 32 down to 1. Hub calls the first
/// player White, so `w` and `W` are **Black's** men and kings, `b` and `B` White's, and `e` is empty.
///
/// ```
/// use checkers_core::{Position, hub::HubPosition};
///
/// let text = "Wbbbbbbbbbbbbeeeeeeeewwwwwwwwwwww";
/// assert_eq!(text.parse(), Ok(HubPosition(Position::START)));
/// assert_eq!(HubPosition(Position::START).to_string(), text);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct HubPosition(pub Position);

/// Why a text is not a [`HubPosition`].
///
/// ```
/// use checkers_core::hub::{HubPosition, ParsePositionError};
///
/// assert_eq!("Wbe".parse::<HubPosition>(), Err(ParsePositionError::Length(3)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// It has this many characters.
    #[error("a position has 33 characters, not {0}")]
    Length(usize),
    /// It has the fifty squares of international draughts.
    #[error("this position is for 10x10 draughts: choose the variant english")]
    International,
    /// It does not begin with the side to move.
    #[error("a position begins with the side to move, W or B")]
    MissingTurn,
    /// This square has a letter that is no piece.
    #[error("square {0} holds '{1}', which is none of w, b, W, B and e")]
    Unexpected(Square, char),
    /// The text is well formed, but the position is impossible.
    #[error(transparent)]
    Position(#[from] PositionError),
}

const EMPTY: char = 'e';
const PIECES: [(char, Piece); 4] = [
    ('w', Piece::new(Color::Black, Role::Man)),
    ('W', Piece::new(Color::Black, Role::King)),
    ('b', Piece::new(Color::White, Role::Man)),
    ('B', Piece::new(Color::White, Role::King)),
];

fn squares() -> impl Iterator<Item = Square> {
    (1..=32).rev().filter_map(Square::new)
}

impl FromStr for HubPosition {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, ParsePositionError> {
        match text.chars().count() {
            33 => {}
            51 => return Err(ParsePositionError::International),
            length => return Err(ParsePositionError::Length(length)),
        }
        let mut letters = text.chars();
        let mut setup = Setup::empty(match letters.next() {
            Some('W') => Color::Black,
            Some('B') => Color::White,
            _ => return Err(ParsePositionError::MissingTurn),
        });
        for (letter, square) in letters.zip(squares()).filter(|&(letter, _)| letter != EMPTY) {
            let known = PIECES.into_iter().find(|&(known, _)| known == letter);
            setup.put(square, known.ok_or(ParsePositionError::Unexpected(square, letter))?.1);
        }
        Ok(Self(setup.try_into()?))
    }
}

impl fmt::Display for HubPosition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(if self.0.turn() == Color::Black { 'W' } else { 'B' })?;
        squares().map(|square| self.0.piece_at(square)).try_for_each(|piece| {
            let known = PIECES.into_iter().find(|&(_, known)| Some(known) == piece);
            f.write_char(known.map_or(EMPTY, |(letter, _)| letter))
        })
    }
}
