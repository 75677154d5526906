//! Which weights evaluate a position.
//!
//! A network is several parts that share no weights. Only one works on a position, so more parts know
//! more in the same time. A part has one first layer, and later layers for each of its phases.

use checkers_core::{Color, Position};

/// As many as the largest tables have.
pub const ENDING_PIECES: usize = 8;
const MOST_PIECES: usize = 24;

/// The kinds of position, each of which has parts of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Up to [`ENDING_PIECES`], which are learned from the tables.
    Endings,
    /// More pieces, with a king among them.
    Kings,
    /// More pieces, all men.
    Men,
}

/// The positions that one first layer evaluates.
#[derive(Clone, Copy, Debug)]
pub struct Part {
    /// Their kind.
    pub kind: Kind,
    /// The fewest pieces of each phase. It lasts until the kind's next phase, in any part.
    pub phases: &'static [usize],
}

/// Games have too few positions with a king to teach more than one part.
pub const PARTS: [Part; 9] = [
    Part { kind: Kind::Endings, phases: &[0, 6] },
    Part { kind: Kind::Endings, phases: &[7] },
    Part { kind: Kind::Endings, phases: &[ENDING_PIECES] },
    Part { kind: Kind::Kings, phases: &[9, 11, 14, 18] },
    Part { kind: Kind::Men, phases: &[9] },
    Part { kind: Kind::Men, phases: &[11] },
    Part { kind: Kind::Men, phases: &[14] },
    Part { kind: Kind::Men, phases: &[16] },
    Part { kind: Kind::Men, phases: &[18] },
];

/// The part and phase for each number of pieces: with a king, and without.
const CHOICES: [[(u8, u8); MOST_PIECES + 1]; 2] = [choices(Kind::Men), choices(Kind::Kings)];

const fn choices(without: Kind) -> [(u8, u8); MOST_PIECES + 1] {
    let (mut choices, mut part) = ([(0, 0); _], 0);
    while part < PARTS.len() {
        let (Part { kind, phases }, mut phase) = (PARTS[part], 0);
        while phase < phases.len() && kind as u8 != without as u8 {
            let mut pieces = phases[phase];
            while pieces <= MOST_PIECES {
                choices[pieces] = (part as u8, phase as u8);
                pieces += 1;
            }
            phase += 1;
        }
        part += 1;
    }
    choices
}

/// Which of the [`PARTS`] evaluates a position, and with which of its phases.
#[inline(always)]
pub fn part_and_phase(position: &Position) -> (usize, usize) {
    let kings = position.kings(Color::Black) | position.kings(Color::White);
    let (part, phase) = CHOICES[usize::from(kings.is_empty())][position.occupied().len()];
    (part.into(), phase.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phase_lasts_until_the_next_of_its_kind() {
        for (fen, expected) in [
            ("B:WK1:BK32", (0, 0)),
            ("B:W30-32:B1-3", (0, 1)),
            ("B:W29-32:B1-3,K4", (2, 0)),
            ("B:W28-32:B1-3,K4", (3, 0)),
            ("B:W28-32:B1-4", (4, 0)),
            ("W:W25-32:B1-7", (6, 0)),
            ("B:W21-32:B1-11,K12", (3, 3)),
            ("B:W21-32:B1-12", (8, 0)),
        ] {
            assert_eq!(part_and_phase(&fen.parse().unwrap()), expected, "{fen}");
        }
    }
}
