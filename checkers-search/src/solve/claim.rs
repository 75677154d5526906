//! What can be proved of a position.

use checkers_core::Color;

/// That one side wins, or that it does not lose. Each is true exactly if its opposite is false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Claim(u8);

impl Claim {
    pub(super) const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub(super) const fn wins(side: Color) -> Self {
        Self(2 * side as u8)
    }

    pub(super) const fn holds(side: Color) -> Self {
        Self(2 * side as u8 + 1)
    }

    /// The side that needs only one good move, where the other may try them all.
    pub(super) const fn side(self) -> Color {
        Color::ALL[self.0 as usize / 2]
    }

    /// A game that never ends makes a claim to hold true, and a claim to win false.
    pub(super) const fn is_hold(self) -> bool {
        self.0 % 2 == 1
    }

    pub(super) const fn opposite(self) -> Self {
        Self(3 - self.0)
    }

    /// Its index if the side to move were Black.
    pub(super) const fn seen_by(self, mover: Color) -> usize {
        self.0 as usize ^ (2 * mover as usize)
    }

    pub(super) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// The claims that have been proved of a position. They hold however it was reached.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Facts(pub(super) u8);

impl Facts {
    pub(super) const NONE: Self = Self(0);
    pub(super) const DRAW: Self = Self::NONE.with(Claim(1)).with(Claim(3));

    pub(super) const fn won_by(side: Color) -> Self {
        Self::NONE.with(Claim::wins(side)).with(Claim::holds(side))
    }

    /// What follows from the facts of a position's successors.
    #[inline]
    pub(super) fn backed_up(mover: Color, successors: impl Iterator<Item = Self>) -> Self {
        let (any, all) = successors.fold((0, !0), |(any, all), next| (any | next.0, all & next.0));
        Self(any & Self::won_by(mover).0 | all & Self::won_by(!mover).0)
    }

    pub(super) const fn with(self, claim: Claim) -> Self {
        Self(self.0 | 1 << claim.0)
    }

    pub(super) const fn and(self, more: Self) -> Self {
        Self(self.0 | more.0)
    }

    pub(super) const fn prove(self, claim: Claim) -> bool {
        self.0 >> claim.0 & 1 == 1
    }

    /// Whether the claim is neither proved nor refuted.
    pub(super) const fn leave_open(self, claim: Claim) -> bool {
        !self.prove(claim) && !self.prove(claim.opposite())
    }

    pub(super) fn winner(self) -> Option<Color> {
        Color::ALL.into_iter().find(|&side| self.prove(Claim::wins(side)))
    }

    /// The most that is proved for this side.
    pub(super) fn best_for(self, side: Color) -> Option<Claim> {
        [Claim::wins(side), Claim::holds(side)].into_iter().find(|&claim| self.prove(claim))
    }
}
