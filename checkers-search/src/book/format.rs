//! A book's file.
//!
//! ```text
//! header | records | CRC-32 of all before it
//! ```
//!
//! Numbers are little-endian. The [`header`] names the version. Version 1 is a whole [`table`] and its
//! checksum.
//!
//! Version 2 names no position, for each follows from the moves that lead to it. The first record is
//! the start's. A record is a value for each legal move, in their sorted order, and then
//! [`FOLLOWED`] and the move's place (`u8`) for each move that is the first to reach another of the
//! book's positions. Those get their records in that order, after all that were reached before.

use checkers_core::Position;

#[cfg(any(test, feature = "unstable"))]
use super::value::Value;
use super::{BookError, header, table, tree};

const VERSION: u32 = 2;
/// No value has this byte.
const FOLLOWED: u8 = i8::MIN as u8;

/// The table of a file's positions.
pub(super) fn read(file: Vec<u8>) -> Result<Vec<u8>, BookError> {
    if !file.starts_with(header::MAGIC) {
        return Err(BookError::Foreign);
    }
    let is_whole = |(rest, sum): &(&[u8], &[u8; 4])| crc32fast::hash(rest).to_le_bytes() == **sum;
    match (header::version(&file), file.split_last_chunk().filter(is_whole)) {
        (Some(1), Some(_)) => Ok(file),
        (Some(VERSION), Some((rest, _))) => unpack(rest).ok_or(BookError::Damaged),
        (Some(1 | VERSION) | None, _) => Err(BookError::Damaged),
        (Some(other), _) => Err(BookError::Version(other)),
    }
}

fn unpack(file: &[u8]) -> Option<Vec<u8>> {
    let (count, mut rest) = (header::positions(file), file.get(header::LEN..)?);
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
    let mut file = [header::write(VERSION, seen.len()), records].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

    use super::*;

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
            assert_eq!(header::positions(&table), size);
            for position in all.keys() {
                assert_eq!(table::find(&table, position).as_ref(), kept.get(position));
            }
        }
    }

    #[test]
    fn records_that_make_no_tree_are_refused_though_their_checksum_is_right() {
        let opens = |positions, records: &[&[u8]]| {
            let mut file = [header::write(VERSION, positions), records.concat()].concat();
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
