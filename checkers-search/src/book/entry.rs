//! What a book knows of one position.

use super::value::Value;

/// A move is sound if it is this near the best, in hundredths of a man like the next.
const NEAR: i32 = 2;
/// With no more of a lead than this to lose, so is any that leaves no more of a deficit.
const LEVEL: i32 = 15;

/// The size of a search, in one byte: four times the logarithm of its nodes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Effort(pub(super) u8);

impl Effort {
    /// The most that is no more than these nodes.
    #[cfg(any(test, feature = "unstable"))]
    pub fn new(nodes: u64) -> Self {
        (0..=u8::MAX).map(Self).rfind(|effort| effort.nodes() <= nodes).unwrap_or_default()
    }

    /// Its nodes.
    pub const fn nodes(self) -> u64 {
        // In sixteenths, so that no machine's floating point has a say.
        const QUARTERS: [u128; 4] = [16, 19, 23, 27];
        ((QUARTERS[self.0 as usize % 4] << (self.0 / 4)) / 16) as u64
    }
}

/// A position's moves, each at its place in their sorted order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// Backed up from the ends of the book's lines. Many short searches go into a value, and minimax
    /// picks out their errors, so a value alone is no reason to play a move.
    pub values: Vec<Value>,
    /// A bit for each move that a search of the position itself found to be about the best.
    pub approved: u64,
    /// How long that search was, if there was one.
    pub effort: Effort,
}

impl Entry {
    /// The best value, in hundredths of a man.
    #[cfg(feature = "unstable")]
    pub fn best(&self) -> i32 {
        self.values.iter().max().map_or(0, |value| value.points())
    }

    /// The nodes of the search that approved a move; none if none did.
    pub const fn approval(&self, place: usize) -> u64 {
        if self.approved >> place & 1 == 1 { self.effort.nodes() } else { 0 }
    }

    /// The moves to choose among: the best that are approved, or with `variety` the sound ones.
    /// Where none is approved, all are considered.
    pub fn choices(&self, variety: bool) -> Vec<usize> {
        let points = |&place: &usize| self.values[place].points();
        let is_open = |&place: &usize| self.approved == 0 || self.approval(place) > 0;
        let open = (0..self.values.len()).filter(is_open);
        let best = open.clone().map(|place| points(&place)).max().unwrap_or(0);
        let floor = match variety {
            false => best,
            true if best > LEVEL => best - NEAR,
            true => (best - NEAR).min(-LEVEL),
        };
        open.filter(|place| points(place) >= floor).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_effort_never_claims_more_than_was_searched() {
        for nodes in (0..40).map(|n| 3_u64.pow(n)) {
            assert!((nodes / 5 * 4..=nodes).contains(&Effort::new(nodes).nodes()), "{nodes}");
        }
    }
}
