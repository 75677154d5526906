//! Moves as a learning program's actions: one step or jump at a time, each with a fixed index.

use crate::{Bitboard, Direction, Move, Path, Position, Square, layout};

/// One step or one jump: the square that a piece leaves, and the way that it goes.
///
/// A learning program chooses among [`Path::HOP_INDICES`] actions, until they make a move:
///
/// ```
/// use checkers_core::{Hop, Position};
///
/// let position: Position = "B:W6,14,15:B1".parse()?;
/// let mut hops = Vec::new();
/// let path = loop {
///     let mask = position.legal_hops(&hops);
///     let action = mask.trailing_zeros() as usize; // A policy would choose here.
///     hops.push(Hop::from_index(action).ok_or("the game is over")?);
///     if let Some(path) = position.path_of_hops(&hops) {
///         break path;
///     }
/// };
/// assert_eq!(path.to_string(), "1x10x17");
/// assert!(path.hops().eq(hops));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(alias = "action")]
pub struct Hop {
    from: Square,
    direction: Direction,
}

impl Hop {
    /// The hop that leaves this square this way. It may lead off the board, and is then never legal.
    ///
    /// ```
    /// use checkers_core::{Direction, Hop, Square};
    ///
    /// let hop = Hop::new(Square::try_from(11)?, Direction::DownRight);
    /// assert_eq!((hop.from().number(), hop.direction()), (11, Direction::DownRight));
    /// assert_eq!((hop.index(), Hop::from_index(41)), (41, Some(hop)));
    /// assert_eq!(hop.flipped(), Hop::new(Square::try_from(22)?, Direction::UpLeft));
    /// # Ok::<(), checkers_core::ParseSquareError>(())
    /// ```
    pub const fn new(from: Square, direction: Direction) -> Self {
        Self { from, direction }
    }

    /// The hop with this [index](Self::index), if that is below [`Path::HOP_INDICES`].
    #[inline]
    pub fn from_index(index: usize) -> Option<Self> {
        let from = Square::new(u8::try_from(index / 4 + 1).ok()?)?;
        Some(Self::new(from, Direction::ALL[index % 4]))
    }

    /// `4 * (number - 1) + d`, for the square that it leaves and its place `d` in
    /// [`Direction::ALL`].
    pub const fn index(self) -> usize {
        4 * (self.from.number() as usize - 1) + self.direction as usize
    }

    /// The square that the piece leaves.
    pub const fn from(self) -> Square {
        self.from
    }

    /// The way that it goes.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// The same hop in the [flipped](Position::flipped) position.
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self::new(self.from.flipped(), self.direction.opposite())
    }

    /// Its square and the next two that way, which mean nothing beyond the edge.
    #[inline]
    fn line(self) -> [Square; 3] {
        // A lookup, since a branch on the direction is mispredicted.
        const ROTATIONS: [u32; 4] = {
            let [a, b, c, d] = Direction::ALL;
            [a.rotation(), b.rotation(), c.rotation(), d.rotation()]
        };
        let (bit, rotation) = (self.from.bit(), ROTATIONS[self.direction as usize]);
        [self.from, Square::from_bit(bit + rotation), Square::from_bit(bit + 2 * rotation)]
    }
}

impl Path {
    /// The square of each captured piece, in the order taken.
    pub fn captures(&self) -> impl Iterator<Item = Square> {
        let jumps = self.hops().filter(|_| self.to_move().is_capture());
        jumps.map(|hop| hop.from().step_unchecked(hop.direction()))
    }

    /// The [index](Hop::index) of each step or jump, as a learning program's actions need.
    ///
    /// ```
    /// use checkers_core::Position;
    ///
    /// let position: Position = "B:W6,14:B1".parse()?;
    /// assert!(position.legal_paths()[0].hop_indices().eq([1, 36]));
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    pub fn hop_indices(&self) -> impl Iterator<Item = usize> {
        self.hops().map(Hop::index)
    }

    /// Its one step, or each of its jumps. See [`Hop`] for an example.
    pub fn hops(&self) -> impl Iterator<Item = Hop> {
        self.squares().windows(2).map(|hop| {
            let direction = match (hop[1].row() > hop[0].row(), hop[1].column() > hop[0].column()) {
                (true, false) => Direction::DownLeft,
                (true, true) => Direction::DownRight,
                (false, false) => Direction::UpLeft,
                (false, true) => Direction::UpRight,
            };
            Hop::new(hop[0], direction)
        })
    }
}

