mod getters;
mod settings;

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
    time::Duration,
};

use checkers_core::{Game, Position};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

pub use self::settings::SettingError;
use crate::{
    Network, Skill, Strength,
    eval::{Custom, Evaluation, HandWritten, Nnue, Plain},
    timer::Timer,
    tuning::Tuning,
};

/// An engine's settings. A number outside its range is taken as the nearest inside it.
///
/// ```
/// use checkers_search::{Engine, Options, Skill};
///
/// let engine = Engine::new(Options::default().skill(Skill::Medium).hash_mib(1).seed(7));
/// ```
#[derive(Clone, Debug)]
pub struct Options {
    pub(crate) strength: Strength,
    pub(crate) hash_mib: usize,
    pub(crate) threads: usize,
    pub(crate) lines: usize,
    pub(crate) variety: bool,
    pub(crate) seed: Option<u64>,
    pub(crate) move_overhead: Duration,
    #[cfg(feature = "tablebase")]
    pub(crate) tablebase: Option<crate::Tablebase>,
    #[cfg(feature = "book")]
    pub(crate) book: Option<crate::Book>,
    /// Apart from the book, so that switching it off and on keeps one that was loaded.
    #[cfg(feature = "book")]
    pub(crate) uses_book: bool,
    pub(crate) tuning: Tuning,
    pub(crate) network: Option<Network>,
    pub(crate) evaluation: Option<Custom>,
    pub(crate) timer: Option<Timer>,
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

    /// How well to play, by the name of a [strength](Self::strength).
    #[must_use]
    pub fn skill(self, skill: Skill) -> Self {
        self.strength(skill.into())
    }

    /// How well to play. The default is the strongest, and analysis always has that. See
    /// [`Strength`] for an example.
    #[must_use]
    pub fn strength(self, strength: Strength) -> Self {
        Self { strength, ..self }
    }

    /// The largest that the transposition table may grow, from 1 MiB. A search takes only what its
    /// limits can use. If the system refuses that much memory, the table is halved until it fits.
    #[doc(alias = "transposition_table")]
    #[must_use]
    pub fn hash_mib(self, mib: usize) -> Self {
        Self { hash_mib: mib.clamp(1, Self::MAX_HASH_MIB), ..self }
    }

    /// How many threads `expert` searches with. The default is one, and only one is repeatable.
    /// If the system refuses some, the search goes on with the rest.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.clamp(1, Self::MAX_THREADS), ..self }
    }

    /// How many of the best moves get an exact score and a line. The default is one, and
    /// `usize::MAX` asks for all.
    #[doc(alias = "multipv")]
    #[must_use]
    pub fn lines(self, lines: usize) -> Self {
        Self { lines: lines.max(1), ..self }
    }

    /// Whether `expert` picks among sound opening moves. The other levels always vary.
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

    /// The opening book that `expert` plays from. By default there is none.
    ///
    /// It serves only play against a time limit: never analysis, or a limit on depth or nodes. Where
    /// the time buys more search than approved the book's move, that is kept only if it holds up.
    #[cfg(feature = "book")]
    #[must_use]
    pub fn book(self, book: impl Into<Option<crate::Book>>) -> Self {
        Self { book: book.into(), uses_book: true, ..self }
    }

    /// The time kept back from a game [`Clock`](crate::Clock) each move, for lag.
    #[must_use]
    pub fn move_overhead(self, move_overhead: Duration) -> Self {
        Self { move_overhead, ..self }
    }

    /// Weights to use in place of the embedded ones. See [`Network`] for an example.
    #[must_use]
    pub fn network(self, network: impl Into<Option<Network>>) -> Self {
        Self { network: network.into(), ..self }
    }

    /// A static evaluation of your own, in place of the engine's: what a position is worth to the
    /// side to move, in men, up to 50. The search plays captures out before it asks.
    ///
    /// ```
    /// use checkers_core::{Game, Position};
    /// use checkers_search::{Engine, Limits, Options};
    ///
    /// let material = |p: &Position| p.pieces(p.turn()).len() as f64 - p.pieces(!p.turn()).len() as f64;
    /// let mut engine = Engine::new(Options::default().evaluation(material));
    /// let game: Game = "B:W24-32:B1-12".parse()?;
    /// assert_eq!(engine.analyse(&game, Limits::depth(2)).score().men(), 3.0);
    /// # Ok::<(), checkers_core::FenError>(())
    /// ```
    #[doc(alias = "evaluator")]
    #[must_use]
    pub fn evaluation(self, men: impl Fn(&Position) -> f64 + Send + Sync + 'static) -> Self {
        Self { evaluation: Some(Custom::new(Arc::new(men))), ..self }
    }

    /// A clock to read in place of the system's: the time since any fixed moment.
    ///
    /// `wasm32-unknown-unknown` has no clock, so pass the browser's. Without one, time limits still
    /// end a search there, with a million nodes counted as a second.
    ///
    /// ```
    /// use std::time::Duration;
    ///
    /// # mod js_sys { pub struct Date; impl Date { pub fn now() -> f64 { 0.0 } } }
    /// let now = || Duration::from_secs_f64(js_sys::Date::now() / 1000.0);
    /// let options = checkers_search::Options::default().timer(now);
    /// ```
    #[doc(alias = "wasm", alias = "now")]
    #[must_use]
    pub fn timer(self, now: fn() -> Duration) -> Self {
        Self { timer: Some(now), ..self }
    }

    pub(crate) fn evaluator(&self) -> Evaluation {
        match &self.evaluation {
            Some(custom) => Evaluation::Plain(Plain::Custom(custom.clone())),
            None if self.strength.has_network() => Evaluation::Nnue(self.nnue()),
            None => Evaluation::Plain(Plain::HandWritten(HandWritten::default())),
        }
    }

    pub(crate) fn nnue(&self) -> Nnue {
        self.network.clone().map_or_else(Nnue::default, Nnue::new)
    }

    /// The chance that varies the next move of a game.
    pub(crate) fn rng(&self, game: &Game) -> Xoshiro256PlusPlus {
        let occasion = game.position().key().wrapping_add(game.moves().len() as u64);
        // On bare WebAssembly only the timer differs from one run to the next.
        let by_chance = || RandomState::new().hash_one(self.timer.map(|timer| timer()));
        Xoshiro256PlusPlus::seed_from_u64(self.seed.unwrap_or_else(by_chance) ^ occasion)
    }

    /// Whether scores found with these options hold with the others.
    pub(crate) fn evaluates_like(&self, other: &Self) -> bool {
        #[cfg(feature = "tablebase")]
        if self.tablebase != other.tablebase {
            return false;
        }
        (self.strength, &self.network, &self.evaluation)
            == (other.strength, &other.network, &other.evaluation)
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            strength: Strength::MAX,
            hash_mib: Self::DEFAULT_HASH_MIB,
            threads: 1,
            lines: 1,
            variety: false,
            seed: None,
            move_overhead: Self::DEFAULT_MOVE_OVERHEAD,
            #[cfg(feature = "tablebase")]
            tablebase: None,
            #[cfg(feature = "book")]
            book: None,
            #[cfg(feature = "book")]
            uses_book: true,
            tuning: Tuning::default(),
            network: None,
            evaluation: None,
            timer: None,
        }
    }
}
