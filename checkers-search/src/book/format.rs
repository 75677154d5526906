//! A book's file. It is looked up where it lies, so opening it costs only its checksum.
//!
//! ```text
//! MAGIC | version (u32) | positions (u32) | directory | records | CRC-32 of all before it
//! ```
//!
//! Numbers are little-endian, and every version keeps the first two fields. A position's [`hash`]
//! chooses one of [`buckets`], and the directory gives where each bucket's records start, and where
//! the last ends, as a `u32` each. A record is the hash's low half (`u32`), the number of legal
//! moves (`u8`), and a [`Value`] for each, in their sorted order.

use checkers_core::{Color, Position};

use super::BookError;

const MAGIC: &[u8; 16] = b"checkers book \r\n";
const VERSION: u32 = 1;
const VERSION_AT: usize = MAGIC.len();
const POSITIONS_AT: usize = VERSION_AT + 4;
const DIRECTORY_AT: usize = POSITIONS_AT + 4;
const POSITIONS_PER_BUCKET: usize = 16;

/// What a move is worth to the side that plays it, in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(i8);

impl Value {
    /// Up to this many hundredths of a man a value is exact. Beyond, it goes in steps.
    const EXACT: i32 = 64;
    const STEP: i32 = 6;

    /// The nearest to so many hundredths of a man. Values stop at 4.42 men, even for a sure win.
    #[cfg(any(test, feature = "unstable"))]
    pub fn new(points: i32) -> Self {
        let beyond = (points.abs() - Self::EXACT).max(0);
        let size = points.abs().min(Self::EXACT) + (beyond + Self::STEP / 2) / Self::STEP;
        Self((size.min(i8::MAX.into()) * points.signum()) as i8)
    }

    /// In hundredths of a man.
    pub fn points(self) -> i32 {
        let code = i32::from(self.0);
        code + (code.abs() - Self::EXACT).max(0) * (Self::STEP - 1) * code.signum()
    }
}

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

fn number_at(file: &[u8], at: usize) -> Option<u32> {
    file.get(at..)?.first_chunk().copied().map(u32::from_le_bytes)
}

pub(super) fn check(file: &[u8]) -> Result<(), BookError> {
    if !file.starts_with(MAGIC) {
        return Err(BookError::Foreign);
    }
    match (number_at(file, VERSION_AT), file.split_last_chunk()) {
        (Some(version), _) if version != VERSION => Err(BookError::Version(version)),
        (_, Some((rest, &sum))) if crc32fast::hash(rest).to_le_bytes() == sum => Ok(()),
        _ => Err(BookError::Damaged),
    }
}

pub(super) fn positions(file: &[u8]) -> usize {
    number_at(file, POSITIONS_AT).unwrap_or(0) as usize
}

/// The values of a position's moves, if the file has them.
pub(crate) fn find(file: &[u8], position: &Position) -> Option<Vec<Value>> {
    let hash = hash(position);
    let at = DIRECTORY_AT + 4 * bucket_of(hash, buckets(positions(file)));
    let mut records = file.get(number_at(file, at)? as usize..number_at(file, at + 4)? as usize)?;
    loop {
        let (&[tag @ .., count], rest) = records.split_first_chunk::<5>()?;
        let values;
        (values, records) = rest.split_at_checked(count.into())?;
        if u32::from_le_bytes(tag) == hash as u32 && values.len() == position.count_moves() {
            return Some(values.iter().map(|&byte| Value(byte as i8)).collect());
        }
    }
}

/// The file of these positions, each with the values of its moves in their sorted order.
#[cfg(any(test, feature = "unstable"))]
pub fn write<'a>(entries: impl Iterator<Item = (&'a Position, &'a [Value])>) -> Vec<u8> {
    let mut entries: Vec<_> = entries.map(|(position, values)| (hash(position), values)).collect();
    entries.sort_unstable();
    let (count, buckets) = (entries.len(), buckets(entries.len()));
    let mut file = [&MAGIC[..], &VERSION.to_le_bytes(), &(count as u32).to_le_bytes()].concat();
    file.resize(DIRECTORY_AT + 4 * (buckets + 1), 0);
    let mut entries = entries.into_iter().peekable();
    for bucket in 0..=buckets {
        let start = file.len() as u32;
        file[DIRECTORY_AT + 4 * bucket..][..4].copy_from_slice(&start.to_le_bytes());
        while let Some((hash, values)) = entries.next_if(|e| bucket_of(e.0, buckets) == bucket) {
            file.extend((hash as u32).to_le_bytes());
            file.push(values.len() as u8);
            file.extend(values.iter().map(|value| value.0 as u8));
        }
    }
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

    use super::*;

    #[test]
    fn a_value_is_the_nearest_that_a_byte_holds_and_turns_round_exactly() {
        for points in -444..=444 {
            let near = Value::new(points).points();
            assert!((near - points).abs() <= if points.abs() <= 64 { 0 } else { 3 }, "{points}");
            assert_eq!(Value::new(-near).points(), -near);
        }
        assert_eq!(Value::new(-9999).points(), -442);
    }

    #[test]
    fn a_file_has_what_was_written_and_nothing_else() {
        let (mut rng, mut position) = (Xoshiro256PlusPlus::seed_from_u64(1), Position::START);
        let mut entries = std::collections::HashMap::new();
        while entries.len() < 2000 {
            let values = (0..position.count_moves()).map(|n| Value((entries.len() + n) as i8));
            entries.insert(position, values.collect::<Vec<_>>());
            let m = position.random_move(&mut rng);
            position = m.map_or(Position::START, |m| position.play_unchecked(m));
        }
        let is_kept = |position: &Position| position.key().is_multiple_of(2);
        let kept = entries.iter().filter(|(position, _)| is_kept(position));
        let file = write(kept.clone().map(|(position, values)| (position, &values[..])));
        assert!(check(&file).is_ok() && positions(&file) == kept.count());
        for (position, values) in &entries {
            assert_eq!(find(&file, position).as_ref(), is_kept(position).then_some(values));
        }
    }
}
