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

use checkers_core::{Bitboard, Color, Direction, Position, Square, unstable};

use super::material::Material;

/// The most pieces that the index can place.
pub(super) const MAX_PIECES: usize = 8;
pub(super) const SQUARES: usize = 32;
/// A man never stands on its crowning row, which comes last in [`ORDER`].
pub(super) const MAN_SQUARES: usize = 28;

/// The squares in the order in which Black ranks them, which is part of the file format.
///
/// Who has the opposition depends on whether a king's row is odd or even, so a walk through the
/// even rows and then the odd ones meets few changes of value. The second half is the first as
/// White sees it, which makes turning the board a rotation by [`HALF_TURN`].
const ORDER: [u8; SQUARES] = [
    25, 26, 27, 28, 20, 19, 18, 17, 9, 10, 11, 12, 4, 3, 2, 1, //
    8, 7, 6, 5, 13, 14, 15, 16, 24, 23, 22, 21, 29, 30, 31, 32,
];
pub(super) const HALF_TURN: u32 = 16;

/// A rank and a count of squares share a word, with the count in these low bits.
const COUNT_BITS: u32 = 4;
const COUNT_MASK: u32 = (1 << COUNT_BITS) - 1;

static BINOMIALS: [[u32; MAX_PIECES + 1]; SQUARES + 1] = {
    let mut table = [[0; MAX_PIECES + 1]; SQUARES + 1];
    table[0][0] = 1;
    let mut entry = MAX_PIECES + 1;
    while entry < (SQUARES + 1) * (MAX_PIECES + 1) {
        let (n, k) = (entry / (MAX_PIECES + 1), entry % (MAX_PIECES + 1));
        table[n][k] = if k == 0 { 1 } else { table[n - 1][k - 1] + table[n - 1][k] };
        entry += 1;
    }
    table
};

/// For each byte of the core's word, its squares as bits in [`ORDER`].
static REORDER: [[u32; 256]; 4] = {
    let mut table = [[0; 256]; 4];
    let mut entry = 0;
    while entry < SQUARES * 256 {
        let (place, value) = (entry / 256, entry % 256);
        let bit = unstable::bit(square_at(place));
        table[bit / 8][value] |= (value as u32 >> (bit % 8) & 1) << place;
        entry += 1;
    }
    table
};

/// What each byte of an ordered word adds to the rank and count, given the count below it.
static RANKS: [[[u32; 256]; MAX_PIECES + 1]; 4] = {
    let mut table = [[[0; 256]; MAX_PIECES + 1]; 4];
    let mut entry = 0;
    while entry < 4 * (MAX_PIECES + 1) * 256 {
        let (byte, below, value) = (entry / 256 % 4, entry / 256 / 4, entry % 256);
        let count = below + value.count_ones() as usize;
        if value != 0 && count <= MAX_PIECES {
            let top = value.ilog2() as usize;
            let added = BINOMIALS[8 * byte + top][count] << COUNT_BITS | 1;
            table[byte][below][value] = table[byte][below][value ^ 1 << top] + added;
        }
        entry += 1;
    }
    table
};

const fn square_at(place: usize) -> Square {
    Square::new(ORDER[place]).expect("the order holds only squares")
}

/// The row of each place in [`ORDER`], counted from the side's own end.
#[inline]
pub(super) fn row(place: usize) -> usize {
    usize::from(ORDER[place] - 1) / 4
}

/// Where a step leads from a place in [`ORDER`].
pub(super) fn step(place: usize, direction: Direction) -> Option<usize> {
    Some(reorder(square_at(place).step(direction)?.into()).ilog2() as usize)
}

/// The places that an ordered word holds.
#[inline(always)]
pub(super) fn places(mut ordered: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (ordered != 0).then_some(ordered.trailing_zeros() as usize)?;
        ordered &= ordered - 1;
        Some(place)
    })
}

#[inline]
pub(super) fn choose(squares: usize, pieces: u8) -> u64 {
    BINOMIALS[squares][usize::from(pieces)].into()
}

#[inline]
fn reorder(set: Bitboard) -> u32 {
    let bytes = unstable::word(set).to_le_bytes().into_iter().zip(&REORDER);
    bytes.fold(0, |word, (byte, table)| word | table[usize::from(byte)])
}

#[inline]
fn rank_and_count(ordered: u32) -> (u64, u8) {
    let bytes = ordered.to_le_bytes().into_iter().zip(&RANKS);
    let sum = bytes
        .fold(0, |sum, (byte, table)| sum + table[(sum & COUNT_MASK) as usize][usize::from(byte)]);
    ((sum >> COUNT_BITS).into(), (sum & COUNT_MASK) as u8)
}

/// The rank of Black's men or kings.
pub(super) fn rank(set: Bitboard) -> usize {
    rank_of(reorder(set))
}

#[inline]
pub(super) fn rank_of(ordered: u32) -> usize {
    rank_and_count(ordered).0 as usize
}

/// The ordered words of [`sets`].
pub(super) fn words(squares: usize, pieces: u8) -> Vec<u32> {
    sets(squares, pieces).into_iter().map(reorder).collect()
}

/// Every set of this many of the first `squares` squares, as Black's, in order of rank.
pub(super) fn sets(squares: usize, pieces: u8) -> Vec<Bitboard> {
    let mut sets = vec![Bitboard::EMPTY];
    for count in 0..pieces {
        let with_top = |top| {
            let below = &sets[..choose(top, count) as usize];
            below.iter().map(move |&set| set | square_at(top).into())
        };
        sets = (0..squares).flat_map(with_top).collect();
    }
    sets
}

/// The mover's men and kings and then the other side's, each in its own side's order.
#[inline]
pub(super) fn ordered(position: &Position) -> [u32; 4] {
    let turn = if position.turn() == Color::Black { 0 } else { HALF_TURN };
    let [mover, other, kings] = unstable::parts(position);
    let (mover, other, kings) = (reorder(mover), reorder(other), reorder(kings));
    [
        (mover & !kings).rotate_left(turn),
        (mover & kings).rotate_left(turn),
        (other & !kings).rotate_left(turn + HALF_TURN),
        (other & kings).rotate_left(turn + HALF_TURN),
    ]
}

/// The slice and index of a position, which has at most [`MAX_PIECES`].
#[inline]
pub(super) fn locate(position: &Position) -> (Material, u64) {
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
pub(super) fn assemble([men, kings, other_men, other_kings]: [Bitboard; 4]) -> (Position, bool) {
    let (mover, other) = (men | kings, other_men | other_kings);
    let overlap = men & kings | other_men & other_kings | mover & other;
    (unstable::from_parts([mover, other, kings | other_kings], Color::Black), !overlap.is_empty())
}

/// The way back from a slice's indices to its positions.
pub(super) struct Positions {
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

    #[test]
    fn the_last_set_of_seven_kings_has_the_last_rank() {
        let last = (SQUARES - 7..SQUARES).map(square_at).collect();
        assert_eq!(rank(last) as u64, choose(SQUARES, 7) - 1);
    }
}
