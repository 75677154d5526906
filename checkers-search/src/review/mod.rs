//! Reviewing a game: what each move was worth, and which ones changed the result.
//!
//! ```
//! use checkers_core::Game;
//! use checkers_search::{Engine, Limits, review::Mistake};
//!
//! let mut game: Game = "B:WK23,K27:BK1,K14".parse()?;
//! game.play_text("14-18")?;
//! game.play_text("23x14")?;
//! let review = Engine::default().review(&game, Limits::nodes(10_000));
//! assert_eq!(review.verdicts()[0].mistake(), Some(Mistake::DrawToLoss));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Engine::annotate`] writes a review into a game's PDN.

mod annotation;
mod blame;
mod summary;
mod unclaimed;
mod verdict;

use std::borrow::Cow;

use checkers_core::{Game, Move, Outcome};
pub use summary::{Correction, Judgement, ReviewSummary};
pub use verdict::{Mistake, Verdict};

use self::unclaimed::Standing;
use self::verdict::Worth;
use crate::{Engine, Limits, Stop};

/// How many times longer the search is that confirms a better move, or judges the last position.
const SECOND_LOOK: u32 = 4;

impl Engine {
    /// The finished review of a game, with these limits for each position. See the
    /// [module's example](crate::review).
    pub fn review(&mut self, game: &Game, limits: Limits) -> Review {
        let (mut review, stop) = (Review::new(game, limits), Stop::new());
        while review.step(self, &stop) {}
        review
    }
}

/// The review of one game, under way or finished. [`Engine::review`] makes one at a go.
///
/// It goes from the last position back to the first. A move is worth what the position after it
/// was found to be worth, so a loss that shows late is traced to the move that caused it.
///
/// People must claim a draw by rule. Where a game goes on past one, that run of king's moves is
/// judged with no history, as it was played.
///
/// ```
/// use checkers_core::Game;
/// use checkers_search::{Engine, Limits, Stop, review::Review};
///
/// let mut review = Review::new(&Game::from_opening("Single Corner")?, Limits::nodes(10_000));
/// let (mut engine, stop) = (Engine::default(), Stop::new());
/// while review.step(&mut engine, &stop) {
///     println!("{} positions to go", review.remaining());
/// }
/// # Ok::<(), checkers_core::OpeningError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Review {
    /// The game up to the position that was judged last.
    game: Game,
    /// One for each position of the whole game.
    standings: Vec<Standing>,
    limits: Limits,
    /// What that position is worth to the side to move.
    worth: Option<Worth>,
    /// From the last move backwards, and with no blame laid.
    judged: Vec<Verdict>,
}

impl Review {
    /// A review that has not begun. The limits are for each position.
    ///
    /// The last position, and a move that may be a mistake, get four times the nodes and time. A
    /// forced move needs none.
    pub fn new(game: &Game, limits: Limits) -> Self {
        let (standings, limits) = (unclaimed::standings(game), limits.analysis());
        Self { game: game.clone(), standings, limits, worth: None, judged: Vec::new() }
    }

    /// Judges one more position. Gives `false`, and changes nothing, if there is none left or the
    /// search was stopped.
    ///
    /// Give it the same engine each time: what that remembers of the later positions helps with
    /// the earlier ones.
    pub fn step(&mut self, engine: &mut Engine, stop: &Stop) -> bool {
        let mut analyst = Analyst { engine, standings: &self.standings, limits: self.limits, stop };
        let Some(after) = self.worth else {
            self.worth = Some(analyst.ending(&self.game)).filter(|_| !stop.is_stopped());
            return self.worth.is_some();
        };
        let Some(played) = self.game.undo() else { return false };
        let verdict = analyst.judge(&self.game, played, after.backed_up());
        if stop.is_stopped() {
            self.game.play(played).expect("the move has just been taken back");
            return false;
        }
        self.worth = Some(verdict.best);
        self.judged.push(verdict);
        true
    }

    /// How many positions are still to be judged. At first that is one more than the plies.
    pub fn remaining(&self) -> usize {
        self.game.moves().len() + usize::from(self.worth.is_none())
    }

    /// The moves judged so far, in the order of the game. Until the review is finished, the blame
    /// for a loss may still pass to an earlier move.
    pub fn verdicts(&self) -> Vec<Verdict> {
        let mut verdicts: Vec<_> = self.judged.iter().rev().cloned().collect();
        blame::lay(&mut verdicts);
        verdicts
    }

    /// The review so far as plain data. See [`ReviewSummary`] for an example.
    pub fn summary(&self) -> ReviewSummary {
        let judgements = self.verdicts().iter().map(Judgement::from).collect();
        ReviewSummary { remaining: self.remaining(), judgements }
    }
}

struct Analyst<'a> {
    engine: &'a mut Engine,
    standings: &'a [Standing],
    limits: Limits,
    stop: &'a Stop,
}

impl Analyst<'_> {
    /// The engine plays on past a draw by rule, but a game that stops at one is drawn.
    fn ending(&mut self, game: &Game) -> Worth {
        let (standing, game) = (self.standings[game.moves().len()], &*self.history(game));
        if standing.draw.is_some() || matches!(game.outcome(), Some(Outcome::Draw(_))) {
            return Worth::DRAW;
        }
        Worth::of(&self.engine.search(game, self.longer(), self.stop, |_| {}))
    }

    fn judge(&mut self, game: &Game, m: Move, played: Worth) -> Verdict {
        let (ply, game) = (game.moves().len(), &*self.history(game));
        let (first, second) = (self.limits, self.longer());
        let mut best_other =
            |limits| self.engine.search_moves(game, |other| other != m, limits, self.stop, |_| {});
        let mut rival = best_other(first);
        if rival.as_ref().is_some_and(|rival| blame::may_matter(Worth::of(rival), played)) {
            rival = best_other(second);
        }
        let rival = rival.filter(|rival| rival.score() > played.score);
        let Standing { draw, is_waived } = self.standings[ply + 1];
        Verdict {
            ply,
            position: game.position(),
            m,
            played,
            best: rival.as_ref().map_or(played, Worth::of),
            better: rival.and_then(|rival| rival.lines().first().cloned()),
            mistake: None,
            unclaimed_draw: draw.filter(|_| ply + 2 < self.standings.len()),
            is_excused: draw.is_some() && is_waived,
        }
    }

    /// The game to search: without its history, where the players did not keep to the draw rules.
    fn history<'g>(&self, game: &'g Game) -> Cow<'g, Game> {
        if self.standings[game.moves().len()].is_waived {
            Cow::Owned(game.position().into())
        } else {
            Cow::Borrowed(game)
        }
    }

    fn longer(&self) -> Limits {
        Limits {
            nodes: self.limits.nodes.map(|nodes| nodes.saturating_mul(SECOND_LOOK.into())),
            move_time: self.limits.move_time.map(|time| time.saturating_mul(SECOND_LOOK)),
            ..self.limits
        }
    }
}
