//! A book's file.
//!
//! ```text
//! header | body | CRC-32 of all before it
//! ```
//!
//! Numbers are little-endian. The [`header`] names the version. Version 3 is a [`table`].
//!
//! Version 2 approves no move, and names no position, for each follows from the moves that lead to
//! it. The first record is the start's. A record is a value for each legal move, in their sorted
//! order, and then [`FOLLOWED`] and the move's place (`u8`) for each move that is the first to reach
//! another of the book's positions. Those get their records in that order, after all that were
//! reached before.

use checkers_core::Position;

use super::{entry::Entry, error::BookError, header, table, tree, value::Value};

/// No value has this byte.
const FOLLOWED: u8 = i8::MIN as u8;

/// The table of a file's positions.
pub(super) fn read(file: Vec<u8>) -> Result<Vec<u8>, BookError> {
    if !file.starts_with(header::MAGIC) {
        return Err(BookError::Foreign);
    }
    let is_whole = |(rest, sum): &(&[u8], &[u8; 4])| crc32fast::hash(rest).to_le_bytes() == **sum;
    match (header::version(&file), file.split_last_chunk().filter(is_whole)) {
        (Some(table::VERSION), Some(_)) => Ok(file),
        (Some(2), Some((rest, _))) => from_version_2(rest).ok_or(BookError::Damaged),
        (Some(2 | table::VERSION) | None, _) => Err(BookError::Damaged),
        (Some(other), _) => Err(BookError::Version(other)),
    }
}

fn from_version_2(file: &[u8]) -> Option<Vec<u8>> {
    let (count, mut rest) = (header::positions(file), file.get(header::LEN..)?);
    let (mut reached, mut entries) = (vec![Position::START; count.min(1)], Vec::new());
    while let Some(&position) = reached.get(entries.len()) {
        let values =
            rest.split_off(..position.count_moves())?.iter().map(|&byte| Value(byte as i8));
        entries.push(Entry { values: values.collect(), ..Entry::default() });
        let moves = tree::sorted_moves(&position);
        while let [FOLLOWED, place, after @ ..] = rest {
            reached.push(tree::next_choice(&position, *moves.get(usize::from(*place))?)?);
            rest = after;
        }
    }
    let is_sound = rest.is_empty() && reached.len() == count;
    is_sound.then(|| table::build(reached.iter().zip(&entries)))
}

/// The file of these positions.
#[cfg(any(test, feature = "unstable"))]
pub fn write<'a>(entries: impl IntoIterator<Item = (&'a Position, &'a Entry)>) -> Vec<u8> {
    let mut file = table::build(entries.into_iter());
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

    use super::*;
    use crate::book::entry::Effort;

    /// Random lines from the start, which often transpose.
    fn lines(size: usize) -> HashMap<Position, Entry> {
        let (mut rng, mut position) = (Xoshiro256PlusPlus::seed_from_u64(1), Position::START);
        let mut entries = HashMap::new();
        while entries.len() < size {
            let (moves, effort) = (position.count_moves(), Effort(entries.len() as u8 % 3));
            let value = |n| Value::new(((entries.len() + n) % 900) as i32 - 450);
            let approved = if effort.0 == 0 { 0 } else { position.key() % (1 << moves) };
            entries.insert(
                position,
                Entry { values: (0..moves).map(value).collect(), approved, effort },
            );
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
            let table = read(write(&kept)).unwrap();
            assert_eq!(header::positions(&table), size);
            for position in all.keys() {
                assert_eq!(table::find(&table, position).as_ref(), kept.get(position));
            }
        }
    }

    #[test]
    fn records_that_make_no_tree_are_refused_though_their_checksum_is_right() {
        let opens = |positions, records: &[&[u8]]| {
            let mut file = [header::write(2, positions), records.concat()].concat();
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
