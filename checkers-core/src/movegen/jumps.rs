//! Captures, from the first jump to the last.

use crate::{Bitboard, Direction, Move, MoveList, Path, Position, Square};

/// What is remembered of a capture under way: its effect alone, or its whole path.
pub(super) trait Trail: Copy {
    fn starting_at(square: Square) -> Self;
    fn jumping(self, over: Square, to: Square) -> Self;
}

impl Trail for Move {
    #[inline]
    fn starting_at(square: Square) -> Self {
        Self::new(square, square, Bitboard::EMPTY)
    }

    #[inline]
    fn jumping(self, over: Square, to: Square) -> Self {
        Self::new(self.from(), to, self.captured() | over.alone())
    }
}

impl Trail for Path {
    fn starting_at(square: Square) -> Self {
        Self::at(square)
    }

    fn jumping(self, over: Square, to: Square) -> Self {
        self.extended(to, over.alone())
    }
}

/// The squares from which a piece could jump this way.
#[inline]
fn jump_origins(direction: Direction, prey: Bitboard, empty: Bitboard) -> Bitboard {
    (empty.step(direction.opposite()) & prey).step(direction.opposite())
}

impl Position {
    /// The pieces of the side to move that can capture.
    #[inline]
    pub fn capturers(&self) -> Bitboard {
        Direction::ALL.into_iter().fold(Bitboard::EMPTY, |found, direction| {
            found | jump_origins(direction, self.other, !self.occupied()) & self.facing(direction)
        })
    }

    pub(super) fn add_distinct_captures(&self, moves: &mut MoveList) {
        self.for_each_capture(|m: Move| {
            if !moves.contains(&m) {
                moves.push(m);
            }
        });
    }

    #[inline]
    pub(super) fn for_each_capture<T: Trail>(&self, mut visit: impl FnMut(T)) {
        for from in self.capturers().scan() {
            // The piece has left its square, so a king may land on it again.
            let empty = !self.occupied() | from.alone();
            let trail = T::starting_at(from);
            if self.kings.contains(from) {
                jump_on(&Direction::ALL, from, self.other, empty, trail, &mut visit);
            } else {
                // Crowning ends the move, so a man keeps its two directions to the end.
                let forwards = Direction::forwards(self.turn);
                jump_on(&forwards, from, self.other, empty, trail, &mut visit);
            }
        }
    }
}

/// Follows every branch of a capture until it can go no further.
fn jump_on<T: Trail, const N: usize>(
    directions: &[Direction; N],
    at: Square,
    prey: Bitboard,
    empty: Bitboard,
    trail: T,
    visit: &mut impl FnMut(T),
) {
    let mut finished = true;
    for &direction in directions {
        if jump_origins(direction, prey, empty).contains(at) {
            finished = false;
            let over = at.step_unchecked(direction);
            let to = over.step_unchecked(direction);
            jump_on(directions, to, prey ^ over.alone(), empty, trail.jumping(over, to), visit);
        }
    }
    if finished {
        visit(trail);
    }
}
