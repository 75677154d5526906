//! Positions as text: read as people write them, and written one way.

use core::{fmt, str::FromStr};

use crate::{
    Color, ParseSquareError, Piece, Position, PositionError, Role, Setup, Square,
    notation::{DASHES, ZERO_WIDTH},
};

/// Why a text is not a FEN.
///
/// ```
/// use checkers_core::Position;
///
/// let error = "B:W5,33:B1".parse::<Position>().unwrap_err();
/// assert_eq!(error.to_string(), "there is no square 33: squares run from 1 to 32");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FenError {
    /// It does not begin with the side to move.
    #[error("a FEN begins with the side to move, B or W, as in B:W21-32:B1-12")]
    MissingTurn,
    /// It has no list of this side's pieces.
    #[error("the list of {0}'s pieces is missing")]
    MissingSide(Color),
    /// It has two lists of this side's pieces.
    #[error("{0}'s pieces are listed twice")]
    RepeatedSide(Color),
    /// This character does not belong where it stands.
    #[error("unexpected character {0:?}")]
    Unexpected(char),
    /// A range of squares runs downwards.
    #[error("the range {0}-{1} runs backwards")]
    BackwardRange(Square, Square),
    /// A square is missing or does not exist.
    #[error(transparent)]
    Square(#[from] ParseSquareError),
    /// The text is well formed, but the position is impossible.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// Its count of quiet plies is beyond any game's.
    #[error("the count of quiet plies, after H, is at most {}", u16::MAX)]
    QuietPlies,
}

/// The pieces and the turn, and the count of quiet plies that lidraughts appends, as in `:H12:F40`.
pub(crate) fn read(text: &str) -> Result<(Setup, u16), FenError> {
    let mut fields = unwrapped(text).split(':').map(str::trim);
    let Some((turn, "")) = fields.next().and_then(split_color) else {
        return Err(FenError::MissingTurn);
    };
    let (mut setup, mut listed, mut quiet_plies) = (Setup::empty(turn), [false; 2], 0);
    for field in fields.filter(|field| counter(field, ['F', 'f']).is_none()) {
        let Some(first) = field.chars().next() else { continue };
        if let Some(plies) = counter(field, ['H', 'h']) {
            quiet_plies = plies.try_into().map_err(|_| FenError::QuietPlies)?;
            continue;
        }
        let (color, list) = split_color(field).ok_or(FenError::Unexpected(first))?;
        if core::mem::replace(&mut listed[color as usize], true) {
            return Err(FenError::RepeatedSide(color));
        }
        put_pieces(&mut setup, color, list)?;
    }
    let missing = Color::ALL.into_iter().find(|&color| !listed[color as usize]);
    missing.map_or(Ok((setup, quiet_plies)), |color| Err(FenError::MissingSide(color)))
}

impl FromStr for Setup {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Ok(read(text)?.0)
    }
}

/// A position has no history. Parse a `Game` to keep a FEN's count of quiet plies.
impl FromStr for Position {
    type Err = FenError;

    fn from_str(text: &str) -> Result<Self, FenError> {
        Ok(text.parse::<Setup>()?.try_into()?)
    }
}

/// The FEN itself, without the tag, the quotes and the full stop that may come with it.
fn unwrapped(text: &str) -> &str {
    let is_wrapping =
        |c: char| c.is_whitespace() || ZERO_WIDTH.contains(&c) || "[]\"'`“”‘’.".contains(c);
    let text = text.trim_matches(is_wrapping);
    match text.split_at_checked(3) {
        Some((tag, rest)) if tag.eq_ignore_ascii_case("FEN") => {
            rest.trim_start_matches(|c| is_wrapping(c) || c == ':')
        }
        _ => text,
    }
}

fn split_color(field: &str) -> Option<(Color, &str)> {
    let black = field.strip_prefix(['B', 'b']).map(|rest| (Color::Black, rest));
    black.or_else(|| field.strip_prefix(['W', 'w']).map(|rest| (Color::White, rest)))
}

fn counter(field: &str, letter: [char; 2]) -> Option<u32> {
    field.strip_prefix(letter)?.trim_start().parse().ok()
}

fn put_pieces(setup: &mut Setup, color: Color, mut list: &str) -> Result<(), FenError> {
    loop {
        list = list.trim_start_matches(|c: char| c == ',' || c.is_whitespace());
        if list.is_empty() {
            return Ok(());
        }
        let role = if take(&mut list, &['K', 'k']) { Role::King } else { Role::Man };
        let first = take_square(&mut list)?;
        let last = if take(&mut list, &DASHES) { take_square(&mut list)? } else { first };
        if last < first {
            return Err(FenError::BackwardRange(first, last));
        }
        for square in (first.number()..=last.number()).filter_map(Square::new) {
            if setup.put(square, Piece::new(color, role)).is_some() {
                return Err(PositionError::TakenTwice(square).into());
            }
        }
    }
}

fn take(text: &mut &str, any_of: &[char]) -> bool {
    text.trim_start().strip_prefix(any_of).map(|rest| *text = rest).is_some()
}

fn take_square(text: &mut &str) -> Result<Square, FenError> {
    let start = text.trim_start();
    let after_file = start.strip_prefix(|c| matches!(c, 'a'..='h' | 'A'..='H')).unwrap_or(start);
    *text = after_file.trim_start_matches(|c: char| c.is_ascii_digit());
    match start.chars().next() {
        Some(first) if text.len() == after_file.len() => Err(FenError::Unexpected(first)),
        _ => Ok(start[..start.len() - text.len()].parse()?),
    }
}

/// The FEN, with White first and squares ascending: `B:WK8,19:B20,K25`.
impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |color| if color == Color::Black { 'B' } else { 'W' };
        write!(f, "{}", letter(self.turn()))?;
        for color in [Color::White, Color::Black] {
            write!(f, ":{}", letter(color))?;
            for (n, square) in self.pieces(color).iter().enumerate() {
                let comma = if n == 0 { "" } else { "," };
                let is_king = self.piece_at(square) == Some(Piece::new(color, Role::King));
                write!(f, "{comma}{}{square}", if is_king { "K" } else { "" })?;
            }
        }
        Ok(())
    }
}

/// The FEN, with White first and squares ascending: `B:WK8,19:B20,K25`.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Setup::from(*self), f)
    }
}

impl fmt::Debug for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Setup({self})")
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}
