//! A position in the graph. Threads share it without a lock: its facts only grow, and a race over
//! any other number can only misguide a search.

use std::sync::atomic::{
    AtomicI16, AtomicU16, AtomicU32,
    Ordering::{AcqRel, Acquire, Relaxed},
};

use checkers_core::{
    Color, Position,
    unstable::{bitboard, from_parts, parts, word},
};

use super::claim::{Claim, Facts};

const TURN_SHIFT: u32 = 8;
const RANK_SHIFT: u32 = 16;

/// All zeros is an unused one.
#[derive(Debug, Default)]
pub(super) struct Node {
    pieces: [AtomicU32; 3],
    /// The rank, the turn and the facts, so that a win never shows without its rank.
    state: AtomicU32,
    /// The bits of each claim's proof number, inverted.
    numbers: [AtomicU32; 4],
    effort: AtomicU32,
    /// Where its children are listed, once it is expanded. A winner's other moves may be missing.
    pub(super) edges: AtomicU32,
    /// With the sign bit inverted.
    score: AtomicI16,
    place: AtomicU16,
}

impl Node {
    /// Fills a node that no other thread can find yet.
    pub(super) fn fill(&self, position: &Position, facts: Facts) {
        for (slot, set) in self.pieces.iter().zip(parts(position)) {
            slot.store(word(set), Relaxed);
        }
        self.state.store((position.turn() as u32) << TURN_SHIFT | u32::from(facts.0), Relaxed);
    }

    pub(super) fn clear(&self) {
        self.pieces.iter().for_each(|slot| slot.store(0, Relaxed));
    }

    pub(super) fn is_used(&self) -> bool {
        self.pieces.iter().any(|slot| slot.load(Relaxed) != 0)
    }

    #[inline]
    pub(super) fn position(&self) -> Position {
        from_parts(self.pieces.each_ref().map(|slot| bitboard(slot.load(Relaxed))), self.turn())
    }

    #[inline]
    pub(super) fn turn(&self) -> Color {
        Color::ALL[(self.state.load(Relaxed) >> TURN_SHIFT) as usize % 2]
    }

    #[inline]
    pub(super) fn facts(&self) -> Facts {
        Facts(self.state.load(Acquire) as u8)
    }

    /// If it is won: the most plies that its proof takes to the tables or the end of the game.
    #[inline]
    pub(super) fn rank(&self) -> u16 {
        (self.state.load(Acquire) >> RANK_SHIFT) as u16
    }

    /// Adds facts, and with a win its rank. The first proof of a win stands.
    pub(super) fn establish(&self, facts: Facts, rank: u16) {
        let add = |old| {
            let is_open = Facts(old as u8).winner().is_none();
            is_open.then_some(old | u32::from(facts.0) | u32::from(rank) << RANK_SHIFT)
        };
        _ = self.state.fetch_update(AcqRel, Acquire, add);
    }

    #[inline]
    pub(super) fn is_expanded(&self) -> bool {
        self.edges.load(Acquire) != 0
    }

    /// A guess at the work that is left to prove a claim, if one has been made.
    #[inline]
    pub(super) fn number(&self, claim: Claim) -> Option<f32> {
        let (facts, bits) = (self.facts(), self.numbers[claim.index()].load(Relaxed));
        if facts.leave_open(claim) {
            (bits != 0).then_some(f32::from_bits(!bits))
        } else {
            Some(if facts.prove(claim) { 0.0 } else { f32::INFINITY })
        }
    }

    #[inline]
    pub(super) fn set_number(&self, claim: Claim, number: f32) {
        self.numbers[claim.index()].store(!number.to_bits(), Relaxed);
    }

    /// Whether a search has taken it that the side holds, with no proof yet.
    #[inline]
    pub(super) fn is_assumed(&self, hold: Claim) -> bool {
        self.facts().leave_open(hold) && self.number(hold) == Some(0.0)
    }

    /// How many nodes the search has visited below it.
    pub(super) fn effort(&self) -> u32 {
        self.effort.load(Relaxed)
    }

    #[inline]
    pub(super) fn add_effort(&self, nodes: u64) {
        let nodes = u32::try_from(nodes).unwrap_or(u32::MAX);
        self.effort.store(self.effort().saturating_add(nodes), Relaxed);
    }

    /// The evaluation for the side to move, once the captures are played, in hundredths of a man.
    #[inline]
    pub(super) fn score(&self) -> Option<i16> {
        Some(self.score.load(Relaxed) ^ i16::MIN).filter(|&score| score != i16::MIN)
    }

    pub(super) fn set_score(&self, score: i16) {
        self.score.store(score ^ i16::MIN, Relaxed);
    }

    /// Its place on the path of a thread that is searching below it.
    #[inline]
    pub(super) fn place(&self) -> Option<usize> {
        usize::from(self.place.load(Relaxed)).checked_sub(1)
    }

    #[inline]
    pub(super) fn set_place(&self, place: Option<usize>) {
        self.place.store(place.map_or(0, |place| place as u16 + 1), Relaxed);
    }
}
