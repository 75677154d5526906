//! A book as it is looked up: a hash table, which is also what a file of format 1 holds.
//!
//! ```text
//! header | directory | records
//! ```
//!
//! A position's [`hash`] chooses one of [`buckets`], and the directory gives where each bucket's
//! records start, and where the last ends, as a `u32` each. A record is the hash's low half (`u32`),
//! the number of legal moves (`u8`), and a [`Value`] for each, in their sorted order.

use checkers_core::{Color, Position};

use super::{
    header::{self, number_at},
    value::Value,
};

const POSITIONS_PER_BUCKET: usize = 16;

/// Not [`Position::key`], which may change with any release.
fn hash(position: &Position) -> u64 {
    let mix = |word: u64| {
        let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        word ^ word >> 31
    };
    let [black, white] = Color::ALL.map(|color| u64::from(position.pieces(color).to_bits()));
    let kings = (position.kings(Color::Black) | position.kings(Color::White)).to_bits();
    mix(mix(black << 32 | white) ^ (u64::from(kings) << 1 | position.turn() as u64))
}

const fn buckets(positions: usize) -> usize {
    positions / POSITIONS_PER_BUCKET + 1
}

const fn bucket_of(hash: u64, buckets: usize) -> usize {
    (((hash >> 32) * buckets as u64) >> 32) as usize
}

/// The values of a position's moves, if the table has them.
pub(crate) fn find(table: &[u8], position: &Position) -> Option<Vec<Value>> {
    let hash = hash(position);
    let at = header::LEN + 4 * bucket_of(hash, buckets(header::positions(table)));
    let mut records =
        table.get(number_at(table, at)? as usize..number_at(table, at + 4)? as usize)?;
    loop {
        let (&[tag @ .., count], rest) = records.split_first_chunk::<5>()?;
        let values;
        (values, records) = rest.split_at_checked(count.into())?;
        if u32::from_le_bytes(tag) == hash as u32 && values.len() == position.count_moves() {
            return Some(values.iter().map(|&byte| Value(byte as i8)).collect());
        }
    }
}

/// The table of these positions, each with the bytes of its moves' values in their sorted order.
pub(super) fn build<'a>(entries: impl Iterator<Item = (Position, &'a [u8])>) -> Vec<u8> {
    let mut entries: Vec<_> = entries.map(|(position, values)| (hash(&position), values)).collect();
    entries.sort_unstable_by_key(|&(hash, _)| hash);
    let (mut table, buckets) = (header::write(1, entries.len()), buckets(entries.len()));
    table.resize(header::LEN + 4 * (buckets + 1), 0);
    let mut entries = entries.into_iter().peekable();
    for bucket in 0..=buckets {
        let start = table.len() as u32;
        table[header::LEN + 4 * bucket..][..4].copy_from_slice(&start.to_le_bytes());
        while let Some((hash, values)) = entries.next_if(|e| bucket_of(e.0, buckets) == bucket) {
            table.extend((hash as u32).to_le_bytes());
            table.push(values.len() as u8);
            table.extend(values);
        }
    }
    table
}
