//! The rules of moving, as arithmetic on whole bitboards.
//!
//! The same code serves one position or a vector of them. It settles every position in which a move
//! is known by its first hop. The few others are *tangled*: a man's capture forks on the way, or a
//! king jumps more than once.

use super::Word;
use crate::{Color, Direction};

/// What a move changes, each as a set of squares.
#[derive(Clone, Copy)]
pub(crate) struct Effect<W> {
    pub(crate) from: W,
    pub(crate) to: W,
    pub(crate) captured: W,
}

/// How a move begins: three squares in a line, of which the middle one is empty or jumped.
#[derive(Clone, Copy)]
pub(crate) struct Hop<W> {
    pub(crate) from: W,
    pub(crate) entered: W,
    pub(crate) beyond: W,
}

impl Hop<u32> {
    #[inline(always)]
    pub(crate) fn new(rotation: u32, entered: u32) -> Self {
        let from = entered.rotate_left(u32::BITS - rotation);
        Self { from, entered, beyond: entered.rotate_left(rotation) }
    }
}

/// What the side to move can do. Each array has a set of squares for each direction.
///
/// It is always inlined, so that a caller pays only for the answers that it uses. With `KINGS`
/// false the mover must have no king, and half the work is saved.
pub(crate) struct Survey<W, const KINGS: bool> {
    turn: Color,
    kings: W,
    empty: W,
    /// The squares next to a piece that may go this way.
    neighbours: [W; 4],
    /// The enemies with an empty square beyond them.
    exposed: [W; 4],
}

impl<W: Word, const KINGS: bool> Survey<W, KINGS> {
    /// The squares away from the edge: only there can a piece be jumped.
    const INNER: u32 =
        W::ORIGINS[Direction::DownLeft as usize] & W::ORIGINS[Direction::UpRight as usize];

    #[inline(always)]
    pub(crate) fn new(mover: W, movers_kings: W, other: W, turn: Color) -> Self {
        let none = mover.splat(0);
        let kings = if KINGS { movers_kings } else { none };
        let (mut neighbours, mut exposed) = ([none; 4], [none; 4]);
        let occupied = mover | other;
        each_direction(
            #[inline(always)]
            |direction| {
                let facing = if is_forwards(direction, turn) { mover } else { kings };
                let way = direction as usize;
                neighbours[way] = ahead(direction, facing & none.splat(W::ORIGINS[way]));
                exposed[way] = other & none.splat(Self::INNER) & !behind(direction, occupied);
            },
        );
        Self { turn, kings, empty: !occupied, neighbours, exposed }
    }

    /// Where the steps this way end. They are legal only if nothing can be captured.
    #[inline(always)]
    pub(crate) fn steps(&self, direction: Direction) -> W {
        self.neighbours[direction as usize] & self.empty
    }

    /// The enemies that a capture can begin by jumping this way.
    #[inline(always)]
    pub(crate) fn victims(&self, direction: Direction) -> W {
        self.neighbours[direction as usize] & self.exposed[direction as usize]
    }

    /// The squares from which a piece could jump this way, if one stood there.
    #[inline(always)]
    pub(crate) fn takeoffs(&self, direction: Direction) -> W {
        behind(direction, self.exposed[direction as usize])
    }

    /// Not zero if there is a capture.
    #[inline(always)]
    pub(crate) fn capturing(&self) -> W {
        union(
            #[inline(always)]
            |direction| self.victims(direction),
        )
    }

    /// The squares that legal moves enter first. Capturing is compulsory.
    #[inline(always)]
    pub(crate) fn first_hops(&self, direction: Direction) -> W {
        let way = direction as usize;
        self.neighbours[way] & (self.exposed[way] | self.empty.unless(self.capturing()))
    }

    /// The number of legal moves, and of paths, unless a king jumps on.
    #[inline(always)]
    pub(crate) fn count(&self) -> W {
        let mut count = self.count_first_hops(Direction::forwards(self.turn));
        if KINGS {
            count = count.wrapping_add(self.count_first_hops(Direction::forwards(!self.turn)));
        }
        if self.forks_within_reach().any() {
            rarely();
            count = count.wrapping_add(self.count_forks());
        }
        count
    }

    #[inline(always)]
    fn count_first_hops(&self, [a, b]: [Direction; 2]) -> W {
        self.first_hops(a).count_both(self.first_hops(b))
    }

    /// Not zero if the position is tangled.
    #[inline(always)]
    pub(crate) fn tangled(&self) -> W {
        self.forks_on_the_way() | self.kings_jumping_on()
    }

