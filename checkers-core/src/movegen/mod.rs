//! Which moves are legal.

mod jumps;
mod steps;

use crate::{Bitboard, Color, Direction, Move, MoveList, Path, PathList, Position};

impl Position {
    /// Every distinct legal move. Capturing is compulsory, so these are all captures or none is.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        if self.has_capture() {
            self.add_distinct_captures(&mut moves);
        } else {
            self.for_each_step(|m| moves.push(m));
        }
        moves
    }

    /// Every legal path, as a board shows them and the published perft counts count them.
    ///
    /// ```
    /// use checkers_core::Position;
    ///
    /// // The king can go either way round the four men.
    /// let position: Position = "B:W6,7,14,15:BK2".parse()?;
    /// assert_eq!((position.legal_paths().len(), position.legal_moves().len()), (2, 1));
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    pub fn legal_paths(&self) -> PathList {
        let mut paths = PathList::default();
        if self.has_capture() {
            self.for_each_capture(|path: Path| paths.push(path));
        } else {
            self.for_each_step(|m| paths.push(Path::at(m.from()).extended(m.to(), m.captured())));
        }
        paths
    }

    /// Every distinct legal move with the position after it: the fast way to walk a game tree.
    ///
    /// ```
    /// use checkers_core::Position;
    ///
    /// let replies: usize = Position::START.successors().map(|(_, next)| next.count_moves()).sum();
    /// assert_eq!(replies, 49);
    /// ```
    #[inline]
    pub fn successors(&self) -> impl Iterator<Item = (Move, Self)> + use<> {
        let position = *self;
        self.legal_moves().into_iter().map(move |m| (m, position.after(m)))
    }

    /// How many distinct legal moves there are.
    #[inline]
    pub fn count_moves(&self) -> usize {
        if self.has_capture() { self.legal_moves().len() } else { self.count_steps() }
    }

    /// How many legal paths there are.
    #[inline]
    pub fn count_paths(&self) -> usize {
        if !self.has_capture() {
            return self.count_steps();
        }
        let mut count = 0;
        self.for_each_capture(|_: Move| count += 1);
        count
    }

    /// Whether the side to move can capture, and so must.
    #[inline]
    pub fn has_capture(&self) -> bool {
        !self.capturers().is_empty()
    }

    /// Whether the side to move has a move. If not, it has lost.
    #[inline]
    pub fn has_move(&self) -> bool {
        Direction::ALL.into_iter().any(|direction| !self.step_targets(direction).is_empty())
            || self.has_capture()
    }

    /// Whether this move may be played here.
    #[inline]
    pub fn is_legal(&self, m: Move) -> bool {
        if m.is_capture() {
            self.legal_moves().contains(&m)
        } else {
            self.is_step(m.from(), m.to()) && !self.has_capture()
        }
    }

    /// The mover's pieces that may go this way: men move and capture forwards only.
    #[inline]
    fn facing(&self, direction: Direction) -> Bitboard {
        let downwards = matches!(direction, Direction::DownLeft | Direction::DownRight);
        if downwards == (self.turn == Color::Black) { self.mover } else { self.mover & self.kings }
    }
}
