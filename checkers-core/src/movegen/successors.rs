//! Moves made one at a time, with no list: all that is kept fits in registers.

use super::survey::Hop;
use crate::{Bitboard, Color, Direction, Move, Position, Square};

/// The legal moves that are yet to come, in the order of [`Position::legal_moves`].
#[derive(Clone)]
pub(super) struct Successors {
    position: Position,
    kind: Kind,
    hops: Hops,
}

#[derive(Clone, Copy)]
enum Kind {
    Steps,
    Captures,
    /// The hops stand only for places in the list of captures.
    Tangled,
}

impl Successors {
    #[inline(always)]
    pub(super) fn new(position: Position) -> Self {
        let survey = position.survey();
        let (kind, hops) = if survey.capturing() == 0 {
            (Kind::Steps, Hops::new(|direction| survey.steps(direction)))
        } else if position.is_tangled() {
            (Kind::Tangled, Hops::first(position.count_distinct_captures()))
        } else {
            (Kind::Captures, Hops::new(|direction| survey.victims(direction)))
        };
        Self { position, kind, hops }
    }
}

impl Iterator for Successors {
    type Item = (Move, Position);

    #[inline(always)]
    fn next(&mut self) -> Option<(Move, Position)> {
        let (direction, square) = self.hops.next()?;
        let played = |m| (m, self.position.after(m));
        match self.kind {
            Kind::Steps => Some(played(step(direction, square))),
            Kind::Captures => Some(played(capture(self.position, direction, square))),
            Kind::Tangled => nth_tangled(self.position, square.bit() as usize).map(played),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = (self.hops.now.count_ones() + self.hops.later.count_ones()) as usize;
        (len, Some(len))
    }
}

/// A set of squares for each direction, two to a word, so that men need only one loop.
#[derive(Clone)]
pub(super) struct Hops {
    now: u64,
    later: u64,
    /// The direction of the low half of `now`.
    first_direction: usize,
}

impl Hops {
    #[inline(always)]
    pub(super) fn new(squares: impl Fn(Direction) -> u32) -> Self {
        let pair = |low, high| u64::from(squares(low)) | u64::from(squares(high)) << u32::BITS;
        let [a, b, c, d] = Direction::ALL;
        Self { now: pair(a, b), later: pair(c, d), first_direction: 0 }
    }

    #[inline]
    fn first(count: usize) -> Self {
        Self { now: (1 << count) - 1, later: 0, first_direction: 0 }
    }
}

impl Iterator for Hops {
    type Item = (Direction, Square);

    #[inline(always)]
    fn next(&mut self) -> Option<(Direction, Square)> {
        if self.now == 0 {
            if self.later == 0 {
                return None;
            }
            *self = Self { now: self.later, later: 0, first_direction: 2 };
        }
        let bit = self.now.trailing_zeros();
        self.now &= self.now - 1;
        let direction = self.first_direction + (bit / u32::BITS) as usize;
        Some((Direction::ALL[direction % 4], Square::from_bit(bit)))
    }
}

#[inline]
pub(super) fn step(direction: Direction, to: Square) -> Move {
    Move::new(to.step_unchecked(direction.opposite()), to, Bitboard::EMPTY)
}

#[inline(always)]
pub(super) fn capture(position: Position, direction: Direction, victim: Square) -> Move {
    let hop = Hop::new(direction, victim.alone().0);
    let effect = match position.turn {
        Color::Black => position.survey_for::<false>(Color::Black).capture(hop),
        Color::White => position.survey_for::<false>(Color::White).capture(hop),
    };
    let square = |alone: u32| Square::from_bit(alone.trailing_zeros());
    Move::new(square(effect.from), square(effect.to), Bitboard(effect.captured))
}

/// Such positions are too rare to be worth carrying a list for.
#[cold]
fn nth_tangled(position: Position, place: usize) -> Option<Move> {
    position.legal_moves().get(place).copied()
}
