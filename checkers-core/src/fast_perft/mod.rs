//! Perft on vector instructions and threads, with an optional table.
//!
//! It gives the same counts as [`Position::perft`], many times faster. It allocates.
//!
//! ```
//! use checkers_core::{Position, fast_perft::Perft};
//!
//! assert_eq!(Perft::new().count(&Position::START, 9)?, 3_963_680);
//!
//! let perft = Perft::new().threads(2).hash_mib(16).distinct(true);
//! assert_eq!(perft.count(&Position::START, 12)?, 388_617_999);
//! # Ok::<(), checkers_core::fast_perft::PerftError>(())
//! ```

mod batch;
mod boards;
mod compress;
mod counter;
mod counting;
mod hops;
mod instruction_set;
mod kernel;
mod lanes;
mod layout;
mod level;
mod memory;
mod ply;
mod subtrees;
mod table;
mod threads;
mod untangle;

use alloc::{vec, vec::Vec};

use crate::Position;
use counting::Counting;
pub use instruction_set::InstructionSet;
use kernel::Supported;

/// Why a count was not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PerftError {
    /// The depth is above [`Perft::MAX_DEPTH`].
    #[error("depth {0} is too great: the limit is {max}", max = Perft::MAX_DEPTH)]
    Depth(u8),
    /// The threads are none, or more than [`Perft::MAX_THREADS`].
    #[error("cannot count on {0} threads: choose from 1 to {max}", max = Perft::MAX_THREADS)]
    Threads(usize),
    /// The table, in MiB, is above [`Perft::MAX_HASH_MIB`].
    #[error("a table of {0} MiB is too large: the limit is {max}", max = Perft::MAX_HASH_MIB)]
    HashSize(usize),
    /// The system refused the memory for a table of this many MiB.
    #[error("there is not enough memory for a table of {0} MiB")]
    OutOfMemory(usize),
    /// This processor lacks the instruction set.
    #[error("this processor does not have {0}")]
    Unsupported(InstructionSet),
    /// The text names no instruction set.
    #[error("expected portable, avx2 or avx512")]
    UnknownInstructionSet,
    /// The count is 2¹²⁸ or more.
    #[error("the count does not fit in 128 bits: choose a smaller depth")]
    Overflow,
    /// The system refused the memory for even one thread.
    #[error("there is not enough memory to count")]
    NoMemory,
}

/// How to count the leaves of a game tree. Draw rules are ignored.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Perft {
    threads: usize,
    hash_mib: usize,
    counting: Counting,
    instruction_set: InstructionSet,
}

/// The settings that every count needs, once they are checked.
#[derive(Clone, Copy)]
struct Method {
    lanes: Supported,
    counting: Counting,
    threads: usize,
}

impl Perft {
    /// The greatest depth.
    pub const MAX_DEPTH: u8 = 128;
    /// The most threads.
    pub const MAX_THREADS: usize = 256;
    /// The largest table, in MiB.
    pub const MAX_HASH_MIB: usize = 1 << 20;

    /// One thread, no table, every path counted, on the fastest instruction set.
    pub fn new() -> Self {
        let instruction_set = InstructionSet::fastest();
        Self { threads: 1, hash_mib: 0, counting: Counting::Paths, instruction_set }
    }

    /// Counts on this many threads, of which the caller's is one, or on
    /// [as many as the system allows](Self::usable_threads).
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Merges equal positions in a table of at most this many MiB, which lasts for one call.
    ///
    /// The results stay exact. With 0, every position before the last ply is visited.
    pub fn hash_mib(self, hash_mib: usize) -> Self {
        Self { hash_mib, ..self }
    }

    /// Whether paths with the same effect count as one move. Published figures count each.
    pub fn distinct(self, distinct: bool) -> Self {
        Self { counting: if distinct { Counting::DistinctMoves } else { Counting::Paths }, ..self }
    }

    /// Uses these instructions rather than the fastest, for measuring and testing.
    pub fn instruction_set(self, instruction_set: InstructionSet) -> Self {
        Self { instruction_set, ..self }
    }

    /// How many move sequences of `depth` plies there are.
    ///
    /// # Errors
    ///
    /// A setting is past its limit or beyond this machine, or the count needs more than 128 bits.
    pub fn count(&self, position: &Position, depth: u8) -> Result<u128, PerftError> {
        Ok(self.count_each(&[*position], depth, |_| {})?[0])
    }

    /// The count for each of several positions.
    ///
    /// Up to 16 in a row with the same side to move share a table.
    ///
    /// `progress` is called now and then, on this thread, with the share done, from 0 to 1.
    ///
    /// ```
    /// use checkers_core::{Position, fast_perft::Perft};
    ///
    /// // Perft 6, divided by the first move.
    /// let children: Vec<_> = Position::START.successors().map(|(_, next)| next).collect();
    /// let counts = Perft::new().count_each(&children, 5, |done| eprintln!("{:.0}%", done * 100.0))?;
    /// assert_eq!((counts.len(), counts.iter().sum()), (7, 36_768_u128));
    /// # Ok::<(), checkers_core::fast_perft::PerftError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`count`](Self::count).
    pub fn count_each(
        &self,
        positions: &[Position],
        depth: u8,
        mut progress: impl FnMut(f64),
    ) -> Result<Vec<u128>, PerftError> {
        self.run(self.check(depth)?, positions, depth, &mut progress)
    }

    /// How many of the threads there is memory for just now, in a count of this depth.
    ///
    /// ```
    /// let threads = checkers_core::fast_perft::Perft::new().threads(4).usable_threads(12)?;
    /// assert!((1..=4).contains(&threads));
    /// # Ok::<(), checkers_core::fast_perft::PerftError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A setting is past its limit or beyond this machine.
    pub fn usable_threads(&self, depth: u8) -> Result<usize, PerftError> {
        self.check(depth)?;
        let table = if self.has_table(depth) { table::bytes(self.hash_mib, depth) } else { 0 };
        memory::threads(self.threads, counter::most_bytes(depth), table)
    }

    fn has_table(&self, depth: u8) -> bool {
        self.hash_mib > 0 && depth >= table::LEAST_DEPTH
    }

    fn check(&self, depth: u8) -> Result<Supported, PerftError> {
        if depth > Self::MAX_DEPTH {
            Err(PerftError::Depth(depth))
        } else if !(1..=Self::MAX_THREADS).contains(&self.threads) {
            Err(PerftError::Threads(self.threads))
        } else if self.hash_mib > Self::MAX_HASH_MIB {
            Err(PerftError::HashSize(self.hash_mib))
        } else {
            let set = self.instruction_set;
            Supported::detect(set).ok_or(PerftError::Unsupported(set))
        }
    }

    fn run(
        &self,
        lanes: Supported,
        positions: &[Position],
        depth: u8,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Vec<u128>, PerftError> {
        let method =
            Method { lanes, counting: self.counting, threads: self.usable_threads(depth)? };
        let counts = if depth == 0 {
            vec![1; positions.len()]
        } else if !self.has_table(depth) {
            subtrees::count_each(positions, depth, method, &mut *progress)
        } else {
            // Its shares are sums, which rounding may take past the whole.
            let progress = &mut |done: f64| progress(done.min(1.0));
            table::count_each(positions, depth, method, self.hash_mib, progress)?
        };
        progress(1.0);
        Ok(counts)
    }
}

impl Default for Perft {
    fn default() -> Self {
        Self::new()
    }
}
