//! Takes every lane through its moves, one move in each lane at a time.

use fearless_simd::Simd;

use super::boards::Boards;
use super::lanes::Lanes;
use crate::movegen::Word;
use crate::movegen::survey::{Effect, Hop, ahead, behind};
use crate::{Color, Direction};

/// Visits the position after each step. It is real only in the lanes where the second argument is
/// not zero.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn each_step<S: Simd>(boards: Boards<S>, mut visit: impl FnMut(Boards<S>, Lanes<S>)) {
    let survey = boards.survey::<true>();
    each_hop::<S, true>(
        boards.turn,
        #[cfg_attr(not(unoptimised), inline(always))]
        |direction| survey.steps(direction),
        #[cfg_attr(not(unoptimised), inline(always))]
        |Hop { from, entered, .. }| {
            visit(boards.after(Effect { from, to: entered, captured: from.splat(0) }), entered)
        },
    );
}

/// Visits one of each lane's hops at a time, until all have run out. A lane that already has gets
/// a hop with no squares.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn each_hop<S: Simd, const KINGS: bool>(
    turn: Color,
    squares: impl Fn(Direction) -> Lanes<S>,
    mut visit: impl FnMut(Hop<Lanes<S>>),
) {
    each_hop_along(Direction::forwards(turn), &squares, &mut visit);
    if KINGS {
        each_hop_along(Direction::forwards(!turn), &squares, &mut visit);
    }
}

/// Two directions share a loop: the lanes then finish more nearly together.
#[cfg_attr(not(unoptimised), inline(always))]
fn each_hop_along<S: Simd>(
    [a, b]: [Direction; 2],
    squares: &impl Fn(Direction) -> Lanes<S>,
    visit: &mut impl FnMut(Hop<Lanes<S>>),
) {
    let (mut left_a, mut left_b) = (squares(a), squares(b));
    while (left_a | left_b).any() {
        // A square that both directions enter comes up twice.
        let entered = (left_a | left_b).lowest_bit();
        let (by_a, by_b) = (entered & left_a, entered & !left_a);
        visit(Hop {
            from: behind(a, by_a) | behind(b, by_b),
            entered,
            beyond: ahead(a, by_a) | ahead(b, by_b),
        });
        (left_a, left_b) = (left_a ^ by_a, left_b ^ by_b);
    }
}
