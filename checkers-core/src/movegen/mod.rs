//! Which moves are legal.

mod jumps;
mod successors;
pub(crate) mod survey;
mod word;

use crate::{Bitboard, Color, Move, MoveList, Path, PathList, Position, Square};
use successors::{Hops, Successors};
use survey::{Survey, behind, each_direction, union};
pub(crate) use word::Word;

/// Evaluates an expression on the survey that is cheapest for this position.
///
/// Whose turn it is and whether there are kings are easy branches to predict, so each case gets its
/// own straight code.
macro_rules! specialised {
    ($position:expr, |$survey:ident| $answer:expr) => {
        match ($position.turn, ($position.mover & $position.kings).is_empty()) {
            (Color::Black, true) => specialised!($position, Black, false, $survey, $answer),
            (Color::White, true) => specialised!($position, White, false, $survey, $answer),
            (Color::Black, false) => specialised!($position, Black, true, $survey, $answer),
            (Color::White, false) => specialised!($position, White, true, $survey, $answer),
        }
    };
    ($position:expr, $turn:ident, $kings:literal, $survey:ident, $answer:expr) => {{
        let $survey = $position.survey_for::<$kings>(Color::$turn);
        $answer
    }};
}

impl Position {
    /// Every distinct legal move. Capturing is compulsory, so these are all captures or none is.
    #[inline]
    pub fn legal_moves(&self) -> MoveList {
        let mut moves = MoveList::default();
        if self.has_capture() {
            self.add_captures(&mut moves);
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
    #[inline(always)]
    pub fn successors(&self) -> impl Iterator<Item = (Move, Self)> + use<> {
        specialised!(self, |survey| Successors::new(*self, &survey))
    }

    /// How many distinct legal moves there are.
    #[inline(always)]
    pub fn count_moves(&self) -> usize {
        self.count_simply().unwrap_or_else(|| self.count_distinct_captures())
    }

    /// How many legal paths there are.
    #[inline(always)]
    pub fn count_paths(&self) -> usize {
        self.count_simply().unwrap_or_else(|| self.count_capture_paths())
    }

    /// The pieces of the side to move that can capture.
    #[inline]
    pub fn capturers(&self) -> Bitboard {
        let survey = self.survey();
        Bitboard(union(|direction| behind(direction, survey.victims(direction))))
    }

    /// For each direction, the pieces whose move may begin that way.
    #[inline]
    pub(crate) fn hoppers(&self) -> [Bitboard; 4] {
        let survey = self.survey();
        let mut hoppers = [Bitboard::EMPTY; 4];
        each_direction(
            #[inline(always)]
            |way| hoppers[way as usize] = Bitboard(behind(way, survey.first_hops(way))),
        );
        hoppers
    }

    /// Whether the side to move can capture, and so must.
    #[inline]
    pub fn has_capture(&self) -> bool {
        self.survey().capturing() != 0
    }

    /// Whether the side to move has a move. If not, it has lost.
    #[inline]
    pub fn has_move(&self) -> bool {
        let survey = self.survey();
        union(|direction| survey.steps(direction)) != 0 || survey.capturing() != 0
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

    #[inline(always)]
    fn survey(&self) -> Survey<u32, true> {
        self.survey_for(self.turn)
    }

    #[inline(always)]
    fn survey_for<const KINGS: bool>(&self, turn: Color) -> Survey<u32, KINGS> {
        Survey::new(self.mover.0, (self.mover & self.kings).0, self.other.0, turn)
    }

    fn add_captures(&self, moves: &mut MoveList) {
        if self.is_tangled() {
            return self.add_distinct_captures(moves);
        }
        let survey = self.survey();
        for (rotation, victim) in Hops::new(|direction| survey.victims(direction)) {
            moves.push(successors::capture(*self, rotation, victim));
        }
    }

    #[inline(always)]
    pub(crate) fn is_tangled(&self) -> bool {
        specialised!(self, |survey| survey.tangled() != 0)
    }

    #[inline(always)]
    fn for_each_step(&self, mut visit: impl FnMut(Move)) {
        let survey = self.survey();
        each_direction(
            #[inline(always)]
            |direction| {
                for to in Bitboard(survey.steps(direction)).scan() {
                    visit(successors::step(direction.rotation(), to));
                }
            },
        );
    }

    #[inline]
    fn is_step(&self, from: Square, to: Square) -> bool {
        let survey = self.survey();
        let ends = union(|direction| survey.steps(direction) & from.alone().step(direction).0);
        Bitboard(ends).contains(to)
    }

    /// The number of moves and of paths, unless a king jumps on.
    #[inline(always)]
    fn count_simply(&self) -> Option<usize> {
        specialised!(self, |survey| if survey.kings_jumping_on() == 0 {
            Some(survey.count() as usize)
        } else {
            None
        })
    }
}
