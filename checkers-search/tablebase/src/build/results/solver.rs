//! Solving the tiles of a panel and its twin: ignoring the forty-move rule, and then under it.
//!
//! Only kings move within a tile, and whatever leaves it resets the count. So the rule only stops
//! the analysis at eighty plies, and few tiles start from other results or get so far.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::{
    panel::Tile,
    seed::Sources,
    tile::{Half, Rounds},
};
use crate::{
    format::results::{Encoder, Part},
    material::Material,
};

/// Each of its pairs is for the panel and then for its twin.
pub(super) struct Solver<'a> {
    pub sources: [Sources<'a>; 2],
    pub encoder: &'a Encoder,
    /// The quiet plies that draw a game.
    pub limit: usize,
    /// Whether the file under the rule is whole, and no overlay.
    pub is_whole: bool,
    /// The plies in the longest phase so far.
    pub longest: [&'a AtomicUsize; 2],
}

/// One side's half of a tile, with its parts of the plain file and of the one under the rule.
pub(super) type Solved = (Tile, [Part; 2]);

impl<'a> Solver<'a> {
    pub fn solve(&self, halves: &mut [Half<'a>; 2], groups: [usize; 2]) -> [Solved; 2] {
        let groups = [groups, [groups[1], groups[0]]];
        for side in 0..2 {
            halves[side].seed(&self.sources[side], groups[side]);
        }
        let rounds = each_side(halves, |_, own, other| own.lose_to(other, None, usize::MAX));
        let finish = |side: usize, own: &mut Half, other: &mut Half| {
            let Sources { mover, other: opponent, .. } = self.sources[side];
            let material = Material { mover: mover.layout.army, other: opponent.layout.army };
            own.finish(other, material, groups[side], self.encoder)
        };
        let mut solved = each_side(halves, |side, own, other| {
            let (part, plain) = finish(side, own, other);
            let ruled = if self.is_whole { part.clone() } else { part.unchanged() };
            (Tile { groups: groups[side], plain, ruled: None }, [part, ruled])
        });
        each_side(halves, |side, own, other| {
            self.measure(side, own, other, groups[side], rounds[side])
        });

        let reseeded = each_side(halves, |side, own, _| {
            own.seed_under_rule(&self.sources[side], groups[side])
        });
        if reseeded.contains(&true)
            || rounds.iter().any(|rounds| rounds.lost >= Some(self.limit / 2))
        {
            each_side(halves, |side, own, other| {
                own.lose_within(
                    other,
                    |own| own.stuck(&self.sources[side], groups[side]),
                    self.limit,
                );
            });
            for ((tile, parts), (part, ruled)) in solved.iter_mut().zip(each_side(halves, finish)) {
                tile.ruled = (ruled != tile.plain).then_some(ruled);
                parts[1] = if self.is_whole { part } else { part.over(&parts[0]) };
            }
        }
        solved
    }

    /// Notes the longest phases of a side's losses and the other's wins. A round covers two lengths,
    /// which a second analysis tells apart if they could set a record.
    fn measure(
        &self,
        side: usize,
        loser: &mut Half<'a>,
        winner: &mut Half<'a>,
        groups: [usize; 2],
        rounds: Rounds,
    ) {
        let records = [self.longest[side], self.longest[1 - side]];
        let note = |lost: Option<usize>, won: Option<usize>| {
            let lengths = [
                rounds.lost.map(|round| round + lost.unwrap_or(0)),
                rounds.won.map(|round| round + won.unwrap_or(0) + 1),
            ];
            [0, 1].map(|of| {
                lengths[of].is_some_and(|plies| records[of].fetch_max(plies, Relaxed) <= plies)
            })
        };
        if note(rounds.lost, rounds.won).contains(&true) {
            let stuck = loser.stuck(&self.sources[side], groups);
            let Rounds { lost, won } = loser.lose_to(winner, Some(stuck), usize::MAX);
            note(lost, won);
        }
    }
}

/// Works on each half, given its side and the other half.
fn each_side<'a, T>(
    [first, second]: &mut [Half<'a>; 2],
    mut work: impl FnMut(usize, &mut Half<'a>, &mut Half<'a>) -> T,
) -> [T; 2] {
    [work(0, first, second), work(1, second, first)]
}
