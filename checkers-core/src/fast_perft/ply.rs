//! One ply for one chunk of positions: the loops in which nearly all the time is spent.

use core::ops::Range;

use fearless_simd::Simd;

use super::batch::Batch;
use super::boards::Boards;
use super::hops::{each_hop, each_step};
use super::kernel::Kernel;
use super::lanes::Lanes;
use super::level::Level;
use crate::{Color, movegen::Word};

/// A chunk's positions, sorted so that every lane of a vector has the same kind of work.
pub(super) struct Sorted<const LABELLED: bool> {
    /// Without a capture: first those in which the side that replies has no king, then the rest.
    quiet: [Batch<LABELLED>; 2],
    capturing: Batch<LABELLED>,
    /// What must be followed jump by jump.
    pub(super) tangled: Batch<LABELLED>,
}

impl<const LABELLED: bool> Sorted<LABELLED> {
    pub(super) fn new() -> Self {
        Self { quiet: [Batch::new(), Batch::new()], capturing: Batch::new(), tangled: Batch::new() }
    }
}

/// Counts or expands `parents[chunk]`. Whatever is not yet counted ends among the level's children or,
/// unmoved, in `sorted.tangled`.
pub(super) struct Ply<'a, const LABELLED: bool> {
    pub(super) parents: &'a Batch<LABELLED>,
    pub(super) chunk: Range<usize>,
    pub(super) sorted: &'a mut Sorted<LABELLED>,
    pub(super) level: Level<'a, LABELLED>,
}

impl<const LABELLED: bool> Kernel for Ply<'_, LABELLED> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn run<S: Simd>(self, simd: S) {
        // Each side gets its own copy of the loops, in which its directions are constants.
        match self.level.turn {
            Color::Black => self.run_for(simd, Color::Black),
            Color::White => self.run_for(simd, Color::White),
        }
    }
}

impl<const LABELLED: bool> Ply<'_, LABELLED> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn run_for<S: Simd>(mut self, simd: S, turn: Color) {
        self.sorted.tangled.clear();
        if self.level.depth == 1 {
            return self.count_moves(simd, turn);
        }
        self.sort(simd, turn);
        self.make_captures(simd, turn);
        if self.level.depth == 2 {
            self.count_replies_to_steps::<S, false>(simd, turn);
            self.count_replies_to_steps::<S, true>(simd, turn);
        } else {
            self.make_steps(simd, turn);
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn count_moves<S: Simd>(&mut self, simd: S, turn: Color) {
        for index in self.chunk.clone().step_by(Lanes::<S>::WIDTH) {
            let boards = self.parents.load(simd, index, turn);
            let (all, tangled) = (boards.label.splat(1), &mut self.sorted.tangled);
            let counts = if boards.mover.kings.any() {
                count::<S, true, LABELLED>(boards, all, tangled)
            } else {
                count::<S, false, LABELLED>(boards, all, tangled)
            };
            self.level.tally(boards.label, counts);
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn sort<S: Simd>(&mut self, simd: S, turn: Color) {
        let Sorted { quiet: [against_men, against_kings], capturing, .. } = self.sorted;
        for batch in [&mut *against_men, against_kings, capturing] {
            batch.clear();
        }
        for index in self.chunk.clone().step_by(Lanes::<S>::WIDTH) {
            let boards = self.parents.load(simd, index, turn);
            let captures = if boards.mover.kings.any() {
                boards.survey::<true>().capturing()
            } else {
                boards.survey::<false>().capturing()
            };
            capturing.extend(boards, captures.nonzero());
            if boards.other.kings.any() {
                against_kings.extend(boards, boards.other.kings.unless(captures).nonzero());
                against_men.extend(boards, (boards.other.kings | captures).zero());
            } else {
                against_men.extend(boards, captures.zero());
            }
        }
        for batch in [against_men, against_kings, capturing] {
            batch.pad();
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn make_captures<S: Simd>(&mut self, simd: S, turn: Color) {
        for index in (0..self.sorted.capturing.len()).step_by(Lanes::<S>::WIDTH) {
            let boards = self.sorted.capturing.load(simd, index, turn);
            if boards.mover.kings.any() {
                self.make_captures_of::<S, true>(boards);
            } else {
                self.make_captures_of::<S, false>(boards);
            }
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn make_captures_of<S: Simd, const KINGS: bool>(&mut self, mut boards: Boards<S>) {
        if !KINGS {
            // So that the compiler knows it too.
            boards.mover.kings = boards.label.splat(0);
        }
        let survey = boards.survey::<KINGS>();
        let tangled = survey.tangled();
        if tangled.any() {
            self.sorted.tangled.extend(boards, tangled.nonzero());
        }
        each_hop::<S, KINGS>(
            boards.turn,
            #[cfg_attr(not(unoptimised), inline(always))]
            |direction| survey.victims(direction).unless(tangled),
            #[cfg_attr(not(unoptimised), inline(always))]
            |hop| {
                self.level.children.extend(boards.after(survey.capture(hop)), hop.entered.nonzero())
            },
        );
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn make_steps<S: Simd>(&mut self, simd: S, turn: Color) {
        for quiet in &self.sorted.quiet {
            for index in (0..quiet.len()).step_by(Lanes::<S>::WIDTH) {
                each_step(
                    quiet.load(simd, index, turn),
                    #[cfg_attr(not(unoptimised), inline(always))]
                    |child, live| self.level.children.extend(child, live.nonzero()),
                );
            }
        }
    }

    /// The last two plies in one loop: each child is made and counted without leaving the registers.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn count_replies_to_steps<S: Simd, const KINGS: bool>(&mut self, simd: S, turn: Color) {
        let quiet = &self.sorted.quiet[usize::from(KINGS)];
        for index in (0..quiet.len()).step_by(Lanes::<S>::WIDTH) {
            let boards = quiet.load(simd, index, turn);
            let mut total = boards.label.splat(0);
            each_step(
                boards,
                #[cfg_attr(not(unoptimised), inline(always))]
                |child, live| {
                    let replies = count::<S, KINGS, LABELLED>(child, live, self.level.children);
                    total = total.wrapping_add(replies);
                },
            );
            self.level.tally(boards.label, total);
        }
    }
}

/// The number of moves in the lanes where `live` is not zero. Those in which a king jumps on count
/// as none, and are put in `later`.
#[cfg_attr(not(unoptimised), inline(always))]
fn count<S: Simd, const KINGS: bool, const LABELLED: bool>(
    boards: Boards<S>,
    live: Lanes<S>,
    later: &mut Batch<LABELLED>,
) -> Lanes<S> {
    let survey = boards.survey::<KINGS>();
    let mut counts = survey.count();
    if KINGS && survey.kings_jumping_on().any() {
        let tangled = survey.kings_jumping_on().when(live);
        later.extend(boards, tangled.nonzero());
        counts = counts.unless(tangled);
    }
    counts.when(live)
}
