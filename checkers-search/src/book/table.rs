//! A book as it is looked up: a hash table, which is read where it lies.
//!
//! ```text
//! header | directory | records
//! ```
//!
//! A position's [`hash`] chooses one of [`buckets`], and the directory gives where each bucket's
//! records start, and where the last ends, as a `u32` each. A record is the hash's low half (`u32`),
//! the number of legal moves (`u8`), the [`Effort`], and a [`Value`] for each move in their sorted
//! order. Unless the effort is zero, a bit for each move follows, set if it is approved.

use checkers_core::{Color, Position};

use super::{
    entry::{Effort, Entry},
    header::{self, number_at},
    value::Value,
};

pub(super) const VERSION: u32 = 3;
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

const fn mask_bytes(moves: usize, effort: Effort) -> usize {
    if effort.0 == 0 { 0 } else { moves.div_ceil(8) }
}

pub(super) fn find(table: &[u8], position: &Position) -> Option<Entry> {
    let hash = hash(position);
    let at = header::LEN + 4 * bucket_of(hash, buckets(header::positions(table)));
    let mut records =
        table.get(number_at(table, at)? as usize..number_at(table, at + 4)? as usize)?;
    loop {
        let &[tag @ .., moves, effort] = records.split_off(..6)?.first_chunk::<6>()?;
        let (values, effort) = (records.split_off(..moves.into())?, Effort(effort));
        let mask = records.split_off(..mask_bytes(values.len(), effort))?;
        if u32::from_le_bytes(tag) == hash as u32 && values.len() == position.count_moves() {
            let approved = mask.iter().rfold(0, |bits, &byte| bits << 8 | u64::from(byte));
            let values = values.iter().map(|&byte| Value(byte as i8)).collect();
            return Some(Entry { values, approved, effort });
        }
    }
}

pub(super) fn build<'a>(entries: impl Iterator<Item = (&'a Position, &'a Entry)>) -> Vec<u8> {
    let mut entries: Vec<_> = entries.map(|(position, entry)| (hash(position), entry)).collect();
    entries.sort_unstable_by_key(|&(hash, _)| hash);
    let (mut table, buckets) = (header::write(VERSION, entries.len()), buckets(entries.len()));
    table.resize(header::LEN + 4 * (buckets + 1), 0);
    let mut entries = entries.into_iter().peekable();
    for bucket in 0..=buckets {
        let start = table.len() as u32;
        table[header::LEN + 4 * bucket..][..4].copy_from_slice(&start.to_le_bytes());
        while let Some((hash, entry)) = entries.next_if(|e| bucket_of(e.0, buckets) == bucket) {
            table.extend((hash as u32).to_le_bytes());
            table.extend([entry.values.len() as u8, entry.effort.0]);
            table.extend(entry.values.iter().map(|value| value.0 as u8));
            table.extend(
                &entry.approved.to_le_bytes()[..mask_bytes(entry.values.len(), entry.effort)],
            );
        }
    }
    table
}
