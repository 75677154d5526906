//! Why a move is refused.

use core::fmt;

use crate::{Color, Direction, Move, Path, Position, Square};

/// Why a move may not be played, in terms that a board can show.
///
/// ```
/// use checkers_core::{PdnMove, Position};
///
/// let position: Position = "B:W18,K29:B14,K1".parse()?;
/// let refusal = "1-5".parse::<PdnMove>()?.resolve(&position).unwrap_err();
/// assert_eq!(refusal.to_string(), "a capture is compulsory: 14x23");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// This side is to move, and has no move.
    #[error("the game is over: {0} has no move")]
    GameOver(Color),
    /// The move starts on an empty square.
    #[error("there is no piece on {0}")]
    NoPiece(Square),
    /// The move starts on a piece of the opponent of the side to move, which is given.
    #[error("the piece on {0} is not {1}'s, and {1} is to move")]
    WrongSide(Square, Color),
    /// One of these captures must be made.
    #[error("a capture is compulsory: {0}")]
    CaptureCompulsory(Choices),
    /// The capture stops, or strays, where it must go on in one of these ways.
    #[error("the jump must go on: {0}")]
    JumpUnfinished(Choices),
    /// The piece on this square has nowhere to go.
    #[error("the piece on {0} is blocked")]
    Blocked(Square),
    /// A man moves or captures towards its own side.
    #[error("men do not move backwards")]
    Backwards,
    /// The piece would land on another.
    #[error("square {0} is occupied")]
    Occupied(Square),
    /// The piece would jump this square, which holds no enemy.
    #[error("there is no enemy piece to jump on {0}")]
    NothingToJump(Square),
    /// No step or jump leads from the first square to the second.
    #[error("no step or jump leads from {0} to {1}")]
    Unreachable(Square, Square),
    /// The move goes on after the man was crowned on this square.
    #[error("crowning ends the move, on {0}")]
    CrowningEndsMove(Square),
    /// The move goes on after it ended on this square.
    #[error("the move ends on {0}")]
    AlreadyFinished(Square),
    /// The ends are those of a legal move, but that takes other pieces.
    #[error("no move from {0} to {1} captures those pieces")]
    WrongCaptures(Square, Square),
}

/// The legal paths that an error offers. It displays as `10x17x26 or 10x19x26`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Choices {
    // The paths are found again on demand, which keeps errors small without allocating.
    position: Position,
    chosen: u64,
}

impl Choices {
    pub(crate) fn of(position: &Position, mut wanted: impl FnMut(&Path) -> bool) -> Self {
        let paths = position.legal_paths();
        let chosen = paths.iter().enumerate().map(|(n, path)| u64::from(wanted(path)) << n).sum();
        Self { position: *position, chosen }
    }

    /// The paths, in ascending order of their squares.
    pub fn paths(&self) -> impl Iterator<Item = Path> + use<> {
        let (mut paths, mut places) = (self.position.legal_paths(), 0..);
        paths.retain(|_| places.next().is_some_and(|n| self.chosen >> n & 1 == 1));
        paths.sort_unstable_by(|a, b| a.squares().cmp(b.squares()));
        paths.into_iter()
    }
}

impl fmt::Display for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (n, path) in self.paths().enumerate() {
            write!(f, "{}{path}", if n == 0 { "" } else { " or " })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Choices {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.paths()).finish()
    }
}

impl Position {
    /// The position after this move.
    ///
    /// # Errors
    ///
    /// If the move is not legal here.
    #[inline]
    pub fn play(&self, m: Move) -> Result<Self, IllegalMove> {
        if self.is_legal(m) { Ok(self.after(m)) } else { Err(self.refusal_of_move(m)) }
    }

    #[cold]
    pub(crate) fn refusal_of_move(&self, m: Move) -> IllegalMove {
        let same_ends = |legal: &Move| (legal.from(), legal.to()) == (m.from(), m.to());
        if self.legal_moves().iter().any(same_ends) {
            return IllegalMove::WrongCaptures(m.from(), m.to());
        }
        self.refusal(&[m.from(), m.to()])
    }

    /// Why these squares, of which there is at least one, are not a whole legal path.
    #[cold]
    pub(crate) fn refusal(&self, squares: &[Square]) -> IllegalMove {
        let paths = self.legal_paths();
        let agreed =
            |path: &Path| path.squares().iter().zip(squares).take_while(|(a, b)| a == b).count();
        let Some(closest) = paths.iter().max_by_key(|path| agreed(path)) else {
            return IllegalMove::GameOver(self.turn);
        };
        let (from, valid) = (squares[0], agreed(closest));
        let stops_short = |path: &Path| {
            path.squares()[0] == from
                && squares.last().is_some_and(|end| path.squares()[1..].contains(end))
        };
        if !self.occupied().contains(from) {
            IllegalMove::NoPiece(from)
        } else if !self.mover.contains(from) {
            IllegalMove::WrongSide(from, self.turn)
        } else if valid == closest.squares().len() {
            self.refusal_to_go_on(closest.to_move())
        } else if valid >= 2 {
            IllegalMove::JumpUnfinished(Choices::of(self, |path| agreed(path) == valid))
        } else if self.has_capture() && squares.len() == 2 && paths.iter().any(stops_short) {
            IllegalMove::JumpUnfinished(Choices::of(self, stops_short))
        } else if let Some(overshot) =
            paths.iter().find(|path| self.jumps_on_as_king(path, squares))
        {
            IllegalMove::CrowningEndsMove(overshot.to_move().to())
        } else if self.has_capture() {
            IllegalMove::CaptureCompulsory(Choices::of(self, |_| true))
        } else {
            squares.get(1).map_or(IllegalMove::Blocked(from), |&to| self.refusal_of_hop(from, to))
        }
    }

    fn crowns(&self, m: Move) -> bool {
        !self.kings.contains(m.from()) && self.after(m).kings.contains(m.to())
    }

    fn refusal_to_go_on(&self, finished: Move) -> IllegalMove {
        if self.crowns(finished) {
            IllegalMove::CrowningEndsMove(finished.to())
        } else {
            IllegalMove::AlreadyFinished(finished.to())
        }
    }

    /// Whether `ends` are those of `path` followed by one more jump, by the new king.
    fn jumps_on_as_king(&self, path: &Path, ends: &[Square]) -> bool {
        let m = path.to_move();
        let jumps_to = |direction| {
            let over = m.to().step(direction).filter(|&over| self.after(m).mover.contains(over))?;
            over.step(direction)
        };
        m.is_capture()
            && self.crowns(m)
            && Direction::ALL.into_iter().filter_map(jumps_to).any(|to| ends == [m.from(), to])
    }

    /// Why a piece of the mover's cannot go to `to`, when there is no capture to be made.
    fn refusal_of_hop(&self, from: Square, to: Square) -> IllegalMove {
        for direction in Direction::ALL {
            let Some(next) = from.step(direction) else { continue };
            if next != to && next.step(direction) != Some(to) {
                continue;
            }
            let forwards = Direction::forwards(self.turn).contains(&direction);
            return if !forwards && !self.kings.contains(from) {
                IllegalMove::Backwards
            } else if self.occupied().contains(to) {
                IllegalMove::Occupied(to)
            } else {
                IllegalMove::NothingToJump(next)
            };
        }
        IllegalMove::Unreachable(from, to)
    }
}
