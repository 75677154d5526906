//! One ply for one chunk of positions: the loops in which nearly all the time is spent.

use core::ops::Range;

use super::batch::Batch;
use super::boards::Boards;
use super::hops::{each_hop, each_step};
use super::lanes::{Kernel, Lanes};
use super::level::Level;
use crate::Color;

/// A chunk's positions, sorted so that every lane of a vector has the same kind of work.
pub(super) struct Sorted<const WEIGHTED: bool> {
    /// Without a capture: first those in which the side that replies has no king, then the rest.
    quiet: [Batch<WEIGHTED>; 2],
    capturing: Batch<WEIGHTED>,
    /// What must be followed jump by jump.
    pub(super) tangled: Batch<WEIGHTED>,
}

impl<const WEIGHTED: bool> Sorted<WEIGHTED> {
    pub(super) fn new() -> Self {
        Self { quiet: [Batch::new(), Batch::new()], capturing: Batch::new(), tangled: Batch::new() }
    }
}

/// Counts or expands `parents[chunk]`. Whatever is not yet counted ends among the level's children or,
/// unmoved, in `sorted.tangled`.
pub(super) struct Ply<'a, const WEIGHTED: bool> {
    pub(super) parents: &'a Batch<WEIGHTED>,
    pub(super) chunk: Range<usize>,
    pub(super) sorted: &'a mut Sorted<WEIGHTED>,
    pub(super) level: Level<'a, WEIGHTED>,
}

impl<const WEIGHTED: bool> Kernel for Ply<'_, WEIGHTED> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn run<V: Lanes>(self) {
        // Each side gets its own copy of the loops, in which its directions are constants.
        match self.level.turn {
            Color::Black => self.run_for::<V>(Color::Black),
            Color::White => self.run_for::<V>(Color::White),
        }
    }
}

impl<const WEIGHTED: bool> Ply<'_, WEIGHTED> {
    #[cfg_attr(not(unoptimised), inline(always))]
    fn run_for<V: Lanes>(mut self, turn: Color) {
        self.sorted.tangled.clear();
        if self.level.depth == 1 {
            return self.count_moves::<V>(turn);
        }
        self.sort::<V>(turn);
        self.make_captures::<V>(turn);
        if self.level.depth == 2 {
            self.count_replies_to_steps::<V, false>(turn);
            self.count_replies_to_steps::<V, true>(turn);
        } else {
            self.make_steps::<V>(turn);
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn count_moves<V: Lanes>(&mut self, turn: Color) {
        for index in self.chunk.clone().step_by(V::WIDTH) {
            let boards = self.parents.load::<V>(index, turn);
            let (all, tangled) = (V::splat(1), &mut self.sorted.tangled);
            let counts = if boards.mover.kings.any() {
                count::<V, true, WEIGHTED>(boards, all, tangled)
            } else {
                count::<V, false, WEIGHTED>(boards, all, tangled)
            };
            self.level.tally(boards.weight, counts);
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
    fn sort<V: Lanes>(&mut self, turn: Color) {
        let Sorted { quiet: [against_men, against_kings], capturing, .. } = self.sorted;
        for batch in [&mut *against_men, against_kings, capturing] {
            batch.clear();
        }
        for index in self.chunk.clone().step_by(V::WIDTH) {
            let boards = self.parents.load::<V>(index, turn);
            let captures = if boards.mover.kings.any() {
                boards.survey::<true>().capturing().nonzero()
            } else {
                boards.survey::<false>().capturing().nonzero()
            };
            capturing.extend(boards, captures);
            let mut quiet = captures ^ ((1 << V::WIDTH) - 1);
            if boards.other.kings.any() {
                let kings = boards.other.kings.nonzero();
                against_kings.extend(boards, quiet & kings);
                quiet &= !kings;
            }
            against_men.extend(boards, quiet);
        }
        for batch in [against_men, against_kings, capturing] {
            batch.pad();
        }
    }

    #[cfg_attr(not(unoptimised), inline(always))]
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

    #[cfg_attr(not(unoptimised), inline(always))]
    fn make_captures_of<V: Lanes, const KINGS: bool>(&mut self, boards: Boards<V>) {
        let survey = boards.survey::<KINGS>();
        let tangled = survey.tangled();
        if tangled.any() {
            self.sorted.tangled.extend(boards, tangled.nonzero());
        }
        each_hop::<V, KINGS>(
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
    fn make_steps<V: Lanes>(&mut self, turn: Color) {
        for quiet in &self.sorted.quiet {
            for index in (0..quiet.len()).step_by(V::WIDTH) {
                each_step::<V>(
                    quiet.load(index, turn),
                    #[cfg_attr(not(unoptimised), inline(always))]
                    |child, live| self.level.children.extend(child, live.nonzero()),
                );
            }
        }
    }

    /// The last two plies in one loop: each child is made and counted without leaving the registers.
    #[cfg_attr(not(unoptimised), inline(always))]
    fn count_replies_to_steps<V: Lanes, const KINGS: bool>(&mut self, turn: Color) {
        let quiet = &self.sorted.quiet[usize::from(KINGS)];
        for index in (0..quiet.len()).step_by(V::WIDTH) {
            let boards = quiet.load::<V>(index, turn);
            let mut total = V::splat(0);
            each_step(
                boards,
                #[cfg_attr(not(unoptimised), inline(always))]
                |child, live| {
                    let replies = count::<V, KINGS, WEIGHTED>(child, live, self.level.children);
                    total = total.wrapping_add(replies);
                },
            );
            self.level.tally(boards.weight, total);
        }
    }
}

/// The number of moves in the lanes where `live` is not zero. Those in which a king jumps on count
/// as none, and are put in `later`.
#[cfg_attr(not(unoptimised), inline(always))]
fn count<V: Lanes, const KINGS: bool, const WEIGHTED: bool>(
    boards: Boards<V>,
    live: V,
    later: &mut Batch<WEIGHTED>,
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
