//! The standard traits that other programs count on.

use std::{error::Error, fmt::Debug, hash::Hash};

use checkers_core::{
    Bitboard, Color, Direction, FenError, Game, IllegalMove, Move, MoveList, Outcome,
    ParseMoveError, ParseSquareError, Path, PathList, PdnMove, Piece, PlayTextError, Position,
    PositionError, Progress, ResolveError, Setup, Square, fast_perft::PerftError, pdn,
};

use crate::squares;

const fn is_value<T: Clone + Debug + Eq + Hash + Send + Sync>() {}
const fn is_copied<T: Copy>() {}
const fn is_error<T: Error + Send + Sync + 'static>() {}

const _: () = {
    is_value::<(Bitboard, Color, Direction, Move, Outcome, Path, PdnMove, Piece)>();
    is_copied::<(Bitboard, Color, Direction, Move, Outcome, Path, PdnMove, Piece)>();
    is_value::<(Position, Progress, Setup, Square, Game, MoveList, PathList)>();
    is_copied::<(Position, Progress, Setup, Square)>();
    is_error::<FenError>();
    is_error::<IllegalMove>();
    is_error::<ParseMoveError>();
    is_error::<ParseSquareError>();
    is_error::<PerftError>();
    is_error::<PlayTextError>();
    is_error::<PositionError>();
    is_error::<ResolveError>();
    is_error::<pdn::Error>();
};

#[test]
fn a_square_converts_to_and_from_its_number() {
    for number in 1..=32 {
        assert_eq!(Square::try_from(number).map(u8::from), Ok(number));
    }
    assert_eq!(Square::try_from(0), Err(ParseSquareError::OutOfRange(0)));
    assert_eq!(Square::try_from(33), Err(ParseSquareError::OutOfRange(33)));
}

#[test]
fn a_set_is_extended_and_formatted_as_its_promised_mask() {
    let mut set = Bitboard::from_numbers(&[1]);
    set.extend(squares(&[2, 4, 32]));
    assert_eq!(format!("{set:#x} {set:X}"), "0x8000000b 8000000B");
    assert_eq!(format!("{0:06b} {0:o}", Bitboard::from_numbers(&[1, 4])), "001001 11");
}
