//! Takes every lane through its moves, one move in each lane at a time.

use super::boards::Boards;
use super::lanes::Lanes;
use crate::movegen::survey::{Effect, Hop};
use crate::{Color, Direction};

/// Visits the position after each step. It is real only in the lanes where the second argument is
/// not zero.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn each_step<V: Lanes>(boards: Boards<V>, mut visit: impl FnMut(Boards<V>, V)) {
    let survey = boards.survey::<true>();
    each_hop::<V, true>(
        boards.turn,
        #[cfg_attr(not(unoptimised), inline(always))]
        |direction| survey.steps(direction),
        #[cfg_attr(not(unoptimised), inline(always))]
        |hop| {
            visit(
                boards.after(Effect { from: hop.from, to: hop.entered, captured: V::splat(0) }),
                hop.entered,
            )
        },
    );
}

/// Visits one of each lane's hops at a time, until all have run out. A lane that already has gets
/// a hop with no squares.
#[cfg_attr(not(unoptimised), inline(always))]
pub(super) fn each_hop<V: Lanes, const KINGS: bool>(
    turn: Color,
    squares: impl Fn(Direction) -> V,
    mut visit: impl FnMut(Hop<V>),
) {
    each_hop_along(Direction::forwards(turn), &squares, &mut visit);
    if KINGS {
        each_hop_along(Direction::forwards(!turn), &squares, &mut visit);
    }
}

/// Two directions share a loop, as the halves of one long word: the lanes then finish more nearly
/// together.
#[cfg_attr(not(unoptimised), inline(always))]
fn each_hop_along<V: Lanes>(
    [a, b]: [Direction; 2],
    squares: &impl Fn(Direction) -> V,
    visit: &mut impl FnMut(Hop<V>),
) {
    let minus_one = V::splat(u32::MAX);
    let (mut low, mut high) = (squares(a), squares(b));
    while (low | high).any() {
        let low_rest = low & low.wrapping_add(minus_one);
        let high_rest = high & high.wrapping_add(minus_one.unless(low));
        let (one, other) =
            (Hop::new(a.rotation(), low ^ low_rest), Hop::new(b.rotation(), high ^ high_rest));
        visit(Hop {
            from: one.from | other.from,
            entered: one.entered | other.entered,
            beyond: one.beyond | other.beyond,
        });
        (low, high) = (low_rest, high_rest);
    }
}
