//! What a review says of one move.

use std::fmt;

use checkers_core::{DrawReason, Move, Position};

use crate::{Chances, Line, Report, Score};

/// What a [`Review`](super::Review) says of one move.
///
/// ```
/// use checkers_core::Game;
/// use checkers_search::{Engine, Limits};
///
/// let mut game: Game = "B:W14:B1".parse()?;
/// game.play_text("1-5")?;
/// let verdict = &Engine::default().review(&game, Limits::nodes(10_000)).verdicts()[0];
/// assert_eq!(verdict.ply(), 0);
/// let better = verdict.better().unwrap();
/// assert_eq!(better.notation().next().unwrap().to_string(), "1-6");
/// assert!(better.score() > verdict.score());
/// assert!(verdict.chances_before().win() > verdict.chances().win());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Verdict {
    pub(super) ply: usize,
    pub(super) position: Position,
    pub(super) m: Move,
    pub(super) played: Worth,
    /// The position before it.
    pub(super) best: Worth,
    /// The best other move, if it is better, by however little.
    pub(super) better: Option<Line>,
    pub(super) mistake: Option<Mistake>,
    pub(super) unclaimed_draw: Option<DrawReason>,
    /// Whether it draws by a rule that the players have not kept to, and so takes no blame.
    pub(super) is_excused: bool,
}

impl Verdict {
    /// The move's place in the game, from 0.
    pub const fn ply(&self) -> usize {
        self.ply
    }

    /// What the move was worth to the side that played it.
    pub const fn score(&self) -> Score {
        self.played.score
    }

    /// That side's chances after the move.
    pub const fn chances(&self) -> Chances {
        self.played.chances
    }

    /// Its chances before the move, with the best play that was found.
    pub const fn chances_before(&self) -> Chances {
        self.best.chances
    }

    /// What the move threw away, if anything.
    pub const fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    /// What should have been played, if the move was a mistake.
    pub fn better(&self) -> Option<&Line> {
        self.mistake.and(self.better.as_ref())
    }

    /// The rule by which the move draws, if the game went on all the same. Such a move is never a
    /// mistake.
    pub const fn unclaimed_draw(&self) -> Option<DrawReason> {
        self.unclaimed_draw
    }

    pub(super) fn draw_in_words(&self) -> Option<&'static str> {
        self.unclaimed_draw.map(|reason| match reason {
            DrawReason::Repetition => "Drawn by repetition if claimed, but play goes on.",
            _ => "Drawn by the forty-move rule if claimed, but play goes on.",
        })
    }
}

/// A move that changed the result. It displays as a sentence.
///
/// ```
/// use checkers_search::review::Mistake;
///
/// assert_eq!(Mistake::DrawToLoss.mark(), "??");
/// assert_eq!(Mistake::DrawToLoss.to_string(), "This throws away the draw.");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mistake {
    /// The game was won, and is now drawn.
    WinToDraw,
    /// The game was drawn, and is now lost.
    DrawToLoss,
    /// The game was won, and is now lost.
    WinToLoss,
}

impl Mistake {
    /// `??` for a move that loses, and `?` for one that only lets a win go.
    pub const fn mark(self) -> &'static str {
        match self {
            Self::WinToDraw => "?",
            Self::DrawToLoss | Self::WinToLoss => "??",
        }
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::WinToDraw => "This throws away the win.",
            Self::DrawToLoss => "This throws away the draw.",
            Self::WinToLoss => "This throws away the win, and loses.",
        })
    }
}

/// What a move or a position is worth to one side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Worth {
    pub(super) score: Score,
    pub(super) chances: Chances,
}

impl Worth {
    pub(super) const DRAW: Self = Self { score: Score::ZERO, chances: Chances::DRAW };

    pub(super) fn of(report: &Report) -> Self {
        Self { score: report.score(), chances: report.chances() }
    }

    /// The worth of the move that led to a position of this worth.
    pub(super) fn backed_up(self) -> Self {
        Self { score: (-self.score).delayed(1), chances: -self.chances }
    }

    /// The chance of winning less that of losing.
    pub(super) fn edge(self) -> f64 {
        self.chances.win() - self.chances.loss()
    }
}
