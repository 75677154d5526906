//! Moves as PDN writes them.

use core::{fmt, fmt::Write, str::FromStr};

use arrayvec::ArrayString;

use crate::{
    Choices, Color, IllegalMove, Move, MoveList, ParseSquareError, Path, Position, Square,
    path::MOST_SQUARES,
};

/// Hyphens as word processors turn them, and the marks that books use for a capture.
pub(crate) const DASHES: [char; 6] = ['-', '\u{2010}', '\u{2011}', '–', '—', '−'];
/// Spaces with no width, which come with text that has been pasted or joined.
pub(crate) const ZERO_WIDTH: [char; 3] = ['\u{200b}', '\u{2060}', '\u{feff}'];
const CROSSES: [char; 4] = ['x', 'X', '×', ':'];

/// A move as it is written, such as `11-15`, `1x26` or `1x10x17x26`. It means a [`Move`] only in
/// a position.
///
/// ```
/// use checkers_core::{PdnMove, Position};
///
/// let position: Position = "B:W6,14,22,32:B1".parse()?;
/// let m = "1x10x17x26".parse::<PdnMove>()?.resolve(&position)?;
/// assert_eq!(position.notation(m).to_string(), "1x26");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PdnMove {
    squares: [Square; MOST_SQUARES],
    len: u8,
    is_capture: bool,
}

/// Why a text is not a [`PdnMove`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMoveError {
    /// It is not squares joined by `-` or `x`.
    #[error("expected a move, such as 11-15 or 15x22")]
    Syntax,
    /// One of its squares does not exist.
    #[error(transparent)]
    Square(ParseSquareError),
    /// It has more squares than any move.
    #[error("a move has at most {MOST_SQUARES} squares")]
    TooLong,
}

/// Why a [`PdnMove`] does not name exactly one legal move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ResolveError {
    /// It names none.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// It fits several, each given by one whole path.
    #[error("the move is ambiguous: it could be {0}")]
    Ambiguous(Choices),
}

impl PdnMove {
    /// The move written with these squares, if there are between two and ten.
    pub fn new(squares: &[Square], is_capture: bool) -> Option<Self> {
        (2..=MOST_SQUARES).contains(&squares.len()).then(|| Self::from_valid(squares, is_capture))
    }

    /// The squares as written: both ends, and any between them.
    pub fn squares(&self) -> &[Square] {
        &self.squares[..self.len.into()]
    }

    /// Whether it is written with `x`. People mix up `x` and `-`, so resolving ignores this.
    pub const fn is_capture(&self) -> bool {
        self.is_capture
    }

    /// The distinct legal moves that it could mean. An exact whole path always wins.
    pub fn candidates(&self, position: &Position) -> MoveList {
        let mut moves = MoveList::default();
        if let [from, to] = *self.squares() {
            let step = Move::new(from, to, crate::Bitboard::EMPTY);
            if position.is_legal(step) {
                moves.push(step);
                return moves;
            }
        }
        let paths = position.legal_paths();
        if let Some(exact) = paths.iter().find(|path| path.squares() == self.squares()) {
            moves.push(exact.to_move());
            return moves;
        }
        for path in paths.iter().filter(|path| self.abbreviates(path)) {
            if !moves.contains(&path.to_move()) {
                moves.push(path.to_move());
            }
        }
        moves
    }

    /// The one legal move that it means.
    ///
    /// # Errors
    ///
    /// If it fits no legal move, or several.
    pub fn resolve(&self, position: &Position) -> Result<Move, ResolveError> {
        let mut unlisted = self.candidates(position);
        match unlisted[..] {
            [] => Err(position.refusal(self.squares()).into()),
            [only] => Ok(only),
            _ => Err(ResolveError::Ambiguous(Choices::of(position, |path| {
                let wanted = self.abbreviates(path) && unlisted.contains(&path.to_move());
                unlisted.retain(|&m| !wanted || m != path.to_move());
                wanted
            }))),
        }
    }

