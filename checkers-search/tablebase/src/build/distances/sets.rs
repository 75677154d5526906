//! Every placement of one side's men or kings, and the steps between them.

use checkers_core::{Bitboard, Color, Square, unstable};

use crate::ranks::{self, MAN_SQUARES, SQUARES};

/// A block with more cells than this is shared between threads.
pub(super) const TASK_CELLS: usize = 1 << 18;

/// A step that the core allows a set of pieces on an otherwise empty board.
#[derive(Clone, Copy)]
pub(super) struct Step {
    /// The rank of the set after it, without the man if it is crowned.
    pub rank: u32,
    pub to: Square,
    pub crowns: bool,
}

/// The sets of one size, by rank.
pub(super) struct Sets {
    /// Their squares when they are Black's.
    pub black: Vec<Bitboard>,
    /// Their squares when they are White's.
    pub white: Vec<Bitboard>,
    steps: Vec<Step>,
    /// Where each set's steps start, and where the last one's end.
    starts: Vec<u32>,
}

impl Sets {
    pub fn men(count: u8) -> Self {
        Self::new(ranks::sets(MAN_SQUARES, count), Bitboard::EMPTY)
    }

    pub fn kings(count: u8) -> Self {
        Self::new(ranks::sets(SQUARES, count), Bitboard::ALL)
    }

    fn new(black: Vec<Bitboard>, kings: Bitboard) -> Self {
        let (mut steps, mut starts) = (Vec::new(), vec![0]);
        for &set in &black {
            let alone = unstable::from_parts([set, Bitboard::EMPTY, set & kings], Color::Black);
            steps.extend(alone.successors().map(|(m, next)| {
                let crowned = next.kings(Color::Black) & !kings;
                let rank = ranks::rank(next.occupied() & !crowned) as u32;
                Step { rank, to: m.to(), crowns: !crowned.is_empty() }
            }));
            starts.push(steps.len() as u32);
        }
        let white = black.iter().map(|set| set.flipped()).collect();
        Self { black, white, steps, starts }
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.black.len()
    }

    #[inline]
    pub fn steps(&self, rank: usize) -> &[Step] {
        &self.steps[self.starts[rank] as usize..self.starts[rank + 1] as usize]
    }

    /// The ranks of these sets of men, grouped by how many rows they have advanced in all.
    pub fn by_advance(&self) -> Vec<Vec<usize>> {
        let mut groups = Vec::new();
        for (rank, set) in self.black.iter().enumerate() {
            let advance: usize = set.iter().map(|square| usize::from(square.row())).sum();
            groups.resize(groups.len().max(advance + 1), Vec::new());
            groups[advance].push(rank);
        }
        groups
    }
}
