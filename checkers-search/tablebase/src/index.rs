//! Where a position stands in its slice.
//!
//! Each side numbers the squares from its own end of the board, and its men and its kings are each
//! ranked among all sets of their size. An index has those four ranks as its digits:
//!
//! ```text
//! mover's men | other's men | other's kings | mover's kings
//! ```
//!
//! So one placement of the men is one *block*, a matrix of the two sides' kings. An index at which
//! two sets overlap is a *hole*.

use checkers_core::{Bitboard, Color, Position, unstable};

use crate::{
    material::Material,
    ranks::{MAN_SQUARES, SQUARES, choose, ordered, rank_and_count, sets},
};

/// The slice and index of a position, which has no more pieces than a table can.
#[inline]
pub(crate) fn locate(position: &Position) -> (Material, u64) {
    let [men, own_kings, other_men, other_kings] = ordered(position);
    let (men, own_kings) = (rank_and_count(men), rank_and_count(own_kings));
    let (other_men, other_kings) = (rank_and_count(other_men), rank_and_count(other_kings));

    let block = men.0 * choose(MAN_SQUARES, other_men.1) + other_men.0;
    let row = block * choose(SQUARES, other_kings.1) + other_kings.0;
    let index = row * choose(SQUARES, own_kings.1) + own_kings.0;
    (Material::from_counts([men.1, own_kings.1, other_men.1, other_kings.1]), index)
}

/// Black's men and kings and then White's, with Black to move, and whether that is a hole.
#[inline]
pub(crate) fn assemble([men, kings, other_men, other_kings]: [Bitboard; 4]) -> (Position, bool) {
    let (mover, other) = (men | kings, other_men | other_kings);
    let overlap = men & kings | other_men & other_kings | mover & other;
    (unstable::from_parts([mover, other, kings | other_kings], Color::Black), !overlap.is_empty())
}

/// The way back from a slice's indices to its positions.
pub(crate) struct Positions {
    /// Black's men and kings and then White's, by rank.
    sets: [Vec<Bitboard>; 4],
}

impl Positions {
    pub fn new(Material { mover, other }: Material) -> Self {
        let white = |sets: Vec<Bitboard>| sets.into_iter().map(Bitboard::flipped).collect();
        let (men, kings) = (sets(MAN_SQUARES, mover.men), sets(SQUARES, mover.kings));
        let others = (sets(MAN_SQUARES, other.men), sets(SQUARES, other.kings));
        Self { sets: [men, kings, white(others.0), white(others.1)] }
    }

    /// The positions from this index on, with `None` for each hole.
    pub fn from(&self, index: u64) -> impl Iterator<Item = Option<Position>> {
        /// The sets from the least significant digit to the most.
        const DIGITS: [usize; 4] = [1, 3, 2, 0];
        let (mut ranks, mut rest) = ([0; 4], index);
        for digit in DIGITS {
            let radix = self.sets[digit].len() as u64;
            (ranks[digit], rest) = ((rest % radix) as usize, rest / radix);
        }
        std::iter::repeat_with(move || {
            let (position, hole) = assemble(std::array::from_fn(|set| self.sets[set][ranks[set]]));
            for digit in DIGITS {
                ranks[digit] += 1;
                if ranks[digit] < self.sets[digit].len() {
                    break;
                }
                ranks[digit] = 0;
            }
            (!hole).then_some(position)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn indices_and_positions_match_up_to_eight_pieces() {
        for counts in [[0, 1, 1, 0], [2, 2, 2, 2], [1, 3, 3, 1], [0, 4, 3, 0], [5, 0, 1, 2]] {
            let material = Material::from_counts(counts);
            let positions = Positions::new(material);
            let mut checked = 0;
            for start in (0..97).map(|part| (material.len() - 40) * part / 96) {
                for (index, position) in (start..start + 40).zip(positions.from(start)) {
                    let Some(position) = position else { continue };
                    assert_eq!(position.to_string().parse(), Ok(position));
                    assert_eq!(locate(&position), (material, index));
                    assert_eq!(locate(&position.flipped()), (material, index));
                    checked += 1;
                }
            }
            assert!(checked > 1000, "{counts:?}");
        }
    }
}
