//! Set-up positions, read more kindly than a bare FEN.

use super::Oddity;
use crate::{Bitboard, Color, FenError, Piece, Position, Role, Setup};

/// Reads a FEN. One that gives only the side to move, `W::`, keeps the pieces of `current`.
pub(super) fn position(
    fen: &str,
    current: Option<Position>,
) -> Result<(Position, Option<Oddity>), FenError> {
    let mut oddity = None;
    let mut setup = match (turn_alone(fen), current) {
        (None, _) => fen.parse::<Setup>()?,
        (Some(turn), None) => {
            oddity = Some(Oddity::EmptyBoard);
            Setup::empty(turn)
        }
        (Some(turn), Some(current)) => {
            let mut setup = Setup::from(current);
            setup.set_turn(turn);
            setup
        }
    };
    for color in Color::ALL {
        let king = Piece::new(color, Role::King);
        for square in setup.pieces(color) & Bitboard::crowning_row(color) {
            if setup.put(square, king) != Some(king) {
                oddity.get_or_insert(Oddity::Crowned(square));
            }
        }
    }
    Ok((setup.try_into()?, oddity))
}

fn turn_alone(fen: &str) -> Option<Color> {
    match fen.trim().trim_end_matches('.') {
        "B::" => Some(Color::Black),
        "W::" => Some(Color::White),
        _ => None,
    }
}
