//! Many games in step.

use alloc::{vec, vec::Vec};

use super::{ActionError, Episode};
use crate::{Game, Outcome};

/// Games that each make one hop at a time. A game that ends starts again, so every one always has
/// a legal action. See the [module's example](super).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Batch {
    episodes: Vec<Episode>,
    starts: Vec<Episode>,
    next_start: usize,
}

/// Why a [`Batch`] was not made, or made no step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BatchError {
    /// There is no game to start from.
    #[error("a batch needs at least one start")]
    NoStart,
    /// The start at this place has already ended.
    #[error("start {0} is a finished game")]
    FinishedStart(usize),
    /// There are this many games, and that many actions.
    #[error("there are {0} games, but {1} actions")]
    Count(usize, usize),
    /// The game at this place refuses its action.
    #[error("game {0}: {1}")]
    Action(usize, ActionError),
}

impl Batch {
    /// So many games, from the usual start.
    pub fn new(games: usize) -> Self {
        Self::dealt(games, vec![Episode::default()])
    }

    /// So many games, each new one from the next of these starts, round and round.
    ///
    /// ```
    /// use checkers_core::{Ballot, learn::Batch};
    ///
    /// let batch = Batch::with_starts(200, Ballot::deck().map(Ballot::game))?;
    /// assert_eq!(batch.episodes()[0], batch.episodes()[156]);
    /// # Ok::<(), checkers_core::learn::BatchError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no start, or one is a finished game.
    pub fn with_starts(
        games: usize,
        starts: impl IntoIterator<Item = Game>,
    ) -> Result<Self, BatchError> {
        let starts: Vec<_> = starts.into_iter().map(Episode::new).collect();
        match starts.iter().position(|start| start.outcome().is_some()) {
            Some(place) => Err(BatchError::FinishedStart(place)),
            None if starts.is_empty() => Err(BatchError::NoStart),
            None => Ok(Self::dealt(games, starts)),
        }
    }

    fn dealt(games: usize, starts: Vec<Episode>) -> Self {
        let episodes = starts.iter().cycle().take(games).cloned().collect();
        Self { episodes, next_start: games % starts.len(), starts }
    }

    /// The games.
    pub fn episodes(&self) -> &[Episode] {
        &self.episodes
    }

    /// Makes one hop in each game, and gives the result of each that ends. The side that made the
    /// hop has then won or drawn, and a new game is in its place.
    ///
    /// # Errors
    ///
    /// Unless there is one legal action for each game. No game changes then.
    pub fn step(&mut self, actions: &[usize]) -> Result<Vec<Option<Outcome>>, BatchError> {
        if actions.len() != self.episodes.len() {
            return Err(BatchError::Count(self.episodes.len(), actions.len()));
        }
        for (place, (episode, &action)) in self.episodes.iter().zip(actions).enumerate() {
            episode.check(action).map_err(|why| BatchError::Action(place, why))?;
        }
        let step = |(episode, &action): (&mut Episode, _)| {
            let outcome = episode.advance(action);
            if outcome.is_some() {
                episode.restart(&self.starts[self.next_start]);
                self.next_start = (self.next_start + 1) % self.starts.len();
            }
            outcome
        };
        Ok(self.episodes.iter_mut().zip(actions).map(step).collect())
    }
}