impl Position {
    /// The hops that may follow those already `made` in this move, as a mask: bit `n` stands for
    /// [index](Hop::index) `n`. It is 0 if they make a whole move, or begin none.
    ///
    /// ```
    /// assert_eq!(checkers_core::Position::START.legal_hops(&[]).count_ones(), 7);
    /// ```
    #[doc(alias = "action_mask")]
    pub fn legal_hops(&self, made: &[Hop]) -> u128 {
        let jump_on = |board: MidMove, &hop| match board.hop(hop)? {
            Hopped::JumpsOn(next) => Some(next),
            Hopped::Finished(_) => None,
        };
        made.iter().try_fold(MidMove::new(*self), jump_on).map_or(0, |board| board.legal_hops())
    }

    /// The legal path that these hops make, if they make a whole one. See [`Hop`] for an example.
    pub fn path_of_hops(&self, hops: &[Hop]) -> Option<Path> {
        self.legal_paths().into_iter().find(|path| path.hops().eq(hops.iter().copied()))
    }
}

/// The board after some of a move's hops, or none: the jumper stands where it has landed, and what
/// it has taken is gone.
///
/// ```
/// use checkers_core::{Hop, Hopped, MidMove, Position};
///
/// let mut board = MidMove::new("B:W6,14,15:B1".parse::<Position>()?);
/// let m = loop {
///     let hop = Hop::from_index(board.legal_hops().trailing_zeros() as usize).unwrap();
///     match board.hop(hop).unwrap() {
///         Hopped::JumpsOn(next) => board = next,
///         Hopped::Finished(m) => break m,
///     }
///     assert_eq!(board.position().to_string(), "B:W14,15:B10");
///     assert_eq!(board.so_far().unwrap().to().number(), 10);
/// };
/// assert_eq!(m.to().number(), 17);
/// # Ok::<(), checkers_core::FenError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MidMove {
    position: Position,
    so_far: Option<Move>,
    legal_hops: u128,
}

/// What a hop has led to. See [`MidMove`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Hopped {
    /// The same piece must jump again.
    JumpsOn(MidMove),
    /// The hops make this whole move.
    Finished(Move),
}

impl MidMove {
    /// Before the first hop.
    #[inline]
    pub fn new(position: Position) -> Self {
        Self { position, so_far: None, legal_hops: mask(position.hoppers()) }
    }

    /// The pieces as they stand. In mid-jump only the jumper may move, which this cannot show.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// In mid-jump: where the jumper began, where it stands, and what it has taken.
    pub const fn so_far(&self) -> Option<Move> {
        self.so_far
    }

    /// The hops that may come next, as a mask: bit `n` stands for [index](Hop::index) `n`.
    pub const fn legal_hops(&self) -> u128 {
        self.legal_hops
    }

    /// Makes a hop, if it is legal.
    #[inline]
    pub fn hop(&self, hop: Hop) -> Option<Hopped> {
        if self.legal_hops >> hop.index() & 1 == 0 {
            return None;
        }
        let [from, entered, to] = hop.line();
        if !self.position.other.contains(entered) {
            return Some(Hopped::Finished(Move::new(from, entered, Bitboard::EMPTY)));
        }
        let earlier = self.so_far.unwrap_or(Move::new(from, from, Bitboard::EMPTY));
        let m = Move::new(earlier.from(), to, earlier.captured() | entered.alone());
        let position = self.after_jump(from, entered, to);
        if !position.capturers().contains(to) {
            return Some(Hopped::Finished(m));
        }
        let legal_hops = mask(position.hoppers().map(|pieces| pieces & to.alone()));
        Some(Hopped::JumpsOn(Self { position, so_far: Some(m), legal_hops }))
    }

    /// A man is left uncrowned: nothing lies ahead of the far row, so crowning ends the move. The
    /// victim can go at once, since no jumper ever lands on a square of the kind that it jumps.
    #[inline]
    fn after_jump(&self, from: Square, over: Square, to: Square) -> Position {
        let Position { mover, other, kings, turn } = self.position;
        let ends = from.alone() | to.alone();
        let kings = if kings.contains(from) { kings ^ ends } else { kings };
        Position {
            mover: mover ^ ends,
            other: other & !over.alone(),
            kings: kings & !over.alone(),
            turn,
        }
    }
}

/// The hops that leave these squares, for each direction.
#[inline]
fn mask(origins: [Bitboard; 4]) -> u128 {
    /// For each byte of a set, and each value of it, the first hop from each of its squares.
    static HOPS: [[u128; 256]; 4] = {
        let (mut hops, mut n) = ([[0; 256]; 4], 0);
        while n < 32 * 256 {
            let (bit, value) = (n / 256, n % 256);
            let hop = ((value >> (bit % 8) & 1) as u128) << (4 * layout::INDEX_OF_BIT[bit]);
            hops[bit / 8][value] |= hop;
            n += 1;
        }
        hops
    };
    let mut mask = 0;
    for squares in origins.into_iter().rev() {
        let byte = |n: usize| HOPS[n][usize::from(squares.0.to_le_bytes()[n])];
        mask = mask << 1 | (byte(0) | byte(1)) | (byte(2) | byte(3));
    }
    mask
}