    /// A man jumps at most three times, so he can meet a fork only on his first two landings.
    #[inline(always)]
    fn forks_on_the_way(&self) -> W {
        let [a, b] = Direction::forwards(self.turn);
        let first = ahead(a, self.victims(a)) | ahead(b, self.victims(b));
        (first | self.landings(a, first) | self.landings(b, first)) & self.forks()
    }

    /// Those and a few more, for less work: it supposes that every second jump is possible.
    #[inline(always)]
    fn forks_within_reach(&self) -> W {
        let [a, b] = Direction::forwards(self.turn);
        let first = ahead(a, self.victims(a)) | ahead(b, self.victims(b));
        (first | (first.moved(a, 2) | first.moved(b, 2))) & self.forks()
    }

    /// Each fork adds one capture for each way of reaching it.
    #[inline(always)]
    fn count_forks(&self) -> W {
        let [a, b] = Direction::forwards(self.turn);
        let (by_a, by_b) = (ahead(a, self.victims(a)), ahead(b, self.victims(b)));
        self.forks_among(by_a, by_b)
            .wrapping_add(self.forks_among(self.landings(a, by_a), self.landings(b, by_a)))
            .wrapping_add(self.forks_among(self.landings(a, by_b), self.landings(b, by_b)))
    }

    #[inline(always)]
    fn forks_among(&self, these: W, those: W) -> W {
        (these & self.forks()).count_both(those & self.forks())
    }

    /// The squares from which a man could jump either way.
    #[inline(always)]
    fn forks(&self) -> W {
        let [a, b] = Direction::forwards(self.turn);
        self.takeoffs(a) & self.takeoffs(b)
    }

    /// Not zero if a king can jump twice. It cannot turn straight back, for the square that it
    /// left still counts as taken.
    #[inline(always)]
    pub(crate) fn kings_jumping_on(&self) -> W {
        union(
            #[inline(always)]
            |direction| self.landings(direction, self.kings),
        ) & union(
            #[inline(always)]
            |direction| self.takeoffs(direction),
        )
    }

    /// Where those of `pieces` that can jump this way would land.
    #[inline(always)]
    fn landings(&self, direction: Direction, pieces: W) -> W {
        ahead(direction, ahead(direction, pieces) & self.exposed[direction as usize])
    }

    /// The whole capture that begins with this hop, unless the position is tangled.
    ///
    /// Crowning ends the move by itself: nothing lies ahead of the far row.
    #[inline(always)]
    pub(crate) fn capture(&self, hop: Hop<W>) -> Effect<W> {
        let first = Effect { from: hop.from, to: hop.beyond, captured: hop.entered };
        self.jump_on(self.jump_on(first))
    }

    /// One more jump forwards, if there is one: a multi-jump must be finished.
    #[inline(always)]
    fn jump_on(&self, Effect { from, to, captured }: Effect<W>) -> Effect<W> {
        let [a, b] = Direction::forwards(self.turn);
        let over_a = ahead(a, to) & self.exposed[a as usize];
        let over_b = ahead(b, to) & self.exposed[b as usize];
        let over = over_a | over_b;
        Effect {
            from,
            to: to.unless(over) | ahead(a, over_a) | ahead(b, over_b),
            captured: captured | over,
        }
    }
}

/// Men move and capture forwards only.
#[inline(always)]
pub(crate) fn is_forwards(direction: Direction, turn: Color) -> bool {
    matches!(direction, Direction::DownLeft | Direction::DownRight) == (turn == Color::Black)
}

#[inline(always)]
pub(crate) fn ahead<W: Word>(direction: Direction, squares: W) -> W {
    squares.moved(direction, 1)
}

#[inline(always)]
pub(crate) fn behind<W: Word>(direction: Direction, squares: W) -> W {
    squares.moved(direction.opposite(), 1)
}

/// Written out, so that each direction's rotation is a constant.
#[inline(always)]
pub(crate) fn each_direction(mut visit: impl FnMut(Direction)) {
    visit(Direction::DownLeft);
    visit(Direction::DownRight);
    visit(Direction::UpLeft);
    visit(Direction::UpRight);
}

#[inline(always)]
pub(super) fn union<W: Word>(squares: impl Fn(Direction) -> W) -> W {
    let [a, b, c, d] = Direction::ALL;
    (squares(a) | squares(b)) | (squares(c) | squares(d))
}

/// Tells the compiler to keep a branch out of the way.
#[cold]
#[inline(always)]
fn rarely() {}
