//! The words that the search, the transposition table and the tablebase prober share.

use checkers_core::{
    Bitboard, Direction, Game, Move, Position, QUIET_PLY_LIMIT,
    unstable::{bit, rotation, square},
};

use crate::Score;

/// The plies left to search before the horizon.
pub(crate) type Depth = i32;

/// A position, and how the search came to it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Node {
    pub(crate) position: Position,
    pub(crate) key: u64,
    pub(crate) has_capture: bool,
    /// The plies since the root.
    pub(crate) ply: usize,
    /// The plies with no capture and no man moved.
    pub(crate) quiet_plies: usize,
    /// The last move, and the one before it.
    pub(crate) recent: [MoveCode; 2],
}

impl Node {
    pub(crate) fn root(game: &Game) -> Self {
        // A client that plays on past the forty-move draw is taken to have started the count again.
        let (position, quiet_plies) = (game.position(), game.quiet_plies() % QUIET_PLY_LIMIT);
        let (key, has_capture) = (position.key(), position.has_capture());
        Self { position, key, has_capture, ply: 0, quiet_plies, recent: [MoveCode::NONE; 2] }
    }

    #[inline(always)]
    pub(crate) fn child(&self, m: Move) -> Self {
        self.child_by(m, MoveCode::of(m))
    }

    /// The same, where the move's code is at hand.
    #[inline(always)]
    pub(crate) fn child_by(&self, m: Move, code: MoveCode) -> Self {
        let position = self.position.play_unchecked(m);
        Self {
            position,
            key: position.key(),
            has_capture: position.has_capture(),
            ply: self.ply + 1,
            quiet_plies: if self.position.is_reversible(m) { self.quiet_plies + 1 } else { 0 },
            recent: [code, self.recent[0]],
        }
    }

    /// Whether only kings have stepped since the root, so that the game's positions can recur.
    #[inline]
    pub(crate) const fn continues_game(&self) -> bool {
        self.quiet_plies >= self.ply
    }

    /// Whether a win this many plies away is safe from the forty-move draw, however it is played.
    #[inline]
    pub(crate) const fn has_time_for(&self, plies: u32) -> bool {
        self.quiet_plies + plies as usize <= QUIET_PLY_LIMIT
    }
}

/// The game's positions since its last capture or man's move, the current one included.
pub(crate) fn reversible_run(game: &Game) -> &[Position] {
    &game.positions()[game.moves().len().saturating_sub(Node::root(game).quiet_plies)..]
}

/// The positions that the game has had twice, so that reaching one of them is a draw.
pub(crate) fn repeated_positions(game: &Game) -> impl Iterator<Item = &Position> {
    let run = reversible_run(game);
    let times_before = |ply: usize| run[..ply].iter().filter(|&p| *p == run[ply]).count();
    (0..run.len()).filter(move |&ply| times_before(ply) == 1).map(|ply| &run[ply])
}

/// A step's direction and the square that it reaches, as an index. Steps are legal moves in the order
/// of their codes. Captures share the codes of steps.
#[derive(Clone, Copy, Debug)]
pub(crate) struct MoveCode(u8);

impl MoveCode {
    pub(crate) const COUNT: usize = 128;
    /// Stands for the moves before the root.
    const NONE: Self = Self(1);

    #[inline]
    pub(crate) const fn new(index: usize) -> Self {
        Self(index as u8)
    }

    #[inline]
    pub(crate) const fn of(m: Move) -> Self {
        // A step rotates by 1, 7, 25 or 31, which bits 4 and 2 tell apart.
        let turned = bit(m.to()).wrapping_sub(bit(m.from()));
        let way = (turned >> 3 & 2) + (turned >> 2 & 1);
        Self::new(32 * way + (bit(m.from()) + Self::rotation(way) as usize) % 32)
    }

    /// The step that has this code.
    #[inline]
    pub(crate) const fn step(self) -> Move {
        let to = self.0 as u32;
        Move::new(
            square(to.wrapping_sub(Self::rotation(self.index() / 32))),
            square(to),
            Bitboard::EMPTY,
        )
    }

    #[inline]
    const fn rotation(way: usize) -> u32 {
        const ALL: u32 = {
            let [a, b, c, d] = Direction::ALL;
            rotation(a) | rotation(b) << 8 | rotation(c) << 16 | rotation(d) << 24
        };
        ALL >> (8 * way) & 31
    }

    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.0 as usize % Self::COUNT
    }
}

/// How a score stands to the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bound {
    Lower = 1,
    Upper = 2,
    Exact = 3,
}

/// The scores that still matter: above `alpha`, and below `beta`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub(crate) alpha: Score,
    pub(crate) beta: Score,
}

impl Window {
    pub(crate) const FULL: Self = Self { alpha: Score(-Score::INFINITE.0), beta: Score::INFINITE };

    /// The null window that asks only whether a score is above `alpha`.
    #[inline]
    pub(crate) const fn above(alpha: Score) -> Self {
        Self { alpha, beta: Score(alpha.0 + 1) }
    }

    /// The null window that asks only whether a score reaches `beta`.
    #[inline]
    pub(crate) const fn reaching(beta: Score) -> Self {
        Self { alpha: Score(beta.0 - 1), beta }
    }

    /// The same window as the opponent sees it.
    #[inline]
    pub(crate) fn turned(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    #[inline]
    pub(crate) fn bound_of(self, score: Score) -> Bound {
        if score >= self.beta {
            Bound::Lower
        } else if score <= self.alpha {
            Bound::Upper
        } else {
            Bound::Exact
        }
    }

    #[inline]
    pub(crate) fn is_settled_by(self, score: Score, bound: Bound) -> bool {
        bound == Bound::Exact || bound == self.bound_of(score)
    }
}

/// What the search expects of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeType {
    /// An exact score, on the principal variation.
    Pv,
    /// That some move reaches beta.
    Cut,
    /// That no move passes alpha.
    All,
}

impl NodeType {
    /// What is then expected after the first move.
    #[inline]
    pub(crate) const fn of_first_child(self) -> Self {
        match self {
            Self::Pv => Self::Pv,
            Self::Cut => Self::All,
            Self::All => Self::Cut,
        }
    }
}
