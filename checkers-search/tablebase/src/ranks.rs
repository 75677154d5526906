//! Sets of squares, each ranked among all of its size. A side numbers them from its own end.

use checkers_core::{Bitboard, Color, Direction, Position, Square, unstable};

/// The most pieces in a table.
pub(crate) const MAX_PIECES: usize = 8;
pub(crate) const SQUARES: usize = 32;
/// A man never stands on its crowning row, which comes last in [`ORDER`].
pub(crate) const MAN_SQUARES: usize = 28;

/// The squares in the order in which Black ranks them, which is part of the file format.
///
/// Who has the opposition depends on whether a king's row is odd or even, so a walk through the
/// even rows and then the odd ones meets few changes of value. The second half is the first as
/// White sees it, which makes turning the board a rotation by [`HALF_TURN`].
const ORDER: [u8; SQUARES] = [
    25, 26, 27, 28, 20, 19, 18, 17, 9, 10, 11, 12, 4, 3, 2, 1, //
    8, 7, 6, 5, 13, 14, 15, 16, 24, 23, 22, 21, 29, 30, 31, 32,
];
pub(crate) const HALF_TURN: u32 = 16;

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
pub(crate) fn row(place: usize) -> usize {
    usize::from(ORDER[place] - 1) / 4
}

/// Where a step leads from a place in [`ORDER`].
pub(crate) fn step(place: usize, direction: Direction) -> Option<usize> {
    Some(reorder(square_at(place).step(direction)?.into()).ilog2() as usize)
}

/// The places that an ordered word holds.
#[inline(always)]
pub(crate) fn places(mut ordered: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (ordered != 0).then_some(ordered.trailing_zeros() as usize)?;
        ordered &= ordered - 1;
        Some(place)
    })
}

#[inline]
pub(crate) fn choose(squares: usize, pieces: u8) -> u64 {
    BINOMIALS[squares][usize::from(pieces)].into()
}

#[inline]
fn reorder(set: Bitboard) -> u32 {
    let bytes = unstable::word(set).to_le_bytes().into_iter().zip(&REORDER);
    bytes.fold(0, |word, (byte, table)| word | table[usize::from(byte)])
}

#[inline]
pub(crate) fn rank_and_count(ordered: u32) -> (u64, u8) {
    let bytes = ordered.to_le_bytes().into_iter().zip(&RANKS);
    let sum = bytes
        .fold(0, |sum, (byte, table)| sum + table[(sum & COUNT_MASK) as usize][usize::from(byte)]);
    ((sum >> COUNT_BITS).into(), (sum & COUNT_MASK) as u8)
}

/// The rank of Black's men or kings.
pub(crate) fn rank(set: Bitboard) -> usize {
    rank_of(reorder(set))
}

#[inline]
pub(crate) fn rank_of(ordered: u32) -> usize {
    rank_and_count(ordered).0 as usize
}

/// The ordered words of [`sets`].
pub(crate) fn words(squares: usize, pieces: u8) -> Vec<u32> {
    sets(squares, pieces).into_iter().map(reorder).collect()
}

/// Every set of this many of the first `squares` squares, as Black's, in order of rank.
pub(crate) fn sets(squares: usize, pieces: u8) -> Vec<Bitboard> {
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
pub(crate) fn ordered(position: &Position) -> [u32; 4] {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_set_of_seven_kings_has_the_last_rank() {
        let last = (SQUARES - 7..SQUARES).map(square_at).collect();
        assert_eq!(rank(last) as u64, choose(SQUARES, 7) - 1);
    }
}