    /// Whether it has the path's ends, and between them only squares of the path, in order.
    fn abbreviates(&self, path: &Path) -> bool {
        let ([from, between @ .., to], [start, landings @ .., end]) =
            (self.squares(), path.squares())
        else {
            return false;
        };
        let mut landings = landings.iter();
        (from, to) == (start, end) && between.iter().all(|square| landings.any(|at| at == square))
    }

    fn from_valid(written: &[Square], is_capture: bool) -> Self {
        let mut squares = [written[0]; MOST_SQUARES];
        squares[..written.len()].copy_from_slice(written);
        Self { squares, len: written.len() as u8, is_capture }
    }
}

impl Position {
    /// How to write a move here: by its two ends, or by its whole path where they are ambiguous.
    /// A move that is not legal is written by its ends.
    pub fn notation(&self, m: Move) -> PdnMove {
        let ends = PdnMove::from_valid(&[m.from(), m.to()], m.is_capture());
        if m.captured().len() < 2 {
            return ends;
        }
        let is_rival =
            |other: &Move| *other != m && (other.from(), other.to()) == (m.from(), m.to());
        let whole_path = self.legal_moves().iter().any(is_rival).then(|| self.path(m)).flatten();
        whole_path.map_or(ends, PdnMove::from)
    }

    /// The number of the move that comes `ply` plies after this position, in a game that starts
    /// here with move 1. Black's move and White's reply share a number.
    ///
    /// ```
    /// use checkers_core::Position;
    ///
    /// assert_eq!([0, 1, 2].map(|ply| Position::START.move_number(ply)), [1, 1, 2]);
    /// let white_starts: Position = "W:W21:B1".parse()?;
    /// assert_eq!([0, 1, 2].map(|ply| white_starts.move_number(ply)), [1, 2, 2]);
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    pub const fn move_number(&self, ply: usize) -> usize {
        match self.turn {
            Color::Black => ply / 2 + 1,
            Color::White => ply.div_ceil(2) + 1,
        }
    }

    /// A path that makes this move, if it is legal. Of several, the one with the lowest squares.
    pub fn path(&self, m: Move) -> Option<Path> {
        let paths = self.legal_paths().into_iter().filter(|path| path.to_move() == m);
        paths.min_by(|a, b| a.squares().cmp(b.squares()))
    }
}

impl From<Path> for PdnMove {
    fn from(path: Path) -> Self {
        Self::from_valid(path.squares(), path.to_move().is_capture())
    }
}

impl FromStr for PdnMove {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, ParseMoveError> {
        let mut squares = arrayvec::ArrayVec::<Square, MOST_SQUARES>::new();
        for word in text.split(|c| DASHES.contains(&c) || CROSSES.contains(&c)) {
            squares.try_push(parse_square(word)?).map_err(|_| ParseMoveError::TooLong)?;
        }
        Self::new(&squares, text.contains(CROSSES)).ok_or(ParseMoveError::Syntax)
    }
}

/// One of the squares of a written move.
pub(crate) fn parse_square(word: &str) -> Result<Square, ParseMoveError> {
    word.parse().map_err(|error| match error {
        ParseSquareError::Syntax => ParseMoveError::Syntax,
        error => ParseMoveError::Square(error),
    })
}

impl fmt::Display for PdnMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Written whole first, so that a width pads the move and not each square.
        let mut text = ArrayString::<{ 3 * MOST_SQUARES }>::new();
        for square in self.squares() {
            if !text.is_empty() {
                text.write_char(if self.is_capture { 'x' } else { '-' })?;
            }
            // Several times quicker than formatting a number.
            let digit = |digit| char::from(b'0' + digit);
            if square.number() >= 10 {
                text.write_char(digit(square.number() / 10))?;
            }
            text.write_char(digit(square.number() % 10))?;
        }
        f.pad(&text)
    }
}

impl fmt::Debug for PdnMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
