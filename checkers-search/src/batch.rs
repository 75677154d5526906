//! The engine as a learning program's opponent or teacher.

use std::ops::ControlFlow;

use checkers_core::learn::Episode;
use checkers_core::unstable::{map_in_order, room_for};

use crate::{Engine, Limits, Score, Stop};

/// Enough games in hand that no thread waits for a slow one.
const AHEAD: usize = 1024;

impl Engine {
    /// For each game, the action that it would [play](Self::play) or, with
    /// [analysis](Limits::analysis), thinks best, and its score. A finished game has none.
    ///
    /// Each game is searched to the limits as by a new engine, with no book, and the engine's
    /// threads take a game each. Once it is stopped, it leaves the rest out.
    ///
    /// ```
    /// use checkers_core::learn::Batch;
    /// use checkers_search::{Engine, Limits, Stop};
    ///
    /// let mut batch = Batch::new(8);
    /// let advice = Engine::default().search_batch(batch.episodes(), Limits::depth(2), &Stop::new());
    /// let actions: Vec<usize> = advice.into_iter().flatten().map(|(action, _score)| action).collect();
    /// batch.step(&actions)?;
    /// # Ok::<(), checkers_core::learn::BatchError>(())
    /// ```
    pub fn search_batch<'e>(
        &self,
        episodes: impl IntoIterator<Item = &'e Episode>,
        limits: Limits,
        stop: &Stop,
    ) -> Vec<Option<(usize, Score)>> {
        let options = self.options().clone().threads(1).lines(1);
        let threads = match self.options().threads {
            1 => 1,
            wanted => room_for(wanted, options.hash_mib << 20).max(1),
        };
        let advise = |(): &mut (), episode: &Episode| {
            let (game, is_open) = (&episode.to_game(), |m| episode.action_for(m).is_some());
            let mut engine = Self::new(options.clone());
            let report = engine.search_moves(game, is_open, limits.for_play(game), stop, |_| {})?;
            Some((episode.action_for(report.best()?)?, report.score()))
        };
        let episodes = episodes.into_iter().take_while(|_| !stop.is_stopped());
        let mut advice = Vec::new();
        _ = map_in_order(&mut vec![(); threads], AHEAD, episodes, advise, |one| {
            advice.push(one);
            ControlFlow::<()>::Continue(())
        });
        advice
    }
}
