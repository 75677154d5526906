use std::time::Duration;

use crate::{Network, Options, Skill, Strength};

/// What has been set.
///
/// ```
/// use checkers_search::{Options, Skill, Strength};
///
/// let options = Options::default().threads(999).seed(7);
/// assert_eq!((options.get_threads(), options.get_seed()), (Options::MAX_THREADS, Some(7)));
/// assert_eq!((options.get_hash_mib(), options.get_lines(), options.get_variety()), (64, 1, false));
/// assert_eq!(options.get_move_overhead(), Options::DEFAULT_MOVE_OVERHEAD);
/// assert_eq!(options.get_skill(), Some(Skill::Expert));
/// assert_eq!(options.get_strength(), Some(Strength::MAX));
/// assert!(options.get_network().is_none());
/// ```
impl Options {
    /// The name of the [strength](Self::strength), if it has one.
    pub fn get_skill(&self) -> Option<Skill> {
        self.strength.skill()
    }

    /// The [strength](Self::strength). There always is one.
    pub const fn get_strength(&self) -> Option<Strength> {
        Some(self.strength)
    }

    /// The [size of the transposition table](Self::hash_mib) that is asked for.
    pub const fn get_hash_mib(&self) -> usize {
        self.hash_mib
    }

    /// The number of [threads](Self::threads) that is asked for.
    pub const fn get_threads(&self) -> usize {
        self.threads
    }

    /// The number of [lines](Self::lines).
    pub const fn get_lines(&self) -> usize {
        self.lines
    }

    /// Whether there is [variety](Self::variety).
    pub const fn get_variety(&self) -> bool {
        self.variety
    }

    /// The [seed](Self::seed).
    pub const fn get_seed(&self) -> Option<u64> {
        self.seed
    }

    /// The [move overhead](Self::move_overhead).
    pub const fn get_move_overhead(&self) -> Duration {
        self.move_overhead
    }

    /// The [network](Self::network), unless it is the embedded one.
    pub const fn get_network(&self) -> Option<&Network> {
        self.network.as_ref()
    }

    /// The [opening book](Self::book), unless there is none or it is [set](Self::set) off.
    #[cfg(feature = "book")]
    pub fn get_book(&self) -> Option<&crate::Book> {
        self.book.as_ref().filter(|_| self.uses_book)
    }

    /// The [endgame tables](Self::tablebase). See [`Tables`](crate::Tables) for an example.
    #[cfg(feature = "tablebase")]
    pub const fn get_tablebase(&self) -> Option<&crate::Tablebase> {
        self.tablebase.as_ref()
    }
}
