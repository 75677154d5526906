//! The tag by which a later run knows exactly which notes are the engine's.
//!
//! Words cannot tell, since a person may write `{0.00}` or `??` too. The tag's value is `v1:`, then
//! two letters for the score of each ply, then a word of seven for every other note and mark.

use std::collections::BTreeSet;
use std::fmt;

use checkers_core::pdn::{Line, Note, Step};

use super::words;

pub(super) const TAG: &str = "AnalysisChecksums";
const VERSION: &str = "v1:";
const LETTERS: &[u8; 62] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const SCORE_LETTERS: usize = 2;
const NOTE_LETTERS: usize = 7;

#[derive(Default)]
pub(super) struct Checksums {
    scores: String,
    notes: BTreeSet<String>,
}

impl Checksums {
    /// The tag's value, unless somebody else wrote it.
    pub(super) fn read(value: &str) -> Option<Self> {
        let mut words = value.split(' ');
        let scores = words.next()?.strip_prefix(VERSION)?.into();
        Some(Self { scores, notes: words.map(String::from).collect() })
    }

    /// The score of the next ply.
    pub(super) fn add_score(&mut self, text: &str) {
        self.scores += &of_score(text);
    }

    pub(super) fn add_mark(&mut self, plies: usize, mark: &str) {
        self.notes.insert(of_mark(plies, mark));
    }

    pub(super) fn add_note(&mut self, plies: usize, note: &Note) {
        self.notes.extend(of_note(plies, note));
    }

    /// Takes out the notes and marks that stand as they were written. Each checksum answers for
    /// one note, so a person's note with the same text stays.
    pub(super) fn remove_from(&self, line: &mut Line) {
        for (ply, step) in line.steps_mut().iter_mut().enumerate() {
            if self.notes.contains(&of_mark(ply + 1, step.mark())) {
                step.set_mark("");
            }
        }
        remove(line, |plies, notes| {
            let mut spent = BTreeSet::new();
            let mut is_listed = |sum: String| self.notes.contains(&sum) && spent.insert(sum);
            let mut ours: Vec<usize> = (0..notes.len())
                .rev()
                .filter(|&place| of_note(plies, &notes[place]).is_some_and(&mut is_listed))
                .collect();
            let is_score =
                |text| words::is_score(text) && self.score(plies) == Some(&of_score(text));
            ours.extend(notes.iter().rposition(|note| comment(note).is_some_and(is_score)));
            ours
        });
    }

    fn score(&self, plies: usize) -> Option<&str> {
        self.scores.get(plies.checked_sub(1)? * SCORE_LETTERS..plies * SCORE_LETTERS)
    }
}

impl fmt::Display for Checksums {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}{}", self.scores)?;
        self.notes.iter().try_for_each(|note| write!(f, " {note}"))
    }
}

/// Not a hash but the number itself, so that no two scores within nineteen men are alike. The
/// words for a win take the last four numbers.
fn of_score(text: &str) -> String {
    let estimates = LETTERS.len().pow(SCORE_LETTERS as u32) as i64 - 4;
    let number = match text.parse::<f64>() {
        Ok(men) => ((100.0 * men).round() as i64).rem_euclid(estimates),
        Err(_) => {
            estimates + 2 * i64::from(text.starts_with("won")) + i64::from(text.ends_with("Black"))
        }
    };
    spell(number as u64, SCORE_LETTERS)
}

fn of_mark(plies: usize, mark: &str) -> String {
    hash(&format!("{plies} {mark}"))
}

fn of_note(plies: usize, note: &Note) -> Option<String> {
    if let Some(text) = comment(note) {
        // Other programs break a comment's lines where they like.
        let words: Vec<_> = text.split_whitespace().collect();
        return Some(hash(&format!("{plies} {{{}}}", words.join(" "))));
    }
    let (line, text) = plain(note)?;
    let moves: Vec<_> = line.steps().iter().map(|step| step.notation().to_string()).collect();
    Some(hash(&format!("{plies} ({} {})", moves.join(" "), text.unwrap_or_default())))
}

/// FNV-1a. Files keep it, so it must never change, as the standard library's may.
fn hash(text: &str) -> String {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    spell(text.bytes().fold(0xcbf2_9ce4_8422_2325, mix), NOTE_LETTERS)
}

fn spell(number: u64, letters: usize) -> String {
    let base = LETTERS.len() as u64;
    let letter = |place| char::from(LETTERS[(number / base.pow(place as u32) % base) as usize]);
    (0..letters).rev().map(letter).collect()
}

/// Takes notes out of a line. `choose` is given the notes that stand after so many plies, and
/// answers with the places of those that are to go.
fn remove(line: &mut Line, mut choose: impl FnMut(usize, &[Note]) -> Vec<usize>) {
    let mut kept = Vec::new();
    let groups = [line.intro()].into_iter().chain(line.steps().iter().map(Step::notes));
    for (plies, notes) in groups.enumerate() {
        let chosen = choose(plies, notes);
        // `retain_notes` does not ask about a set-up position.
        let asked = (0..notes.len()).filter(|&place| !matches!(notes[place], Note::Setup(_)));
        kept.extend(asked.map(|place| !chosen.contains(&place)));
    }
    let mut kept = kept.into_iter();
    line.retain_notes(|_| kept.next().unwrap_or(true));
}

fn comment(note: &Note) -> Option<&str> {
    if let Note::Comment(text) = note { Some(text) } else { None }
}

/// A variation's moves and the comment after the last, if it has no other note and no mark.
fn plain(note: &Note) -> Option<(&Line, Option<&str>)> {
    let Note::Variation(line) = note else { return None };
    let (last, earlier) = line.steps().split_last()?;
    let is_plain = line.intro().is_empty()
        && earlier.iter().all(|step| step.notes().is_empty())
        && line.steps().iter().all(|step| step.mark().is_empty());
    match last.notes() {
        [] if is_plain => Some((line, None)),
        [Note::Comment(text)] if is_plain => Some((line, Some(text))),
        _ => None,
    }
}
