//! A book's file.
//!
//! ```text
//! MAGIC | version (u32) | positions (u32) | records | CRC-32 of all before it
//! ```
//!
//! Numbers are little-endian, and every version keeps the first two fields. Version 1 is a whole
//! [`table`] and its checksum.
//!
//! Version 2 names no position, for each follows from the moves that lead to it. The first record is
//! the start's. A record is a [`Value`] for each legal move, in their sorted order, and then
//! [`FOLLOWED`] and the move's place (`u8`) for each move that is the first to reach another of the
//! book's positions. Those get their records in that order, after all that were reached before.

use checkers_core::Position;

use super::{BookError, table, tree};

const MAGIC: &[u8; 16] = b"checkers book \r\n";
const VERSION: u32 = 2;
const VERSION_AT: usize = MAGIC.len();
const POSITIONS_AT: usize = VERSION_AT + 4;
pub(super) const HEADER: usize = POSITIONS_AT + 4;
/// No value has this byte.
const FOLLOWED: u8 = i8::MIN as u8;

/// What a move is worth to the side that plays it, in one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Value(pub(super) i8);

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

pub(super) fn number_at(file: &[u8], at: usize) -> Option<u32> {
    file.get(at..)?.first_chunk().copied().map(u32::from_le_bytes)
}

pub(super) fn header(version: u32, positions: usize) -> Vec<u8> {
    [&MAGIC[..], &version.to_le_bytes(), &(positions as u32).to_le_bytes()].concat()
}

pub(super) fn positions(file: &[u8]) -> usize {
    number_at(file, POSITIONS_AT).unwrap_or(0) as usize
}

/// The table of a file's positions.
pub(super) fn read(file: Vec<u8>) -> Result<Vec<u8>, BookError> {
    if !file.starts_with(MAGIC) {
        return Err(BookError::Foreign);
    }
    let is_whole = |(rest, sum): &(&[u8], &[u8; 4])| crc32fast::hash(rest).to_le_bytes() == **sum;
    match (number_at(&file, VERSION_AT), file.split_last_chunk().filter(is_whole)) {
        (Some(1), Some(_)) => Ok(file),
        (Some(VERSION), Some((rest, _))) => unpack(rest).ok_or(BookError::Damaged),
        (Some(1 | VERSION) | None, _) => Err(BookError::Damaged),
        (Some(other), _) => Err(BookError::Version(other)),
    }
}

fn unpack(file: &[u8]) -> Option<Vec<u8>> {
    let (count, mut rest) = (positions(file), file.get(HEADER..)?);
    let (mut reached, mut values) = (vec![Position::START; count.min(1)], Vec::new());
    while let Some(&position) = reached.get(values.len()) {
        values.push(rest.split_off(..position.count_moves())?);
        if rest.first() == Some(&FOLLOWED) {
            let moves = tree::sorted_moves(&position);
            while let [FOLLOWED, place, after @ ..] = rest {
                reached.push(tree::next_choice(&position, *moves.get(usize::from(*place))?)?);
                rest = after;
            }
        }
    }
    let is_sound = rest.is_empty() && reached.len() == count;
    is_sound.then(|| table::build(reached.into_iter().zip(values)))
}

/// The file of the positions that have `values`, as far as they can be reached from the start.
#[cfg(any(test, feature = "unstable"))]
pub fn write<'a>(values: impl Fn(&Position) -> Option<&'a [Value]>) -> Vec<u8> {
    let (mut seen, mut records) = (std::collections::HashSet::new(), Vec::new());
    let mut first_met = |position: Option<Position>| {
        position.and_then(|p| values(&p).filter(|_| seen.insert(p)).map(|values| (p, values)))
    };
    let mut waiting = std::collections::VecDeque::from_iter(first_met(Some(Position::START)));
    while let Some((position, values)) = waiting.pop_front() {
        records.extend(values.iter().map(|value| value.0 as u8));
        for (child, place) in tree::children(&position).zip(0..) {
            if let Some(entry) = first_met(child) {
                records.extend([FOLLOWED, place]);
                waiting.push_back(entry);
            }
        }
    }
    let mut file = [header(VERSION, seen.len()), records].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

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

    /// Random lines from the start, which often transpose.
    fn lines(size: usize) -> HashMap<Position, Vec<Value>> {
        let (mut rng, mut position) = (Xoshiro256PlusPlus::seed_from_u64(1), Position::START);
        let mut entries = HashMap::new();
        while entries.len() < size {
            let value = |n| Value::new(((entries.len() + n) % 900) as i32 - 450);
            entries.insert(position, (0..position.count_moves()).map(value).collect());
            let next = tree::children(&position).choose(&mut rng);
            position = next.flatten().unwrap_or(Position::START);
        }
        entries
    }

    #[test]
    fn a_file_has_what_was_written_and_nothing_else() {
        let all = lines(2000);
        for size in [0, 1, 1000] {
            let kept = lines(size);
            let table = read(write(|position| kept.get(position).map(Vec::as_slice))).unwrap();
            assert_eq!(positions(&table), size);
            for position in all.keys() {
                assert_eq!(table::find(&table, position).as_ref(), kept.get(position));
            }
        }
    }

    #[test]
    fn records_that_make_no_tree_are_refused_though_their_checksum_is_right() {
        let opens = |positions, records: &[&[u8]]| {
            let mut file = [header(VERSION, positions), records.concat()].concat();
            file.extend(crc32fast::hash(&file).to_le_bytes());
            read(file).is_ok()
        };
        let seven = &[0; 7][..];
        assert!(opens(2, &[seven, &[FOLLOWED, 6], seven]));
        assert!(!opens(2, &[seven, &[FOLLOWED, 7], seven]));
        assert!(!opens(2, &[seven, &[FOLLOWED, 6], &seven[1..]]));
        assert!(!opens(1, &[seven, &[FOLLOWED]]) && !opens(1, &[seven, seven]));
        assert!(!opens(u32::MAX as usize, &[seven]) && !opens(0, &[seven]));
    }
}
