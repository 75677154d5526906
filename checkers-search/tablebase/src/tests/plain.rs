//! A plain solver under the forty-move rule. Its state is a position and the count of quiet plies,
//! and it has only the index in common with the builders.

use std::collections::{BTreeMap, HashMap};

use checkers_core::Position;

use crate::{
    Wdl,
    index::{Positions, locate},
    material::{Ending, Material},
};

/// A position's result with the count at zero, and the highest count at which it is still that.
#[derive(Clone, Copy)]
pub struct Truth {
    pub wdl: Wdl,
    pub last_count: u8,
}

impl Truth {
    pub fn at(self, count: usize) -> Wdl {
        if count <= self.last_count.into() { self.wdl } else { Wdl::Draw }
    }
}

pub struct Plain(HashMap<Material, Vec<Truth>>);

impl Plain {
    pub fn solve(pieces: usize, limit: u8) -> Self {
        let mut plain = Self(HashMap::new());
        for ending in Ending::up_to(pieces) {
            let mut by_advance = BTreeMap::<u8, Vec<Position>>::new();
            for material in ending.slices() {
                let len = material.len() as usize;
                plain.0.insert(material, vec![Truth { wdl: Wdl::Draw, last_count: 0 }; len]);
                for position in Positions::new(material).from(0).take(len).flatten() {
                    let (own, others) =
                        (position.men(position.turn()), position.men(!position.turn()));
                    let rows = own.iter().chain(others.flipped()).map(|man| man.row());
                    by_advance.entry(rows.sum()).or_default().push(position);
                }
            }
            let mut numbers = vec![0; 2 * ending.first().len() as usize];
            for positions in by_advance.values().rev() {
                plain.solve_level(positions, &mut numbers, ending, limit);
            }
        }
        plain
    }

    pub fn truth(&self, position: &Position) -> Truth {
        if position.pieces(position.turn()).is_empty() {
            return Truth { wdl: Wdl::Loss, last_count: u8::MAX };
        }
        let (material, index) = locate(position);
        self.0[&material][index as usize]
    }

    /// Solves positions between which only kings step, one count after another from the limit down.
    fn solve_level(
        &mut self,
        positions: &[Position],
        numbers: &mut [u32],
        ending: Ending,
        limit: u8,
    ) {
        let place = |position: &Position| {
            let (material, index) = locate(position);
            2 * index as usize + usize::from(material != ending.first())
        };
        (0..).zip(positions).for_each(|(number, position)| numbers[place(position)] = number);
        let (mut steps, mut nodes) = (Vec::new(), Vec::new());
        for position in positions {
            let (first, mut converted) = (steps.len(), Wdl::Loss);
            for (m, next) in position.successors() {
                if position.is_reversible(m) {
                    steps.push(numbers[place(&next)]);
                } else {
                    converted = converted.max(self.truth(&next).wdl.reversed());
                }
            }
            nodes.push((converted, first..steps.len()));
        }
        let at_limit =
            |position: &Position| if position.has_move() { Wdl::Draw } else { Wdl::Loss };
        let mut results: Vec<_> = positions.iter().map(at_limit).collect();
        let mut last_counts = vec![limit; positions.len()];
        for count in (0..limit).rev() {
            let back_up = |(converted, range): &(Wdl, std::ops::Range<usize>)| {
                let stepped =
                    steps[range.clone()].iter().map(|&next| results[next as usize].reversed());
                stepped.fold(*converted, Wdl::max)
            };
            let earlier: Vec<_> = nodes.iter().map(back_up).collect();
            if earlier == results {
                break;
            }
            for ((last, old), new) in last_counts.iter_mut().zip(&results).zip(&earlier) {
                *last = if old == new { *last } else { count };
            }
            results = earlier;
        }
        for ((position, wdl), last_count) in positions.iter().zip(results).zip(last_counts) {
            let (material, index) = locate(position);
            self.0.get_mut(&material).unwrap()[index as usize] = Truth { wdl, last_count };
        }
    }
}
