//! One ply for one chunk of positions: the loops in which nearly all the time is spent.

use core::ops::Range;

use super::batch::Batch;
use super::boards::Boards;
use super::lanes::{Kernel, Lanes};
use crate::movegen::survey::{Effect, Hop};
use crate::{Color, Direction};

/// A chunk's positions, sorted so that every lane of a vector has the same kind of work.
pub(super) struct Sorted<const TAGGED: bool> {
    quiet: Batch<TAGGED>,
    capturing: Batch<TAGGED>,
    /// What the lanes leave to the ordinary generator.
    pub(super) tangled: Batch<TAGGED>,
}

impl<const TAGGED: bool> Sorted<TAGGED> {
    pub(super) fn new() -> Self {
        Self { quiet: Batch::new(), capturing: Batch::new(), tangled: Batch::new() }
    }
}

/// Counts or expands `parents[chunk]`. Whatever is not yet counted ends in `children` or, unmoved,
/// in `sorted.tangled`.
pub(super) struct Ply<'a, const TAGGED: bool> {
    pub(super) turn: Color,
    pub(super) depth: u8,
    pub(super) parents: &'a Batch<TAGGED>,
    pub(super) chunk: Range<usize>,
    pub(super) sorted: &'a mut Sorted<TAGGED>,
    pub(super) children: &'a mut Batch<TAGGED>,
    /// The leaves found so far, by tag.
    pub(super) counts: &'a mut [u64],
}

impl<const TAGGED: bool> Kernel for Ply<'_, TAGGED> {
    #[inline(always)]
    fn run<V: Lanes>(self) {
        // Each side gets its own copy of the loops, in which its directions are constants.
        match self.turn {
            Color::Black => self.run_for::<V>(Color::Black),
            Color::White => self.run_for::<V>(Color::White),
        }
    }
}

