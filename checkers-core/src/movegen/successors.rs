//! Moves made one at a time, with no list: all that is kept fits in registers.

use super::survey::{Effect, Hop, Survey};
use crate::{Bitboard, Color, Direction, Move, Position, Square};

/// The legal moves that are yet to come, in the order of [`Position::legal_moves`].
pub(super) struct Successors {
    position: Position,
    kind: Kind,
    hops: Hops,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Steps,
    Captures,
    /// The hops stand only for places in the list of captures.
    Tangled,
}

impl Successors {
    #[inline(always)]
    pub(super) fn new<const KINGS: bool>(position: Position, survey: &Survey<u32, KINGS>) -> Self {
        let (kind, hops) = if survey.capturing() == 0 {
            (Kind::Steps, Hops::new(|direction| survey.steps(direction)))
        } else if survey.tangled() != 0 {
            (Kind::Tangled, Hops::first(position.count_distinct_captures()))
        } else {
            (Kind::Captures, Hops::new(|direction| survey.victims(direction)))
        };
        Self { position, kind, hops }
    }

    /// Where the mover has no king, and the position is not tangled.
    #[inline(always)]
    fn fold_men<T>(
        self,
        turn: Color,
        total: T,
        mut visit: impl FnMut(T, (Move, Position)) -> T,
    ) -> T {
        let Position { mover, other, kings, .. } = self.position;
        let forwards = if turn == Color::Black { DOWN } else { UP };
        let rotations = side_by_side(forwards, Direction::rotation);
        let hops = Hops { now: self.hops.now | self.hops.later, later: 0, rotations };
        let mut total = total;
        macro_rules! each {
            (|$hop:ident| $effect:expr) => {
                for (rotation, entered) in hops {
                    let $hop = Hop::new(rotation, entered.alone().0);
                    let effect: Effect<u32> = $effect;
                    let [from, to, captured] =
                        [effect.from, effect.to, effect.captured].map(Bitboard);
                    let kings = kings & !captured | to & Bitboard::crowning_row(turn);
                    let next = Position {
                        mover: other ^ captured,
                        other: mover ^ from ^ to,
                        kings,
                        turn: !turn,
                    };
                    total = visit(total, (to_move(effect), next));
                }
            };
        }
        if self.kind == Kind::Steps {
            each!(|hop| Effect { from: hop.from, to: hop.entered, captured: 0 });
        } else {
            each!(|hop| self.position.survey_for::<false>(turn).capture(hop));
        }
        total
    }
}

impl Iterator for Successors {
    type Item = (Move, Position);

    #[inline(always)]
    fn next(&mut self) -> Option<(Move, Position)> {
        let (rotation, square) = self.hops.next()?;
        // Taken apart, so that the arms meet in three registers and not in one packed word.
        let parts = |m: Move| (m.from(), m.to(), m.captured());
        let (from, to, captured) = if self.kind == Kind::Steps {
            parts(step(rotation, square))
        } else if self.kind == Kind::Captures {
            parts(capture(self.position, rotation, square))
        } else {
            parts(nth_tangled(self.position, square.bit() as usize)?)
        };
        let m = Move::new(from, to, captured);
        Some((m, self.position.after(m)))
    }

    /// `sum`, `for_each` and the like come here. Most moves are men's, and those get loops
    /// for each side, in which `visit` too is compiled for whose turn it is.
    #[inline(always)]
    fn fold<T, F: FnMut(T, Self::Item) -> T>(mut self, mut total: T, mut visit: F) -> T {
        let Position { mover, kings, turn, .. } = self.position;
        if self.kind != Kind::Tangled && (mover & kings).is_empty() {
            return match turn {
                Color::Black => self.fold_men(Color::Black, total, visit),
                Color::White => self.fold_men(Color::White, total, visit),
            };
        }
        loop {
            let Some(next) = self.next() else { return total };
            total = visit(total, next);
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = (self.hops.now.count_ones() + self.hops.later.count_ones()) as usize;
        (len, Some(len))
    }
}

/// A set of squares for each direction, two to a word, so that men need only one loop.
pub(super) struct Hops {
    now: u64,
    later: u64,
    /// The rotation of each half of `now`.
    rotations: u64,
}

const DOWN: [Direction; 2] = [Direction::DownLeft, Direction::DownRight];
const UP: [Direction; 2] = [Direction::UpLeft, Direction::UpRight];

#[inline(always)]
fn side_by_side([low, high]: [Direction; 2], word: impl Fn(Direction) -> u32) -> u64 {
    u64::from(word(low)) | u64::from(word(high)) << u32::BITS
}

impl Hops {
    #[inline(always)]
    pub(super) fn new(squares: impl Fn(Direction) -> u32) -> Self {
        let (now, later) = (side_by_side(DOWN, &squares), side_by_side(UP, &squares));
        Self { now, later, rotations: side_by_side(DOWN, Direction::rotation) }
    }

    #[inline]
    fn first(count: usize) -> Self {
        Self { now: (1 << count) - 1, later: 0, rotations: 0 }
    }
}

impl Iterator for Hops {
    /// The rotation that makes the hop, and the square that it enters.
    type Item = (u32, Square);

    #[inline(always)]
    fn next(&mut self) -> Option<(u32, Square)> {
        if self.now == 0 {
            if self.later == 0 {
                return None;
            }
            *self = Self {
                now: self.later,
                later: 0,
                rotations: side_by_side(UP, Direction::rotation),
            };
        }
        let bit = self.now.trailing_zeros();
        self.now &= self.now - 1;
        Some(((self.rotations >> (bit & u32::BITS)) as u32, Square::from_bit(bit)))
    }
}

#[inline(always)]
pub(super) fn step(rotation: u32, to: Square) -> Move {
    Move::new(Square::from_bit(to.bit().wrapping_sub(rotation)), to, Bitboard::EMPTY)
}

#[inline(always)]
pub(super) fn capture(position: Position, rotation: u32, victim: Square) -> Move {
    let hop = Hop::new(rotation, victim.alone().0);
    to_move(match position.turn {
        Color::Black => position.survey_for::<false>(Color::Black).capture(hop),
        Color::White => position.survey_for::<false>(Color::White).capture(hop),
    })
}

#[inline(always)]
fn to_move(effect: Effect<u32>) -> Move {
    let square = |alone: u32| Square::from_bit(alone.trailing_zeros());
    Move::new(square(effect.from), square(effect.to), Bitboard(effect.captured))
}

/// Such positions are too rare to be worth carrying a list for.
#[cold]
fn nth_tangled(position: Position, place: usize) -> Option<Move> {
    position.legal_moves().get(place).copied()
}
