//! A game as planes of bytes.

use super::run::Run;
use crate::{Bitboard, MidMove, Position};

/// Eight planes of 8×8 bytes, by [row](crate::Square::row) and [column](crate::Square::column), from
/// the mover's side.
///
/// | Plane | Holds |
/// |---|---|
/// | 0, 1 | 1 for each of the mover's men, and kings |
/// | 2, 3 | The same for the other side |
/// | 4 | 1 for the piece that is in mid-jump |
/// | 5 | Everywhere, the plies with no capture and no man moved. 80 is a draw |
/// | 6 | Everywhere, how often the position has occurred before. 2 is a draw |
/// | 7 | Where a king's step would bring a position back: how often that one has occurred |
///
/// ```
/// let mut game: checkers_core::Game = "B:WK32:BK1".parse()?;
/// for text in ["1-5", "32-28", "5-1"] {
///     game.play_text(text)?;
/// }
/// // To White, 28 is on row 1 and 32 is on row 0.
/// let planes = checkers_core::learn::Episode::new(game).observation();
/// assert_eq!((planes[1][1][0], planes[5][0][0], planes[7][0][1]), (1, 3, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub type Observation = [Plane; 8];

type Plane = [[u8; 8]; 8];

#[inline]
pub(super) fn observe(board: &MidMove, run: &Run) -> Observation {
    let position @ Position { mover, other, kings, .. } = board.position();
    let jumper = board.so_far().map_or(Bitboard::EMPTY, |jump| jump.to().into());
    let everywhere = |count: u32| [[count.try_into().unwrap_or(u8::MAX); 8]; 8];
    [
        plane(mover & !kings),
        plane(mover & kings),
        plane(other & !kings),
        plane(other & kings),
        plane(jumper),
        everywhere(run.plies),
        everywhere(run.repeats),
        if run.plies < 3 { [[0; 8]; 8] } else { returns(position, run) },
    ]
}

#[inline]
fn plane(squares: Bitboard) -> Plane {
    /// For each set of the eight squares in two rows, those rows.
    static ROWS: [[[u8; 8]; 2]; 256] = {
        let (mut rows, mut n) = ([[[0; 8]; 2]; 256], 0);
        while n < 8 * 256 {
            let (set, index) = (n / 8, (n % 8) as u8);
            let (row, column) = (crate::layout::row(index), crate::layout::column(index));
            rows[set][row as usize][column as usize] = set as u8 >> index & 1;
            n += 1;
        }
        rows
    };
    let mut plane = [[0; 8]; 8];
    for (rows, set) in plane.as_chunks_mut().0.iter_mut().zip(squares.to_bits().to_le_bytes()) {
        *rows = ROWS[usize::from(set)];
    }
    plane
}

fn returns(position: Position, run: &Run) -> Plane {
    let mut plane = [[0; 8]; 8];
    for (to, times) in run.returns(position) {
        let cell = &mut plane[usize::from(to.row())][usize::from(to.column())];
        *cell = times.try_into().unwrap_or(u8::MAX).max(*cell);
    }
    plane
}
