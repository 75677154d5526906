//! `checkers_board_*`

use std::{ffi::c_char, mem::MaybeUninit};

use checkers_core::{Game, PlayTextError, Square};

use crate::pointers::{create, fill, given, text};
use crate::status::{CheckersStatus, guarded};
use crate::values::{CheckersColor, CheckersMove, CheckersOutcome, CheckersPiece};

/// Room for the legal moves of any position.
pub const CHECKERS_MAX_MOVES: usize = 48;
/// Room for any FEN, and its terminator.
pub const CHECKERS_MAX_FEN: usize = 128;

/// A game: its position, and the moves that led to it.
pub struct CheckersBoard(pub(crate) Game);

/// Makes a game at the usual start.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_board_new(
    board: Option<&mut MaybeUninit<Option<Box<CheckersBoard>>>>,
) -> CheckersStatus {
    guarded(|| create(board, || Ok(CheckersBoard(Game::new()))))
}

/// Makes a game that starts from a FEN, such as `B:W18,K29:B14,K1`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn checkers_board_from_fen(
    fen: *const c_char,
    board: Option<&mut MaybeUninit<Option<Box<CheckersBoard>>>>,
) -> CheckersStatus {
    let read = || {
        // SAFETY: the header asks for a C string.
        let game = unsafe { text(fen, "fen") }?.parse().map(CheckersBoard);
        game.map_err(|cause| CheckersStatus::BadArgument.because(format_args!("bad FEN: {cause}")))
    };
    guarded(|| create(board, read))
}

/// Makes a second game with the same history, for an engine to think about on another thread.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_board_copy(
    board: Option<&CheckersBoard>,
    copy: Option<&mut MaybeUninit<Option<Box<CheckersBoard>>>>,
) -> CheckersStatus {
    guarded(|| create(copy, || Ok(CheckersBoard(given(board, "board")?.0.clone()))))
}

/// Frees a game, which may be null.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_board_free(board: Option<Box<CheckersBoard>>) {
    drop(board);
}

/// Writes the position's FEN into a buffer of `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn checkers_board_fen(
    board: Option<&CheckersBoard>,
    fen: *mut c_char,
    size: usize,
) -> CheckersStatus {
    guarded(|| {
        let written = format!("{}\0", given(board, "board")?.0.position());
        // SAFETY: the header asks for that much room.
        unsafe { fill(fen.cast(), size, written.as_bytes(), "fen") }
    })
}

/// Gives the side to move.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_board_turn(
    board: Option<&CheckersBoard>,
    turn: Option<&mut MaybeUninit<CheckersColor>>,
) -> CheckersStatus {
    guarded(|| {
        given(turn, "turn")?.write(Some(given(board, "board")?.0.position().turn()).into());
        Ok(())
    })
}

/// Gives what stands on a square.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_board_piece_at(
    board: Option<&CheckersBoard>,
    square: i32,
    piece: Option<&mut MaybeUninit<CheckersPiece>>,
) -> CheckersStatus {
    guarded(|| {
        let square = square.try_into().ok().and_then(Square::new).ok_or_else(|| {
            CheckersStatus::BadArgument.because(format_args!("there is no square {square}"))
        })?;
        given(piece, "piece")?.write(given(board, "board")?.0.position().piece_at(square).into());
        Ok(())
    })
}

/// Writes the legal moves, one for each path, into an array with room for `capacity`.
/// `count` gets their number, even if the array is too short.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn checkers_board_legal_moves(
    board: Option<&CheckersBoard>,
    moves: *mut CheckersMove,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
) -> CheckersStatus {
    guarded(|| {
        let paths = given(board, "board")?.0.position().legal_paths();
        let legal: Vec<_> = paths.into_iter().map(CheckersMove::from).collect();
        given(count, "count")?.write(legal.len());
        // SAFETY: the header asks for that much room.
        unsafe { fill(moves, capacity, &legal, "moves") }
    })
}

/// Plays a move, given as PDN: `11-15`, or a move's `text`. Play may go on after a draw by rule.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn checkers_board_push(
    board: Option<&mut CheckersBoard>,
    r#move: *const c_char,
) -> CheckersStatus {
    guarded(|| {
        // SAFETY: the header asks for a C string.
        let played = given(board, "board")?.0.play_text(unsafe { text(r#move, "move") }?);
        played.map(drop).map_err(|cause| match cause {
            PlayTextError::Parse(_) => CheckersStatus::BadArgument.because(cause),
            _ => CheckersStatus::IllegalMove.because(cause),
        })
    })
}

/// Takes back the last move, and gives it, unless `undone` is null.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_board_pop(
    board: Option<&mut CheckersBoard>,
    undone: Option<&mut MaybeUninit<CheckersMove>>,
) -> CheckersStatus {
    guarded(|| {
        let game = &mut given(board, "board")?.0;
        let path = game.undo().and_then(|m| game.position().path(m));
        let path = path.ok_or_else(|| CheckersStatus::NoMove.because("no move has been played"))?;
        if let Some(undone) = undone {
            undone.write(path.into());
        }
        Ok(())
    })
}

/// Gives whether the game is won or drawn.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_board_is_game_over(
    board: Option<&CheckersBoard>,
    is_over: Option<&mut MaybeUninit<bool>>,
) -> CheckersStatus {
    guarded(|| {
        given(is_over, "is_over")?.write(given(board, "board")?.0.outcome().is_some());
        Ok(())
    })
}

/// Gives who has won, or which draw it is.
#[unsafe(no_mangle)]
pub extern "C" fn checkers_board_outcome(
    board: Option<&CheckersBoard>,
    outcome: Option<&mut MaybeUninit<CheckersOutcome>>,
) -> CheckersStatus {
    guarded(|| {
        given(outcome, "outcome")?.write(given(board, "board")?.0.outcome().into());
        Ok(())
    })
}
