//! How positions are grouped by their pieces, and which groups lead to which.

use std::fmt;

use checkers_core::Position;

use crate::ranks::{self, MAX_PIECES};

/// The most pieces that a side has in the tables of results.
pub(crate) const MAX_SIDE: usize = 5;

/// One side's pieces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Army {
    pub men: u8,
    pub kings: u8,
}

impl Army {
    pub fn all_of(pieces: u8) -> impl Iterator<Item = Self> + Clone {
        (0..=pieces).map(move |men| Self { men, kings: pieces - men })
    }

    pub fn pieces(self) -> usize {
        usize::from(self.men) + usize::from(self.kings)
    }

    /// The army after a man is crowned.
    pub fn crowned(self) -> Option<Self> {
        Some(Self { men: self.men.checked_sub(1)?, kings: self.kings + 1 })
    }

    /// What a capture can leave of the army, short of nothing.
    fn remnants(self) -> impl Iterator<Item = Self> {
        (0..=self.men)
            .flat_map(move |men| (0..=self.kings).map(move |kings| Self { men, kings }))
            .filter(move |&rest| rest != self && rest.pieces() > 0)
    }

    pub fn men_sets(self) -> u64 {
        ranks::choose(ranks::MAN_SQUARES, self.men)
    }

    pub fn king_sets(self) -> u64 {
        ranks::choose(ranks::SQUARES, self.kings)
    }
}

/// The pieces of a slice: all the positions in which one army is to move against another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Material {
    pub mover: Army,
    pub other: Army,
}

impl Material {
    /// How many [`key`](Self::key)s there are.
    pub const KEYS: usize = (MAX_PIECES + 1).pow(4);

    #[inline]
    pub fn of(position: &Position) -> Self {
        let army = |color| Army {
            men: position.men(color).len() as u8,
            kings: position.kings(color).len() as u8,
        };
        Self { mover: army(position.turn()), other: army(!position.turn()) }
    }

    pub fn from_counts([men, kings, other_men, other_kings]: [u8; 4]) -> Self {
        Self { mover: Army { men, kings }, other: Army { men: other_men, kings: other_kings } }
    }

    pub fn counts(self) -> [u8; 4] {
        [self.mover.men, self.mover.kings, self.other.men, self.other.kings]
    }

    #[inline]
    pub fn key(self) -> usize {
        self.counts().into_iter().fold(0, |key, count| key * (MAX_PIECES + 1) + usize::from(count))
    }

    /// The same pieces with the other side to move.
    pub fn swapped(self) -> Self {
        Self { mover: self.other, other: self.mover }
    }

    /// The slice that a man's step onto the last row leads to.
    pub fn after_crowning(self) -> Option<Self> {
        Some(Self { mover: self.other, other: self.mover.crowned()? })
    }

    /// The slices that a capture can lead to, if it does not end the game.
    pub fn after_captures(self) -> impl Iterator<Item = Self> {
        let armies = move || self.mover.crowned().into_iter().chain([self.mover]);
        self.other
            .remnants()
            .flat_map(move |mover| armies().map(move |other| Self { mover, other }))
    }

    /// How many indices share one placement of the men.
    pub fn block_len(self) -> u64 {
        self.mover.king_sets() * self.other.king_sets()
    }

    /// How many indices there are, holes included.
    pub fn len(self) -> u64 {
        self.mover.men_sets() * self.other.men_sets() * self.block_len()
    }
}

/// Two armies with either to move: the one or two slices that are solved together and share a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ending(Material);

impl Ending {
    /// The ending of these armies, neither of which may be empty.
    pub fn of(one: Army, another: Army) -> Self {
        let material = Material { mover: one, other: another };
        let larger_first = (one.pieces(), one) >= (another.pieces(), another);
        Self(if larger_first { material } else { material.swapped() })
    }

    /// Every ending of up to this many pieces, each after all that it can lead to.
    pub fn up_to(pieces: usize) -> impl Iterator<Item = Self> {
        (2..=pieces as u8)
            .flat_map(|total| (1..=total / 2).map(move |fewer| (total - fewer, fewer)))
            .flat_map(|(more, fewer)| {
                Army::all_of(more).flat_map(move |mover| {
                    Army::all_of(fewer).map(move |other| Material { mover, other })
                })
            })
            .filter(|material| Self::of(material.mover, material.other).0 == *material)
            .map(Self)
    }

    /// The slice in which the larger army is to move.
    pub fn first(self) -> Material {
        self.0
    }

    pub fn is_even(self) -> bool {
        self.0.mover == self.0.other
    }

    pub fn slices(self) -> impl Iterator<Item = Material> {
        [self.0, self.0.swapped()].into_iter().take(if self.is_even() { 1 } else { 2 })
    }

    pub fn pieces(self) -> usize {
        self.0.mover.pieces() + self.0.other.pieces()
    }

    /// The pieces of the larger army.
    pub fn per_side(self) -> usize {
        self.0.mover.pieces()
    }

    /// How many indices its slices have between them.
    pub fn len(self) -> u64 {
        self.slices().map(Material::len).sum()
    }

    /// The other endings that one move can lead to, some more than once.
    pub fn sequels(self) -> impl Iterator<Item = Self> {
        let after = |slice: Material| slice.after_captures().chain(slice.after_crowning());
        self.slices().flat_map(after).map(|next| Self::of(next.mover, next.other))
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [men, kings, other_men, other_kings] = self.0.counts();
        write!(f, "{men}m{kings}k-{other_men}m{other_kings}k")
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn every_ending_comes_once_and_after_its_sequels() {
        let mut seen = HashSet::new();
        for ending in Ending::up_to(MAX_PIECES) {
            assert!(ending.sequels().all(|sequel| seen.contains(&sequel)), "{ending}");
            assert!(seen.insert(ending), "{ending}");
        }
        assert_eq!(Ending::up_to(5).flat_map(Ending::slices).count(), 85);
    }
}
