//! Moves as a learning program's actions: one step or jump at a time, each with a fixed index.

use crate::{Direction, Path, Position, Square};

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
        let next = |path: Path| {
            let mut hops = path.hops();
            made.iter().all(|&hop| hops.next() == Some(hop)).then(|| hops.next())?
        };
        self.legal_paths().into_iter().filter_map(next).fold(0, |mask, hop| mask | 1 << hop.index())
    }

    /// The legal path that these hops make, if they make a whole one. See [`Hop`] for an example.
    pub fn path_of_hops(&self, hops: &[Hop]) -> Option<Path> {
        self.legal_paths().into_iter().find(|path| path.hops().eq(hops.iter().copied()))
    }
}
