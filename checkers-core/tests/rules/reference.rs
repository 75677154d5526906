//! A naive generator on an 8×8 array, which shares nothing with the bitboards.

use checkers_core::{Color, Piece, Position, Role, Setup, Square};

type Cell = (i8, i8);

fn square((row, column): Cell) -> Option<Square> {
    let dark = (0..8).contains(&row) && (0..8).contains(&column) && (row + column) % 2 == 1;
    dark.then(|| Square::new((4 * row + column / 2 + 1) as u8).unwrap())
}

fn directions(piece: Piece) -> Vec<Cell> {
    let rows: &[i8] = match (piece.role(), piece.color()) {
        (Role::King, _) => &[1, -1],
        (Role::Man, Color::Black) => &[1],
        (Role::Man, Color::White) => &[-1],
    };
    rows.iter().flat_map(|&row| [(row, -1), (row, 1)]).collect()
}

/// Every legal path, with the position after it.
pub fn paths(position: &Position) -> Vec<(Vec<Square>, Setup)> {
    let (mut steps, mut jumps) = (Vec::new(), Vec::new());
    for cell in (0..64).map(|n| (n / 8, n % 8)) {
        let mut board = Setup::from(*position);
        let Some(from) = square(cell) else { continue };
        let Some(piece) = board.remove(from).filter(|piece| piece.color() == board.turn()) else {
            continue;
        };
        jump(board, piece, cell, vec![from], &mut jumps);
        for (down, right) in directions(piece) {
            let to = (cell.0 + down, cell.1 + right);
            if let Some(empty) = square(to).filter(|&square| board.piece_at(square).is_none()) {
                steps.push((vec![from, empty], land(board, piece, to)));
            }
        }
    }
    if jumps.is_empty() { steps } else { jumps }
}

fn jump(
    board: Setup,
    piece: Piece,
    at: Cell,
    path: Vec<Square>,
    found: &mut Vec<(Vec<Square>, Setup)>,
) {
    let before = found.len();
    for (down, right) in directions(piece) {
        let beyond = (at.0 + 2 * down, at.1 + 2 * right);
        let (Some(over), Some(to)) = (square((at.0 + down, at.1 + right)), square(beyond)) else {
            continue;
        };
        let mut next = board;
        let takes_enemy = next.remove(over).is_some_and(|taken| taken.color() != piece.color());
        if takes_enemy && board.piece_at(to).is_none() {
            jump(next, piece, beyond, [&path[..], &[to]].concat(), found);
        }
    }
    if found.len() == before && path.len() > 1 {
        found.push((path, land(board, piece, at)));
    }
}

fn land(mut board: Setup, piece: Piece, at: Cell) -> Setup {
    let far_row = if piece.color() == Color::Black { 7 } else { 0 };
    let role = if at.0 == far_row { Role::King } else { piece.role() };
    board.put(square(at).unwrap(), Piece::new(piece.color(), role));
    board.set_turn(!piece.color());
    board
}
