//! Captures followed jump by jump, along every branch: for paths, and for tangled positions.

use super::survey::{behind, each_direction, is_forwards};
use crate::{Bitboard, Color, Direction, Move, MoveList, Path, Position, Square};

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

/// For each direction, the squares from which one piece can jump.
type Takeoffs = [Bitboard; 4];

impl Position {
    pub(super) fn add_distinct_captures(&self, moves: &mut MoveList) {
        self.for_each_capture(|m: Move| {
            if !moves.contains(&m) {
                moves.push(m);
            }
        });
    }

    #[cold]
    pub(super) fn count_distinct_captures(self) -> usize {
        self.legal_moves().len()
    }

    #[inline(always)]
    pub(super) fn count_capture_paths(self) -> usize {
        // Taken apart, so that a caller's loop need not keep the position in memory for this.
        #[cold]
        #[inline(never)]
        fn count(mover: Bitboard, other: Bitboard, kings: Bitboard, turn: Color) -> usize {
            let mut count = 0;
            Position { mover, other, kings, turn }.for_each_capture(|_: Move| count += 1);
            count
        }
        count(self.mover, self.other, self.kings, self.turn)
    }

    #[inline]
    pub(super) fn for_each_capture<T: Trail>(&self, mut visit: impl FnMut(T)) {
        for from in self.capturers().scan() {
            jump_on(&self.takeoffs(from), from, self.other, T::starting_at(from), &mut visit);
        }
    }

    #[inline]
    fn takeoffs(&self, from: Square) -> Takeoffs {
        // The piece has left its square, so a king may land on it again.
        let lifted = Self { mover: self.mover ^ from.alone(), ..*self }.survey();
        // Crowning ends the move, so a man keeps its two directions to the end.
        let is_king = self.kings.contains(from);
        Direction::ALL.map(|direction| {
            let allowed = is_king | is_forwards(direction, self.turn);
            Bitboard(if allowed { lifted.takeoffs(direction) } else { 0 })
        })
    }
}

/// Follows every branch of a capture until it can go no further. No piece is jumped twice.
fn jump_on<T: Trail>(
    takeoffs: &Takeoffs,
    at: Square,
    prey: Bitboard,
    trail: T,
    visit: &mut impl FnMut(T),
) {
    // One bit for each direction: a loop over these is mispredicted less than four tests are.
    let mut open = 0_u32;
    each_direction(|direction| {
        let origins = takeoffs[direction as usize] & Bitboard(behind(direction, prey.0));
        open |= u32::from(origins.contains(at)) << direction as u32;
    });
    if open == 0 {
        visit(trail);
    }
    while let Some(&direction) = Direction::ALL.get(open.trailing_zeros() as usize) {
        open &= open - 1;
        let over = at.step_unchecked(direction);
        let to = over.step_unchecked(direction);
        jump_on(takeoffs, to, prey ^ over.alone(), trail.jumping(over, to), visit);
    }
}
