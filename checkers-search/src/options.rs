use std::{sync::Arc, time::Duration};

use checkers_core::Game;

use crate::{Skill, eval::learned::network::Network, oracle::Oracle, tuning::Tuning};

/// An engine's settings. A number outside its range is taken as the nearest inside it.
///
/// ```
/// use checkers_search::{Engine, Options, Skill};
///
/// let engine = Engine::new(Options::default().skill(Skill::Medium).hash_mib(1).seed(7));
/// ```
#[derive(Clone, Debug)]
pub struct Options {
    pub(crate) skill: Skill,
    pub(crate) hash_mib: usize,
    pub(crate) threads: usize,
    pub(crate) lines: usize,
    pub(crate) variety: bool,
    pub(crate) seed: Option<u64>,
    pub(crate) move_overhead: Duration,
    #[cfg(feature = "tablebase")]
    pub(crate) tablebase: Option<crate::Tablebase>,
    pub(crate) tuning: Tuning,
    /// Weights to use in place of the embedded ones.
    pub(crate) network: Option<Arc<Network>>,
}

impl Options {
    /// The default size of the transposition table, in MiB.
    pub const DEFAULT_HASH_MIB: usize = 64;
    /// The largest transposition table, in MiB.
    pub const MAX_HASH_MIB: usize = 16_384;
    /// The most threads.
    pub const MAX_THREADS: usize = 256;
    /// The default time kept back from a game clock.
    pub const DEFAULT_MOVE_OVERHEAD: Duration = Duration::from_millis(5);

    /// How well to play. The default is [`Skill::Expert`].
    #[must_use]
    pub fn skill(self, skill: Skill) -> Self {
        Self { skill, ..self }
    }

    /// The size of the transposition table, from 1 MiB. If the system refuses that much memory,
    /// the table is halved until it fits.
    #[must_use]
    pub fn hash_mib(self, mib: usize) -> Self {
        Self { hash_mib: mib.clamp(1, Self::MAX_HASH_MIB), ..self }
    }

    /// How many threads `expert` searches with. The default is one, and only one is repeatable.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// How many of the best moves get an exact score and a line. The default is one, and
    /// `usize::MAX` asks for all.
    #[must_use]
    pub fn lines(self, lines: usize) -> Self {
        Self { lines: lines.max(1), ..self }
    }

    /// Whether `expert` picks among equally good opening moves. The other levels always vary.
    #[must_use]
    pub fn variety(self, variety: bool) -> Self {
        Self { variety, ..self }
    }

    /// Makes varied play repeatable. By default it differs from search to search.
    #[must_use]
    pub fn seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// The endgame tables that `expert` uses. By default there are none.
    #[cfg(feature = "tablebase")]
    #[must_use]
    pub fn tablebase(self, tables: impl Into<Option<crate::Tablebase>>) -> Self {
        Self { tablebase: tables.into(), ..self }
    }

    /// The time kept back from a game [`Clock`](crate::Clock) each move, for lag.
    #[must_use]
    pub fn move_overhead(self, move_overhead: Duration) -> Self {
        Self { move_overhead, ..self }
    }
}

#[cfg(feature = "tablebase")]
impl Options {
    /// The tables' view of this game, if this level has tables.
    pub(crate) fn oracle(&self, game: &Game) -> Option<Oracle<'_>> {
        let tables = self.tablebase.as_ref().filter(|_| self.skill == Skill::Expert)?;
        Some(Oracle::new(tables, game))
    }

    /// Whether scores found with these options hold with the others.
    pub(crate) fn judges_like(&self, other: &Self) -> bool {
        let tables = |options: &Self| {
            options
                .tablebase
                .as_ref()
                .map(|tables| (tables.folder().to_owned(), tables.max_pieces()))
        };
        self.skill == other.skill && tables(self) == tables(other)
    }
}

#[cfg(not(feature = "tablebase"))]
impl Options {
    pub(crate) fn oracle(&self, _: &Game) -> Option<Oracle<'_>> {
        None
    }

    pub(crate) fn judges_like(&self, other: &Self) -> bool {
        self.skill == other.skill
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            skill: Skill::default(),
            hash_mib: Self::DEFAULT_HASH_MIB,
            threads: 1,
            lines: 1,
            variety: false,
            seed: None,
            move_overhead: Self::DEFAULT_MOVE_OVERHEAD,
            #[cfg(feature = "tablebase")]
            tablebase: None,
            tuning: Tuning::default(),
            network: None,
        }
    }
}