impl<const TAGGED: bool> Ply<'_, TAGGED> {
    #[inline(always)]
    fn run_for<V: Lanes>(mut self, turn: Color) {
        self.sorted.tangled.clear();
        if self.depth == 1 {
            return self.count_moves::<V>(turn);
        }
        self.sort::<V>(turn);
        self.make_captures::<V>(turn);
        if self.depth == 2 {
            self.count_replies_to_steps::<V>(turn);
        } else {
            self.make_steps::<V>(turn);
        }
    }

    #[inline(always)]
    fn count_moves<V: Lanes>(&mut self, turn: Color) {
        for index in self.chunk.clone().step_by(V::WIDTH) {
            let boards = self.parents.load::<V>(index, turn);
            let (all, tangled) = (V::splat(1), &mut self.sorted.tangled);
            let counts = if boards.mover.kings.any() {
                count::<V, true, TAGGED>(boards, all, tangled)
            } else {
                count::<V, false, TAGGED>(boards, all, tangled)
            };
            self.tally(boards.tag, counts);
        }
    }

    #[inline(always)]
    fn sort<V: Lanes>(&mut self, turn: Color) {
        let Sorted { quiet, capturing, .. } = self.sorted;
        quiet.clear();
        capturing.clear();
        for index in self.chunk.clone().step_by(V::WIDTH) {
            let boards = self.parents.load::<V>(index, turn);
            let captures = boards.survey::<true>().capturing().nonzero();
            capturing.extend(boards, captures);
            quiet.extend(boards, captures ^ ((1 << V::WIDTH) - 1));
        }
        quiet.pad();
        capturing.pad();
    }

    #[inline(always)]
    fn make_captures<V: Lanes>(&mut self, turn: Color) {
        for index in (0..self.sorted.capturing.len()).step_by(V::WIDTH) {
            let boards = self.sorted.capturing.load::<V>(index, turn);
            if boards.mover.kings.any() {
                self.make_captures_of::<V, true>(boards);
            } else {
                self.make_captures_of::<V, false>(boards);
            }
        }
    }

    #[inline(always)]
    fn make_captures_of<V: Lanes, const KINGS: bool>(&mut self, boards: Boards<V>) {
        let survey = boards.survey::<KINGS>();
        let tangled = survey.tangled();
        if tangled.any() {
            self.sorted.tangled.extend(boards, tangled.nonzero());
        }
        each_hop::<V, KINGS>(
            boards.turn,
            #[inline(always)]
            |direction| survey.victims(direction).unless(tangled),
            #[inline(always)]
            |hop| self.children.extend(boards.after(survey.capture(hop)), hop.entered.nonzero()),
        );
    }

    #[inline(always)]
    fn make_steps<V: Lanes>(&mut self, turn: Color) {
        for index in (0..self.sorted.quiet.len()).step_by(V::WIDTH) {
            each_step::<V, true>(
                self.sorted.quiet.load(index, turn),
                #[inline(always)]
                |child, live| self.children.extend(child, live.nonzero()),
            );
        }
    }

    /// The last two plies in one loop: each child is made and counted without leaving the registers.
    #[inline(always)]
    fn count_replies_to_steps<V: Lanes>(&mut self, turn: Color) {
        for index in (0..self.sorted.quiet.len()).step_by(V::WIDTH) {
            let boards = self.sorted.quiet.load::<V>(index, turn);
            let counts = if boards.other.kings.any() {
                self.count_replies::<V, true>(boards)
            } else {
                self.count_replies::<V, false>(boards)
            };
            self.tally(boards.tag, counts);
        }
    }

    #[inline(always)]
    fn count_replies<V: Lanes, const KINGS: bool>(&mut self, boards: Boards<V>) -> V {
        let mut total = V::splat(0);
        each_step::<V, true>(
            boards,
            #[inline(always)]
            |child, live| {
                total = total.wrapping_add(count::<V, KINGS, TAGGED>(child, live, self.children));
            },
        );
        total
    }

    #[inline(always)]
    fn tally<V: Lanes>(&mut self, tags: V, counts: V) {
        let (tags, counts) = (tags.to_array(), counts.to_array());
        if TAGGED {
            for lane in 0..V::WIDTH {
                self.counts[tags[lane] as usize] += u64::from(counts[lane]);
            }
        } else {
            self.counts[0] += u64::from(counts[..V::WIDTH].iter().sum::<u32>());
        }
    }
}

/// The number of moves in the lanes where `live` is not zero. Those in which a king jumps on count
/// as none, and are put in `later`.
#[inline(always)]
fn count<V: Lanes, const KINGS: bool, const TAGGED: bool>(
    boards: Boards<V>,
    live: V,
    later: &mut Batch<TAGGED>,
) -> V {
    let survey = boards.survey::<KINGS>();
    let mut counts = survey.count();
    if KINGS && survey.kings_jumping_on().any() {
        let tangled = survey.kings_jumping_on().when(live);
        later.extend(boards, tangled.nonzero());
        counts = counts.unless(tangled);
    }
    counts.when(live)
}

/// Visits the position after each step. It is real only in the lanes where the second argument is
/// not zero.
#[inline(always)]
fn each_step<V: Lanes, const KINGS: bool>(boards: Boards<V>, mut visit: impl FnMut(Boards<V>, V)) {
    let survey = boards.survey::<KINGS>();
    each_hop::<V, KINGS>(
        boards.turn,
        #[inline(always)]
        |direction| survey.steps(direction),
        #[inline(always)]
        |hop| {
            visit(
                boards.after(Effect { from: hop.left, to: hop.entered, captured: V::splat(0) }),
                hop.entered,
            )
        },
    );
}

/// Visits one of each lane's hops at a time, until all have run out. A lane that already has gets
/// a hop with no squares.
#[inline(always)]
fn each_hop<V: Lanes, const KINGS: bool>(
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
#[inline(always)]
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
        let (one, other) = (Hop::new(a, low ^ low_rest), Hop::new(b, high ^ high_rest));
        visit(Hop {
            left: one.left | other.left,
            entered: one.entered | other.entered,
            beyond: one.beyond | other.beyond,
        });
        (low, high) = (low_rest, high_rest);
    }
}
